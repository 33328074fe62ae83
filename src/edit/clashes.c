#include "edit/clashes.h"

#include "edit/placement.h"
#include "model/error.h"
#include "model/limits.h"

#include <glib/gi18n.h>

typedef struct {
  GbTree before, after;
  const GbGizmo *gizmo;
  const GbIdSet *passed_over;
} Search;

static gboolean
clash (GbTree tree, GbId one, GbId other)
{
  const GbGizmo *a = gb_board_get_gizmo (tree.board, one);
  const GbGizmo *b = gb_board_get_gizmo (tree.board, other);

  return a != NULL && b != NULL && gb_placement_clashes (a, b)
         && gb_tree_are_active_together (tree, a, b);
}

static gboolean
is_new_clash (const GbGizmo *other, gconstpointer data)
{
  const Search *search = data;
  GbId id = search->gizmo->record.id;

  return other->record.id != id && !gb_id_set_has (search->passed_over, other->record.id)
         && clash (search->after, id, other->record.id)
         && !clash (search->before, id, other->record.id);
}

static gboolean
check_neighbours (Search search, const GbPlaces *places, const GbIdSet *gizmos, GError **error)
{
  GB_ID_SET_FOR_EACH (id, gizmos) {
    const GbGizmo *other;

    search.gizmo = gb_board_get_gizmo (search.after.board, id);
    other = gb_places_find_one (places, gb_gizmo_get_bounds (search.gizmo), is_new_clash, &search);
    if (other == NULL)
      continue;
    if (gb_gizmo_is (search.gizmo, GB_TRAIT_TRANSLATABLE)
        && gb_gizmo_is (other, GB_TRAIT_HOLDS_BALLS))
      g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("A ball in “%s” must be at rest"),
                   other->name);
    else
      g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would overlap “%s”"), other->name);
    return FALSE;
  }
  return TRUE;
}

static gboolean
check_edges (GbTree before, GbTree after, const GbIdSet *gizmos, GError **error)
{
  const GbSettings *settings = gb_board_get_settings (before.board);

  GB_ID_SET_FOR_EACH (id, gizmos) {
    const GbGizmo *gizmo = gb_board_get_gizmo (after.board, id);
    const GbGizmo *former = gb_board_get_gizmo (before.board, id);

    if (!gb_box_has (gb_box_around (gb_vec (0, 0), GB_MAX_COORDINATE), gizmo->position)
        || (!gb_placement_fits (gizmo, settings)
            && (former == NULL || gb_placement_fits (former, settings)))) {
      g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would be off the board"));
      return FALSE;
    }
  }
  return TRUE;
}

/* Of the gizmos that are among the ids, or of those that are not. */
static GbPlaces *
new_places (const GbBoard *board, const GbIdSet *ids, gboolean among)
{
  GbPlaces *places = gb_places_new (NULL);

  if (among) {
    GB_ID_SET_FOR_EACH (id, ids)
      gb_places_put (places, id, gb_board_get (board, id));
    return places;
  }
  GB_BOARD_FOR_EACH (record, board)
    if (!gb_id_set_has (ids, record->id))
      gb_places_put (places, record->id, record);
  return places;
}

gboolean
gb_clashes_check (const GbIndex *index, GbTree after, const GbIdSet *gizmos, gboolean go_as_one,
                  GError **error)
{
  Search search = { gb_index_get_tree (index), after, .passed_over = gizmos };
  GbCounts counts = gb_board_get_counts (after.board);
  guint n_moved = gb_id_set_count (gizmos), n_still = counts.gizmos + counts.balls - n_moved;

  /* When most of the board moves, the index is mostly of places that are being left. */
  g_autoptr (GbPlaces) still =
    n_still > 0 && n_still < n_moved / 2 ? new_places (after.board, gizmos, FALSE) : NULL;
  g_autoptr (GbPlaces) moved = NULL;

  if (!check_edges (search.before, after, gizmos, error)
      || (n_still > 0
          && !check_neighbours (search, still != NULL ? still : index->places, gizmos, error)))
    return FALSE;
  if (go_as_one || n_moved < 2)
    return TRUE;
  moved = new_places (after.board, gizmos, TRUE);
  search.passed_over = &gb_id_set_empty;
  return check_neighbours (search, moved, gizmos, error);
}
