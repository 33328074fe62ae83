#include "edit/placement.h"

#include "geometry/trig.h"

/* A rail that runs along the edge of the board has half its thickness outside. */
#define RAIL_OVERHANG 0.5

/* Sums are rounded to this many parts of a unit, so that 0.1 + 0.25 is saved as 0.35. */
#define PRECISION 1e9

static GbBox
get_box (const GbGizmo *gizmo)
{
  return gb_gizmo_get_kind (gizmo)->box (gizmo);
}

GbBox
gb_placement_get_footprint (const GbGizmo *gizmo)
{
  GbShape outline;

  if (gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_TRANSLATABLE | GB_TRAIT_BUILD_ONLY))
    return gb_gizmo_get_bounds (gizmo);
  outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  return gb_box_grow (gb_shape_get_bounds (&outline, gb_gizmo_get_frame (gizmo)), -RAIL_OVERHANG);
}

gboolean
gb_placement_fits (const GbGizmo *gizmo, const GbSettings *settings)
{
  /* A display or a picture may wait in the wings, to glide in. */
  if (gb_gizmo_is (gizmo, GB_TRAIT_BODILESS) && !gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return TRUE;
  return gb_box_covers (gb_box_grow (gb_settings_get_box (settings), GB_PLACEMENT_TOLERANCE),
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
    return gb_placement_get_box_distance (other, centre) < ball->radius - GB_PLACEMENT_TOLERANCE;
  return gb_gizmo_get_distance (other, GB_POSE_REST, centre)
         < ball->radius - GB_PLACEMENT_TOLERANCE;
}

static gboolean
boxes_overlap (const GbGizmo *a, const GbGizmo *b)
{
  return gb_turned_boxes_overlap (gb_box_grow (get_box (a), -GB_PLACEMENT_TOLERANCE),
                                  gb_gizmo_get_frame (a), get_box (b), gb_gizmo_get_frame (b));
}

gboolean
gb_placement_clashes (const GbGizmo *a, const GbGizmo *b)
{
  /* One badge would hide the other. */
  if (gb_gizmo_is (a, GB_TRAIT_BUILD_ONLY) && gb_gizmo_is (b, GB_TRAIT_BUILD_ONLY))
    return gb_box_has (gb_gizmo_get_bounds (a), gb_box_centre (gb_gizmo_get_bounds (b)));
  if (a->layer != b->layer || gb_gizmo_is (a, GB_TRAIT_BODILESS)
      || gb_gizmo_is (b, GB_TRAIT_BODILESS))
    return FALSE;
  if (gb_gizmo_is (a, GB_TRAIT_TRANSLATABLE))
    return ball_clashes ((const GbTranslatable *) a, b);
  if (gb_gizmo_is (b, GB_TRAIT_TRANSLATABLE))
    return ball_clashes ((const GbTranslatable *) b, a);
  return gb_gizmo_is (a, GB_TRAIT_CLAIMS_CELLS) && gb_gizmo_is (b, GB_TRAIT_CLAIMS_CELLS)
         && boxes_overlap (a, b);
}

static gboolean
has_place (const GbBoard *board, GbId id)
{
  return gb_record_as_placed_gizmo (gb_board_get (board, id)) != NULL;
}

GbBox
gb_placement_locate (const GbBoard *board, GbId id)
{
  const GbWire *wire = gb_record_as_wire (gb_board_get (board, id));

  if (has_place (board, id))
    return gb_gizmo_get_bounds (gb_board_get_gizmo (board, id));
  if (wire == NULL)
    return gb_settings_get_box (gb_board_get_settings (board));
  if (!has_place (board, wire->source.gizmo))
    return gb_placement_locate (board, wire->target);
  if (!has_place (board, wire->target))
    return gb_placement_locate (board, wire->source.gizmo);
  return gb_box_union (gb_placement_locate (board, wire->source.gizmo),
                       gb_placement_locate (board, wire->target));
}

GbVec
gb_placement_get_cell (GbVec point, const GbSettings *settings)
{
  return gb_vec (CLAMP (floor (point.x), 0, settings->width - 1),
                 CLAMP (floor (point.y), 0, settings->height - 1));
}

double
gb_placement_tidy (double number)
{
  /* Adding 0 turns −0 into 0. */
  return round (number * PRECISION) / PRECISION + 0.0;
}

double
gb_add_tidily (double number, double offset)
{
  return offset == 0 ? number : gb_placement_tidy (number + offset);
}

void
gb_placement_shift (GbGizmo *gizmo, GbVec offset)
{
  gizmo->position = gb_vec (gb_add_tidily (gizmo->position.x, offset.x),
                            gb_add_tidily (gizmo->position.y, offset.y));
}

gboolean
gb_placement_turn (GbGizmo *gizmo, double degrees)
{
  if (gb_schema_find (gizmo->record.schema, "orientation") == NULL)
    return FALSE;
  gizmo->orientation = fmod (gb_add_tidily (gizmo->orientation, degrees), 360) + 0.0;
  return TRUE;
}

GbVec
gb_placement_get_centre (const GbGizmo *gizmo)
{
  return gb_vec_add (gizmo->position, gb_box_centre (get_box (gizmo)));
}

gboolean
gb_placement_carry (GbGizmo *gizmo, GbVec from, GbVec to, double degrees)
{
  GbVec axis, centre;

  if (degrees == 0) {
    gb_placement_shift (gizmo, gb_vec_sub (to, from));
    return TRUE;
  }
  axis = gb_direction (degrees);
  centre = gb_placement_get_centre (gizmo);
  gb_placement_shift (
    gizmo, gb_vec_sub (gb_vec_add (to, gb_vec_turn (gb_vec_sub (centre, from), axis)), centre));
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE)) {
    GbVec *velocity = &((GbTranslatable *) gizmo)->velocity;

    *velocity = gb_vec_turn (*velocity, axis);
    *velocity = gb_vec (gb_placement_tidy (velocity->x), gb_placement_tidy (velocity->y));
    return TRUE;
  }
  return gb_placement_turn (gizmo, degrees);
}
