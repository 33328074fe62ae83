#include "kinds/badge.h"

GbBox
gb_badge_get_box (const GbGizmo *gizmo)
{
  return gb_box_sized (1, 1);
}

GbShape
gb_badge_get_outline (const GbGizmo *gizmo)
{
  return gb_shape_box (gb_box_grow (gb_box_sized (1, 1), -0.04), 0.22);
}

void
gb_badge_add_plate (GbLook *look)
{
  gb_look_add (look, GB_ROLE_PANEL, gb_badge_get_outline (NULL));
}
