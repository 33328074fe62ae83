#include "canvas/key-caps.h"

#include "canvas/tags.h"
#include "tools/route.h"
#include "tools/wire-words.h"
#include "widgets/keyboard.h"

#define MAX_CAPS 100
#define RISE_PIXELS 9

/* A control's name is long, so it goes by its usual key until its gizmo is attended to. */
static char *
name_key (const GbBoard *board, const GbRoute *route)
{
  GbKey key = route->wire->source.key;
  gboolean is_brief = gb_key_is_control (key) && route->prominence <= GB_PROMINENCE_PLAIN;
  g_autofree char *name = gb_keyboard_get_label (is_brief ? gb_key_to_classic (key) : key);
  g_autofree char *note = gb_wire_describe (board, route->wire);

  return g_strjoin (": ", name, *note != '\0' ? note : NULL, NULL);
}

static char *
name_keys (const GbBoard *board, const GArray *routes, GbId gizmo)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < routes->len; i++) {
    const GbRoute *route = &g_array_index (routes, GbRoute, i);
    g_autofree char *name = NULL;

    if (route->wire->target != gizmo || !gb_source_is_key (route->wire->source))
      continue;
    name = name_key (board, route);
    if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, g_steal_pointer (&name));
  }
  return g_strjoinv (" · ", (char **) names->pdata);
}

/* Away from the point where arrows meet: in the space that a flipper sweeps, or else just above. */
static GbVec
place_cap (const GbMarks *marks, GbId id)
{
  const GbBoard *board = gb_document_get_board (marks->document);
  const GbGizmo *gizmo = gb_board_get_gizmo (board, id);
  GbVec anchor = gb_route_locate (board, id);
  GbBox bounds;

  if (id == GB_ID_OUTER_WALLS)
    return anchor;
  bounds = gb_gizmo_get_bounds (gizmo);
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES)
      && gb_vec_distance (anchor, gb_box_centre (bounds)) > 0.25)
    return gb_box_centre (bounds);
  return gb_vec (anchor.x, MAX (bounds.min.y, anchor.y - 1) - gb_marks_pixels (marks, RISE_PIXELS));
}

void
gb_marks_paint_key_caps (const GbMarks *marks, const GArray *routes, GArray *taken)
{
  g_autoptr (GbIdSet) capped = gb_id_set_new ();

  for (guint i = routes->len; i > 0 && gb_id_set_count (capped) < MAX_CAPS; i--) {
    const GbWire *wire = g_array_index (routes, GbRoute, i - 1).wire;
    g_autofree char *text = NULL;

    if (!gb_source_is_key (wire->source) || gb_id_set_has (capped, wire->target))
      continue;
    gb_id_set_add (capped, wire->target);
    text = name_keys (gb_document_get_board (marks->document), routes, wire->target);
    gb_marks_paint_tag (marks, place_cap (marks, wire->target), text, GB_TAG_SOLID, taken);
  }
}
