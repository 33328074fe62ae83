#include "kinds/common.h"

const GbTerm gb_hit_events[] = { { "hit", N_ ("is hit") }, { 0 } };
const GbTerm gb_click_events[] = { { "clicked", N_ ("is clicked") }, { 0 } };
const GbTerm gb_flash_actions[] = { { "flash", N_ ("flash") }, { 0 } };

GbBox
gb_sized_get_box (const GbGizmo *gizmo)
{
  const GbSized *sized = (const GbSized *) gizmo;

  return gb_box_sized (sized->width, sized->height);
}

GbShape
gb_sized_get_outline (const GbGizmo *gizmo)
{
  return gb_shape_box (gb_sized_get_box (gizmo), 0);
}

GbBox
gb_outline_get_box (const GbGizmo *gizmo)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);

  return gb_shape_get_bounds (&outline, GB_FRAME_IDENTITY);
}

void
gb_mirror_path (GbGizmo *copy)
{
  GbPath *path =
    (GbPath *) gb_record_get_owned (&copy->record, gb_kind_find_path (gb_gizmo_get_kind (copy)));

  for (GbVertex *vertex = path->vertices; vertex < path->vertices + path->n_vertices; vertex++) {
    vertex->point.x = gb_negate (vertex->point.x);
    vertex->bend_degrees = gb_negate (vertex->bend_degrees);
  }
}

gboolean
gb_always_waits (const GbGizmo *gizmo)
{
  return TRUE;
}

void
gb_raise_click (const GbGizmo *gizmo, GbState *state, gboolean pressed, GbEffects *effects)
{
  if (pressed)
    GB_EFFECT (effects, emit, 0);
}
