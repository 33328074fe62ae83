#include "edit/placement.h"

/* Things that merely touch must not be refused for a rounding error. */
#define TOLERANCE 1e-9

/* A rail that runs along the edge of the board has half its thickness outside. */
#define RAIL_OVERHANG 0.5

static GbBox
get_box (const GbGizmo *gizmo)
{
  return gb_gizmo_get_kind (gizmo)->box (gizmo);
}

GbBox
gb_placement_get_footprint (const GbGizmo *gizmo)
{
  GbShape outline;

  if (gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_TRANSLATABLE))
    return gb_gizmo_get_bounds (gizmo);
  outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  return gb_box_grow (gb_shape_get_bounds (&outline, gb_gizmo_get_frame (gizmo)), -RAIL_OVERHANG);
}

gboolean
gb_placement_fits (const GbGizmo *gizmo, const GbSettings *settings)
{
  return gb_box_covers (gb_box_grow (gb_settings_get_box (settings), TOLERANCE),
                        gb_placement_get_footprint (gizmo));
}

double
gb_placement_get_box_distance (const GbGizmo *gizmo, GbVec point)
{
  GbShape box = gb_shape_box (get_box (gizmo), 0);

  return gb_shape_get_distance (&box, gb_frame_undo (gb_gizmo_get_frame (gizmo), point));
}

static gboolean
ball_clashes (const GbTranslatable *ball, const GbGizmo *other)
{
  GbVec centre = ball->gizmo.position;
  gboolean admits = gb_gizmo_is (other, GB_TRAIT_HOLDS_BALLS)
                      ? gb_vec_length2 (ball->velocity) == 0
                      : gb_gizmo_is (other, GB_TRAIT_SENSOR);

  if (admits)
    return FALSE;
  if (gb_gizmo_is (other, GB_TRAIT_MOVES))
    return gb_placement_get_box_distance (other, centre) < ball->radius - TOLERANCE;
  return gb_gizmo_get_distance (other, GB_POSE_REST, centre) < ball->radius - TOLERANCE;
}

gboolean
gb_placement_clashes (const GbGizmo *a, const GbGizmo *b)
{
  if (a->layer != b->layer)
    return FALSE;
  if (gb_gizmo_is (a, GB_TRAIT_TRANSLATABLE))
    return ball_clashes ((const GbTranslatable *) a, b);
  if (gb_gizmo_is (b, GB_TRAIT_TRANSLATABLE))
    return ball_clashes ((const GbTranslatable *) b, a);
  return gb_gizmo_is (a, GB_TRAIT_CLAIMS_CELLS) && gb_gizmo_is (b, GB_TRAIT_CLAIMS_CELLS)
         && gb_turned_boxes_overlap (get_box (a), gb_gizmo_get_frame (a), get_box (b),
                                     gb_gizmo_get_frame (b));
}
