#include "edit/vacancy.h"

#include "edit/clip.h"
#include "edit/placement.h"
#include "edit/tree.h"
#include "model/error.h"

#include <glib/gi18n.h>

/* How many gizmos are tried in all before giving up, beyond one pass over them. */
#define MAX_TRIALS 250000

typedef struct {
  const GbIndex *index;
  int level;
  GbBox leeway;
  GPtrArray *gizmos; /* the one that was last in the way comes first, as it probably is again */
  GbGizmo *trial;    /* room for a shallow copy of any of them */
  gint64 n_trials_left;
} Search;

static gboolean
is_in_the_way (const GbGizmo *other, gconstpointer data)
{
  const Search *search = data;
  gboolean is_covered = other->record.schema == search->trial->record.schema
                        && gb_vec_distance (other->position, search->trial->position) < 1e-6;

  return (is_covered || gb_placement_clashes (search->trial, other))
         && gb_tree_is_in_level (gb_index_get_tree (search->index), other, search->level);
}

/* Lent until the next call. */
static const GbGizmo *
try_at (Search *search, const GbGizmo *gizmo, GbVec offset)
{
  search->trial->record.schema = gizmo->record.schema;
  memcpy (&search->trial->record + 1, &gizmo->record + 1,
          gizmo->record.schema->size - sizeof (GbRecord));
  search->trial->position = gb_vec_add (gizmo->position, offset);
  return search->trial;
}

static gboolean
fits (Search *search, GbVec offset)
{
  const GbSettings *settings = gb_board_get_settings (search->index->board);

  for (guint i = 0; i < search->gizmos->len; i++)
    if (!gb_placement_fits (try_at (search, search->gizmos->pdata[i], offset), settings))
      return FALSE;
  return TRUE;
}

static gboolean
is_vacant (Search *search, GbVec offset)
{
  if (!gb_box_has (search->leeway, offset))
    return FALSE;
  for (guint i = 0; i < search->gizmos->len; i++) {
    GbGizmo *gizmo = search->gizmos->pdata[i];

    search->n_trials_left--;
    if (gb_places_find_one (search->index->places,
                            gb_gizmo_get_bounds (try_at (search, gizmo, offset)), is_in_the_way,
                            search)
        != NULL) {
      search->gizmos->pdata[i] = search->gizmos->pdata[0];
      search->gizmos->pdata[0] = gizmo;
      return FALSE;
    }
  }
  return TRUE;
}

/* From the middles of the ring's sides to its corners, starting on the right. */
static gboolean
search_ring (Search *search, int ring, GbVec *offset)
{
  static const GbVec directions[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (int turn = 0; turn <= 2 * ring; turn++) {
    int aside = turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2;

    for (gsize i = 0; i < G_N_ELEMENTS (directions); i++) {
      GbVec candidate = gb_vec_add (*offset, gb_vec_turn (gb_vec (ring, aside), directions[i]));

      if (is_vacant (search, candidate)) {
        *offset = candidate;
        return TRUE;
      }
    }
  }
  return FALSE;
}

gboolean
gb_document_find_vacancy (GbDocument *self, const GbBoard *source, const GbIdSet *gizmos,
                          GbVec *offset, GError **error)
{
  const GbIndex *index = gb_document_get_index (self);
  const GbSettings *settings = gb_board_get_settings (index->board);
  g_autoptr (GPtrArray) list = g_ptr_array_new ();
  g_autofree GbGizmo *trial = NULL;
  gsize size = sizeof (GbGizmo);
  GbVec span;
  Search search = { index, gb_document_get_level (self), .gizmos = list,
                    .n_trials_left = MAX_TRIALS + gb_id_set_count (gizmos) };

  GB_ID_SET_FOR_EACH (id, gizmos) {
    const GbGizmo *gizmo = gb_board_get_gizmo (source, id);

    if (gb_gizmo_is (gizmo, GB_TRAIT_ONE_PER_BOARD)
        && gb_board_find_kind (index->board, gb_gizmo_get_kind (gizmo)) != NULL)
      continue;
    g_ptr_array_add (list, (gpointer) gizmo);
    size = MAX (size, gizmo->record.schema->size);
  }
  if (list->len == 0)
    return TRUE;
  search.trial = trial = g_malloc0 (size);
  search.leeway = gb_clip_get_leeway (source, gizmos, settings, 0);
  if (!fits (&search, *offset))
    *offset = gb_box_clamp (gb_clip_get_leeway (source, gizmos, settings, 1), *offset);
  search.leeway = gb_box_grow (gb_box_include (search.leeway, *offset), GB_PLACEMENT_TOLERANCE);

  span = gb_box_size (search.leeway);
  for (int ring = 0; ring <= MAX (span.x, span.y) && search.n_trials_left > 0; ring++)
    if (search_ring (&search, ring, offset))
      return TRUE;
  g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("There is no room for a copy"));
  return FALSE;
}
