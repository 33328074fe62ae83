#include "edit/groups.h"

#include "edit/placement.h"
#include "edit/tree.h"
#include "kinds/kinds.h"
#include "model/error.h"

#include <glib/gi18n.h>

/* How many cells from where it is wanted a new badge looks for an empty one. */
#define BADGE_SEARCH_CELLS 12

void
gb_gizmo_set_group (GbGizmo *gizmo, const GbGizmo *group)
{
  g_free (gizmo->group);
  gizmo->group = g_strdup (group != NULL ? group->name : NULL);
}

/* What a badge would hide in the cell. Another badge counts for most, since that is refused. */
static double
measure_clutter (const GbIndex *index, GbVec cell)
{
  GbVec centre = gb_vec_add (cell, gb_vec (0.5, 0.5));
  g_autoptr (GPtrArray) gizmos = gb_places_find (index->places, gb_box_around (centre, 0.49));
  double clutter = 0;

  for (guint i = 0; i < gizmos->len; i++)
    if (gb_gizmo_is (gizmos->pdata[i], GB_TRAIT_BUILD_ONLY))
      clutter += 4 * BADGE_SEARCH_CELLS;
    else if (gb_gizmo_get_distance (gizmos->pdata[i], GB_POSE_REST, centre) < 0.49)
      clutter = MAX (clutter, BADGE_SEARCH_CELLS);
  return clutter;
}

static GbVec
find_cell_for_badge (const GbIndex *index, GbVec near)
{
  const GbSettings *settings = gb_board_get_settings (index->board);
  GbVec start = gb_placement_get_cell (near, settings), best = start;
  double least = HUGE_VAL;

  for (int down = -BADGE_SEARCH_CELLS; down <= BADGE_SEARCH_CELLS; down++)
    for (int right = -BADGE_SEARCH_CELLS; right <= BADGE_SEARCH_CELLS; right++) {
      GbVec cell = gb_placement_get_cell (gb_vec_add (start, gb_vec (right, down)), settings);
      double cost = gb_vec_distance (cell, start);

      if (cost < least)
        cost += measure_clutter (index, cell);
      if (cost < least) {
        least = cost;
        best = cell;
      }
    }
  return best;
}

static gboolean
holds_all (GbTree tree, const GbGizmo *group, const GbIdSet *gizmos)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (group->record.id);

  GB_ID_SET_FOR_EACH (id, gizmos)
    if (gb_tree_find_around (tree, gb_board_get_gizmo (tree.board, id), ids) == NULL)
      return FALSE;
  return TRUE;
}

static const GbGizmo *
find_common_group (GbTree tree, const GbIdSet *gizmos)
{
  const GbGizmo *group = gb_board_get_gizmo (tree.board, gb_id_set_get_next (gizmos, GB_ID_NONE));

  for (guint depth = gb_tree_get_depth (tree, group); depth > 0; depth--) {
    group = gb_tree_get_parent (tree, group);
    if (holds_all (tree, group, gizmos))
      return group;
  }
  return NULL;
}

gboolean
gb_document_group (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) members = gb_index_get_outermost (draft->index, ids);
  g_autoptr (GbGizmo) group = gb_gizmo_new (&gb_kind_group);
  GbBox bounds = GB_BOX_EMPTY;

  if (gb_id_set_count (members) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("Select the gizmos to group"));
    return FALSE;
  }
  gb_draft_add_gizmo (draft, group);
  gb_gizmo_set_group (group, find_common_group (gb_index_get_tree (draft->index), members));
  GB_ID_SET_FOR_EACH (id, members) {
    GbGizmo *member = (GbGizmo *) gb_draft_edit (draft, id);

    bounds = gb_box_union (bounds, gb_gizmo_get_bounds (member));
    gb_gizmo_set_group (member, group);
  }
  group->position = find_cell_for_badge (draft->index, gb_box_centre (bounds));
  return gb_draft_commit_and_select (draft, group->record.id, error);
}

static void
release_members (GbDraft *draft, const GbGizmo *group, GbIdSet *freed)
{
  const GbGizmo *heir = gb_tree_get_parent (gb_index_get_tree (draft->index), group);
  const GbIdSet *ids = gb_index_get_mentioners (draft->index, GB_REFERENT_GIZMO, group->name);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_board_get_gizmo (draft->board, id);

    if (gizmo != NULL && g_strcmp0 (gizmo->group, group->name) == 0) {
      gb_gizmo_set_group ((GbGizmo *) gb_draft_edit (draft, id), heir);
      gb_id_set_add (freed, id);
    }
  }
}

gboolean
gb_document_ungroup (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) groups = gb_index_get_outermost (draft->index, ids);
  g_autoptr (GbIdSet) freed = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, groups) {
    const GbGizmo *gizmo = gb_board_get_gizmo (draft->index->board, id);

    if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
      release_members (draft, gizmo, freed);
    else
      gb_id_set_remove (groups, id);
  }
  if (gb_id_set_count (groups) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("Select the badge of a group"));
    return FALSE;
  }
  if (!gb_index_check_unlocked (draft->index, groups, error))
    return FALSE;
  gb_draft_remove (draft, groups);
  if (!gb_draft_commit (draft, error))
    return FALSE;

  /* A list that a dissolved group owned has gone with it. */
  GB_ID_SET_FOR_EACH (id, freed)
    if (gb_board_get (draft->board, id) == NULL)
      gb_id_set_remove (freed, id);
  gb_document_select (self, freed);
  return TRUE;
}

gboolean
gb_document_add_list (GbDocument *self, GbId owner, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbGizmo) list = gb_gizmo_new (&gb_kind_action_list);
  const GbGizmo *gizmo = gb_board_get_gizmo (draft->board, owner);
  GbVec near =
    owner == GB_ID_OUTER_WALLS ? gb_vec (0, 0) : gb_box_centre (gb_gizmo_get_bounds (gizmo));

  gb_record_take_owned (&list->record, gb_schema_find (list->record.schema, "owner"),
                        g_strdup (gizmo->name));
  gb_gizmo_set_group (list, gb_tree_get_parent (gb_index_get_tree (draft->index), gizmo));
  list->position = find_cell_for_badge (draft->index, near);
  return gb_draft_commit_and_select (draft, gb_draft_add_gizmo (draft, list), error);
}

const GbGizmo *
gb_document_get_receiving_group (GbDocument *self, const GbKind *kind)
{
  const GbIndex *index = gb_document_get_index (self);
  const GbGizmo *selected = gb_document_get_selected_gizmo (self);

  if (selected == NULL)
    return NULL;
  if (gb_gizmo_is (selected, GB_TRAIT_GROUP) && (kind->traits & GB_TRAIT_GROUP) == 0)
    return selected;
  return gb_tree_get_parent (gb_index_get_tree (index), selected);
}

void
gb_draft_carry_members (GbDraft *draft, const GbGizmo *from)
{
  const GbGizmo *to = gb_board_get_gizmo (draft->board, from->record.id);
  g_autoptr (GbIdSet) members = NULL;

  if (!gb_gizmo_is (from, GB_TRAIT_GROUP))
    return;
  members = gb_id_set_new ();
  gb_index_collect_members (draft->index, from->name, members);
  gb_id_set_remove (members, from->record.id);
  GB_ID_SET_FOR_EACH (id, members)
    gb_placement_carry ((GbGizmo *) gb_draft_edit (draft, id), gb_placement_get_centre (from),
                        gb_placement_get_centre (to), to->orientation - from->orientation);
}
