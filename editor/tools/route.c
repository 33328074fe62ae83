#include "tools/route.h"

#include "model/number.h"

#include <glib/gi18n.h>

#define BEND_DEGREES 30
#define LOOP_BEND_DEGREES 290
#define LOOP_HALF_GAP 0.22

/* In pixels to the L. From further away, arrows would hide the gizmos that they join. */
#define MIN_SCALE_FOR_WIRES 6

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

GbId *
gb_route_list_wires (GbDocument *document, const GbView *view)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();
  g_autoptr (GPtrArray) gizmos = NULL;

  if (view->scale < MIN_SCALE_FOR_WIRES)
    return gb_id_set_list (wires);
  gizmos = gb_places_find (index->places, gb_view_get_visible (view));
  gb_index_collect_wires (index, GB_ID_OUTER_WALLS, wires);
  for (guint i = 0; i < gizmos->len; i++)
    gb_index_collect_wires (index, ((const GbRecord *) gizmos->pdata[i])->id, wires);
  return gb_id_set_list (wires);
}

char *
gb_route_describe (const GbWire *wire)
{
  g_autofree char *value = wire->value != 1 ? gb_number_to_string (wire->value) : NULL;
  g_autofree char *seconds = NULL;

  if (wire->delay_seconds == 0)
    return g_strdup (value != NULL ? value : "");
  seconds = gb_number_to_string (wire->delay_seconds);
  if (value == NULL)
    return g_strdup_printf (_ ("after %s s"), seconds);
  /* Translators: a wire's value and its delay. */
  return g_strdup_printf (_ ("%s after %s s"), value, seconds);
}
