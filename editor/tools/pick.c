#include "tools/pick.h"

#include "edit/placement.h"
#include "edit/tree.h"
#include "model/limits.h"
#include "render/paint.h"
#include "tools/route.h"

/* In L. */
#define MIN_GROUND_SIDE 4

typedef double (*Measure) (const GbGizmo *gizmo, GbVec point);

static gboolean
is_within_reach (GbTree tree, const GbGizmo *gizmo)
{
  return !gb_tree_is_locked (tree, gizmo) && !gb_tree_is_hidden (tree, gizmo);
}

gboolean
gb_pick_is_within_reach (GbDocument *document, const GbGizmo *gizmo)
{
  return is_within_reach (gb_index_get_tree (gb_document_get_index (document)), gizmo);
}

static double
measure_to_outline (const GbGizmo *gizmo, GbVec point)
{
  return gb_gizmo_get_distance (gizmo, gb_gizmo_get_start_pose (gizmo), point);
}

static double
measure_to_claim (const GbGizmo *gizmo, GbVec point)
{
  return gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS) ? gb_placement_get_box_distance (gizmo, point)
                                                    : HUGE_VAL;
}

/* What is in the level being worked on wins over what is in front of it. */
static GbId
find_frontmost (GbDocument *document, GbVec point, double reach, Measure measure)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GPtrArray) gizmos =
    gb_places_find_by_depth (index->places, gb_box_around (point, reach));
  GbId in_other_level = GB_ID_NONE;

  for (guint i = gizmos->len; i > 0; i--) {
    const GbGizmo *gizmo = gizmos->pdata[i - 1];

    if (measure (gizmo, point) > reach || !gb_pick_is_within_reach (document, gizmo))
      continue;
    if (gb_tree_is_in_level (gb_index_get_tree (index), gizmo, gb_document_get_level (document)))
      return gizmo->record.id;
    if (in_other_level == GB_ID_NONE)
      in_other_level = gizmo->record.id;
  }
  return in_other_level;
}

static gboolean
is_on_frame (GbDocument *document, const GbPointer *pointer)
{
  GbBox inside = gb_settings_get_box (gb_board_get_settings (gb_document_get_board (document)));

  return !gb_box_has (inside, pointer->point)
         && gb_box_has (gb_box_grow (inside, GB_FRAME_THICKNESS + pointer->reach), pointer->point);
}

GbId
gb_pick_gizmo (GbDocument *document, const GbPointer *pointer)
{
  GbId id = find_frontmost (document, pointer->point, 0, measure_to_outline);

  if (gb_board_get_gizmo (gb_document_get_board (document), pointer->target) != NULL)
    return pointer->target;
  if (id == GB_ID_NONE && is_on_frame (document, pointer))
    id = GB_ID_OUTER_WALLS;
  if (id == GB_ID_NONE)
    id = find_frontmost (document, pointer->point, pointer->reach, measure_to_outline);
  if (id == GB_ID_NONE)
    id = find_frontmost (document, pointer->point, 0, measure_to_claim);
  return id;
}

static GbId
pick_wire (GbDocument *document, const GbPointer *pointer)
{
  g_autoptr (GArray) routes = gb_route_survey (document, &pointer->view, GB_ID_NONE);
  double shortest = pointer->reach;
  GbId nearest = GB_ID_NONE;

  for (guint i = 0; i < routes->len; i++) {
    const GbRoute *route = &g_array_index (routes, GbRoute, i);
    double distance;

    if (route->prominence == GB_PROMINENCE_STUB || gb_source_is_key (route->wire->source))
      continue;
    distance = gb_shape_get_distance (&route->shape, pointer->point);
    if (distance <= shortest) {
      shortest = distance;
      nearest = route->wire->record.id;
    }
  }
  return nearest;
}

gboolean
gb_pick_is_ground (GbDocument *document, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (document), id);
  GbVec size;

  if (gizmo == NULL || !gb_gizmo_is (gizmo, GB_TRAIT_BODILESS | GB_TRAIT_SENSOR)
      || gb_id_set_has (gb_document_get_selection (document), id))
    return FALSE;
  size = gb_box_size (gb_gizmo_get_kind (gizmo)->box (gizmo));
  return MIN (size.x, size.y) > MIN_GROUND_SIDE;
}

GbId
gb_pick_gizmo_or_wire (GbDocument *document, const GbPointer *pointer)
{
  GbId id = find_frontmost (document, pointer->point, 0, measure_to_outline);

  if (gb_board_get (gb_document_get_board (document), pointer->target) != NULL)
    return pointer->target;
  if (id == GB_ID_NONE || gb_pick_is_ground (document, id))
    id = pick_wire (document, pointer);
  return id != GB_ID_NONE ? id : gb_pick_gizmo (document, pointer);
}

GbId
gb_pick_in_run (GbDocument *document, const GbWorld *world, const GbPointer *pointer)
{
  GbId id = gb_pick_gizmo (document, pointer);

  for (GbBallId ball = 0; ball < gb_world_count_balls (world); ball++) {
    GbBallReport report = gb_world_get_ball (world, ball);

    /* A moving target is allowed a wider miss. */
    if (report.status != GB_BALL_GONE
        && gb_vec_distance (report.position, pointer->point) <= report.radius + 2 * pointer->reach)
      return report.gizmo->record.id;
  }
  return id != GB_ID_NONE && gb_world_find_ball (world, id) == GB_BALL_NONE ? id : GB_ID_NONE;
}

/* The bounds of a long rail take in much that is nowhere near it, so its edges are tried instead.
 */
static gboolean
touches (const GbGizmo *gizmo, GbBox box)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  GbFrame frame = gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo));
  GbShape band = gb_shape_box (box, 0);

  for (guint i = 0; i < gb_shape_count_edges (&outline); i++) {
    GbEdge edge = gb_shape_get_edge (&outline, i, frame);
    GbVec point = gb_box_centre (box);

    /* Stepping to and fro between the two closes in on where they are nearest. */
    for (int round = 0; round < 4; round++) {
      GbVec on_edge = gb_vec_sub (point, gb_edge_get_offset (&edge, point));

      if (gb_shape_get_distance (&band, on_edge) <= edge.radius)
        return TRUE;
      point =
        gb_vec (CLAMP (on_edge.x, box.min.x, box.max.x), CLAMP (on_edge.y, box.min.y, box.max.y));
    }
  }
  return FALSE;
}

void
gb_pick_in_box (GbDocument *document, GbBox box, int level, GbIdSet *ids)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GPtrArray) gizmos = gb_places_find (index->places, box);
  GbTree tree = GB_TREE_FOR_MANY (index);

  for (guint i = 0; i < gizmos->len; i++) {
    const GbGizmo *gizmo = gizmos->pdata[i];

    if (gb_tree_is_in_level (tree, gizmo, level) && is_within_reach (tree, gizmo)
        && (gb_box_covers (box, gb_gizmo_get_bounds (gizmo)) || touches (gizmo, box)))
      gb_id_set_add (ids, gizmo->record.id);
  }
}

/* How far off a place is, counting double what is off to the side. */
static double
measure_towards (GbVec offset, GbVec direction)
{
  double ahead = gb_vec_dot (offset, direction);

  return ahead > 1e-6 ? ahead + 2 * fabs (gb_vec_cross (offset, direction)) : HUGE_VAL;
}

GbId
gb_pick_towards (GbDocument *document, GbVec from, GbVec direction)
{
  const GbIndex *index = gb_document_get_index (document);
  GbId nearest = GB_ID_NONE;

  for (int range = 4; nearest == GB_ID_NONE && range < 16 * GB_MAX_BOARD_SIDE; range *= 4) {
    g_autoptr (GPtrArray) gizmos = gb_places_find (index->places, gb_box_around (from, range));
    double shortest = range;

    for (guint i = 0; i < gizmos->len; i++) {
      const GbGizmo *gizmo = gizmos->pdata[i];
      double distance = measure_towards (
        gb_vec_sub (gb_route_locate (index->board, gizmo->record.id), from), direction);

      if (distance < shortest && gb_pick_is_within_reach (document, gizmo)) {
        shortest = distance;
        nearest = gizmo->record.id;
      }
    }
  }
  return nearest;
}

GbId
gb_pick_next (GbDocument *document, GbId from, int way, gboolean wires_too)
{
  const GbBoard *board = gb_document_get_board (document);
  GbId end = gb_board_get_free_id (board);
  GbId id = from == GB_ID_NONE && way > 0 ? GB_ID_OUTER_WALLS : from;

  for (GbId n_tried = 0; n_tried < end; n_tried++) {
    const GbGizmo *gizmo;

    id = (id + end + (GbId) way) % end;
    gizmo = gb_board_get_gizmo (board, id);
    if (gizmo != NULL ? gb_pick_is_within_reach (document, gizmo)
                      : wires_too && gb_record_as_wire (gb_board_get (board, id)) != NULL)
      return id;
  }
  return GB_ID_NONE;
}
