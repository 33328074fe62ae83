#include "tools/route.h"

#include "edit/tree.h"
#include "tools/points.h"

#define BEND_DEGREES 30
#define LOOP_BEND_DEGREES 290
#define LOOP_HALF_GAP 0.22

/* In pixels to the L. From further away, arrows would hide the gizmos that they join. */
#define MIN_SCALE_FOR_WIRES 6

/* With more wires than this in view, the long ones that nobody is attending to become stubs. */
#define CROWD 16
#define MAX_SHORT_PIXELS 70

/* In a larger selection than this, nothing would stand out. */
#define MAX_ATTENDED 40
#define MAX_ROUTES 600

static GbVec
find_nearest_on_edges (const GbShape *shape, GbFrame frame, GbVec point)
{
  GbVec shortest = { INFINITY, INFINITY };

  for (guint i = 0; i < gb_shape_count_edges (shape); i++) {
    GbEdge edge = gb_shape_get_edge (shape, i, frame);
    GbVec offset = gb_edge_get_offset (&edge, point);

    if (gb_vec_length2 (offset) < gb_vec_length2 (shortest))
      shortest = offset;
  }
  return gb_vec_sub (point, shortest);
}

static GbVec
get_middle (const GbGizmo *gizmo)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  GbFrame frame = gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo));
  GbVec centre = gb_box_centre (gb_shape_get_bounds (&outline, frame));

  return outline.filled ? centre : find_nearest_on_edges (&outline, frame, centre);
}

GbVec
gb_route_get_anchor (const GbBoard *board, GbId gizmo, GbVec toward)
{
  GbShape walls;

  if (gizmo != GB_ID_OUTER_WALLS)
    return get_middle (gb_board_get_gizmo (board, gizmo));
  walls = gb_shape_box (gb_settings_get_box (gb_board_get_settings (board)), 0);
  return find_nearest_on_edges (&walls, GB_FRAME_IDENTITY, toward);
}

static GbShape
join (GbVec from, GbVec to)
{
  if (gb_vec_distance (from, to) >= LOOP_HALF_GAP)
    return gb_shape_arc (from, to, BEND_DEGREES, 0);
  return gb_shape_arc (gb_vec (from.x - LOOP_HALF_GAP, from.y),
                       gb_vec (from.x + LOOP_HALF_GAP, from.y), LOOP_BEND_DEGREES, 0);
}

GbShape
gb_route_to_point (const GbBoard *board, GbId source, GbVec point)
{
  return join (gb_route_get_anchor (board, source, point), point);
}

GbShape
gb_route_between (const GbBoard *board, GbId source, GbId target)
{
  GbVec top_middle = gb_vec (gb_board_get_settings (board)->width / 2.0, 0);
  GbVec from = gb_route_get_anchor (board, source, top_middle);

  return gb_route_to_point (board, source, gb_route_get_anchor (board, target, from));
}

GbVec
gb_route_get_middle (const GbShape *route)
{
  return gb_segment_get_middle (*gb_shape_get_vertex (route, 0),
                                gb_shape_get_vertex (route, 1)->point);
}

GbVec
gb_route_locate (const GbBoard *board, GbId id)
{
  const GbWire *wire = gb_record_as_wire (gb_board_get (board, id));
  GbShape route;

  if (wire == NULL && gb_board_get_gizmo (board, id) == NULL)
    return gb_box_centre (gb_settings_get_box (gb_board_get_settings (board)));
  if (wire == NULL || gb_source_is_key (wire->source))
    return gb_route_get_anchor (board, wire != NULL ? wire->target : id,
                                gb_vec (gb_board_get_settings (board)->width / 2.0, 0));
  route = gb_route_between (board, wire->source.gizmo, wire->target);
  return gb_route_get_middle (&route);
}

/* The selection, unless it is large, and what is under the pointer. */
static GbIdSet *
find_attended (GbDocument *document, GbId hovered)
{
  const GbIdSet *selection = gb_document_get_selection (document);
  GbIdSet *attended = gb_id_set_new_single (hovered);

  if (gb_id_set_count (selection) <= MAX_ATTENDED)
    gb_id_set_add_all (attended, selection);
  return attended;
}

static GbIdSet *
find_attended_wires (const GbIndex *index, const GbIdSet *attended)
{
  GbIdSet *wires = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, attended)
    if (gb_record_as_wire (gb_board_get (index->board, id)) != NULL)
      gb_id_set_add (wires, id);
    else
      gb_index_collect_wires (index, id, wires);
  return wires;
}

static GbIdSet *
find_wires_in_view (const GbIndex *index, const GbView *view)
{
  GbIdSet *wires = gb_id_set_new ();
  g_autoptr (GPtrArray) gizmos = NULL;

  if (view->scale < MIN_SCALE_FOR_WIRES)
    return wires;
  gizmos = gb_places_find (index->places, gb_view_get_visible (view));
  gb_index_collect_wires (index, GB_ID_OUTER_WALLS, wires);
  for (guint i = 0; i < gizmos->len && gb_id_set_count (wires) < MAX_ROUTES; i++)
    gb_index_collect_wires (index, ((const GbRecord *) gizmos->pdata[i])->id, wires);
  return wires;
}

static gboolean
is_hidden (const GbIndex *index, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

  return gizmo != NULL && gb_tree_is_hidden (gb_index_get_tree (index), gizmo);
}

static void
add_routes (GArray *routes, const GbIndex *index, const GbIdSet *wires, const GbIdSet *left_out)
{
  GB_ID_SET_FOR_EACH (id, wires) {
    GbRoute route = { (const GbWire *) gb_board_get (index->board, id) };

    if (routes->len == MAX_ROUTES)
      return;
    if ((left_out != NULL && gb_id_set_has (left_out, id)) || is_hidden (index, route.wire->target)
        || is_hidden (index, route.wire->source.gizmo))
      continue;
    if (!gb_source_is_key (route.wire->source))
      route.shape = gb_route_between (index->board, route.wire->source.gizmo, route.wire->target);
    g_array_append_val (routes, route);
  }
}

gboolean
gb_route_is_long (const GbRoute *route, const GbView *view)
{
  return route->shape.n_vertices > 0
         && gb_vec_distance (route->shape.few[0].point, route->shape.few[1].point) * view->scale
              > MAX_SHORT_PIXELS;
}

static int
compare_prominence (const GbRoute *a, const GbRoute *b)
{
  return (int) a->prominence - (int) b->prominence;
}

GArray *
gb_route_survey (GbDocument *document, const GbView *view, GbId hovered)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GbIdSet) attended = find_attended (document, hovered);
  g_autoptr (GbIdSet) foremost = find_attended_wires (index, attended);
  g_autoptr (GbIdSet) in_view = find_wires_in_view (index, view);
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (GbRoute));
  gboolean is_crowded = gb_id_set_count (in_view) > CROWD;

  add_routes (routes, index, foremost, NULL);
  add_routes (routes, index, in_view, foremost);
  for (guint i = 0; i < routes->len; i++) {
    GbRoute *route = &g_array_index (routes, GbRoute, i);

    if (gb_id_set_has (attended, route->wire->record.id))
      route->prominence = GB_PROMINENCE_CHOSEN;
    else if (gb_id_set_has (attended, route->wire->source.gizmo))
      route->prominence = GB_PROMINENCE_OUTGOING;
    else if (gb_id_set_has (attended, route->wire->target))
      route->prominence = GB_PROMINENCE_INCOMING;
    else if (is_crowded && gb_route_is_long (route, view))
      route->prominence = GB_PROMINENCE_STUB;
    else
      route->prominence =
        is_crowded || gb_id_set_count (foremost) > 0 ? GB_PROMINENCE_FADED : GB_PROMINENCE_PLAIN;
  }
  g_array_sort (routes, (GCompareFunc) compare_prominence);
  return routes;
}
