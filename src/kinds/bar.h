/* What drop targets, spinners and gates share: each stands across a ball's way, in a box that is
 * as long as its one measure and half a cell deep. */
#pragma once

#include "kinds/common.h"

#define GB_BAR_DEPTH 0.5

typedef struct {
  GbGizmo gizmo;
  double length;
} GbBar;

/* clang-format off */
#define GB_PROPERTIES_BAR \
  GB_PROPERTIES_IDENTITY, \
  GB_PROPERTY_ORIENTATION, \
  GB_PROPERTY_LENGTH ("length", N_("Length"), N_("From end to end"), offsetof (GbBar, length), \
                      0.5, 100, 1)
/* clang-format on */

static inline GbBox
gb_bar_get_box (const GbGizmo *gizmo)
{
  return gb_box_sized (((const GbBar *) gizmo)->length, GB_BAR_DEPTH);
}

static inline GbShape
gb_bar_get_outline (const GbGizmo *gizmo)
{
  return gb_shape_box (gb_bar_get_box (gizmo), 0.08);
}

/* A rod from one end of the box to the other. */
static inline GbShape
gb_bar_get_rod (const GbGizmo *gizmo, double y, double radius)
{
  return gb_shape_capsule (gb_vec (radius, y), gb_vec (((const GbBar *) gizmo)->length - radius, y),
                           radius);
}
