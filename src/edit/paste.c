#include "edit/paste.h"

#include "edit/copier.h"
#include "edit/tree.h"
#include "edit/vacancy.h"
#include "model/error.h"

#include <glib/gi18n.h>

/* Copies of groups go beside a selected group, not into it, so that pasting twice does not nest. */
static const GbGizmo *
find_receiving_group (GbDocument *self, gboolean has_groups)
{
  const GbIdSet *selection = gb_document_get_selection (self);
  GbTree tree = gb_index_get_tree (gb_document_get_index (self));
  const GbGizmo *selected =
    gb_board_get_gizmo (tree.board, gb_id_set_get_next (selection, GB_ID_OUTER_WALLS));

  if (selected == NULL)
    return NULL;
  if (gb_tree_find_around (tree, selected, selection) != NULL)
    selected = gb_tree_find_around (tree, selected, selection);
  if (!has_groups && gb_id_set_count (selection) == 1 && gb_gizmo_is (selected, GB_TRAIT_GROUP))
    return selected;
  return gb_tree_get_parent (tree, selected);
}

static GbIdSet *
draft_paste (GbDraft *draft, const GbBoard *clip, GbVec offset, GError **error)
{
  g_autoptr (GbNames) names = gb_names_new ();
  g_autoptr (GbIdSet) gizmos = gb_clip_list_gizmos (clip);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();
  GbOriginals originals = { clip, names, gizmos, wires, { .shift = offset } };
  gboolean has_groups = FALSE;

  GB_BOARD_FOR_EACH (record, clip) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL) {
      gb_names_add (names, gizmo);
      has_groups = has_groups || gb_gizmo_is (gizmo, GB_TRAIT_GROUP);
    } else if (gb_record_as_wire (record) != NULL) {
      gb_id_set_add (wires, record->id);
    } else if (gb_record_as_resource (record) != NULL) {
      gb_names_add_resource (names, gb_record_as_resource (record));
    }
  }
  originals.group = find_receiving_group (draft->document, has_groups);
  return gb_draft_add_copies (draft, &originals, error);
}

/* Selects only the outermost, as their members come along. */
static gboolean
commit_copies (const GbDraft *draft, const GbIdSet *added, GError **error)
{
  g_autoptr (GbIdSet) outermost = gb_id_set_new ();

  if (added == NULL)
    return FALSE;
  if (gb_id_set_count (draft->touched) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT,
                         _ ("The board has all of that already"));
    return FALSE;
  }
  if (!gb_draft_commit (draft, error))
    return FALSE;
  GB_ID_SET_FOR_EACH (id, added)
    if (gb_names_find_group (draft->added, gb_board_get_gizmo (draft->board, id)) == NULL)
      gb_id_set_add (outermost, id);
  gb_document_select (draft->document, outermost);
  return TRUE;
}

gboolean
gb_document_paste (GbDocument *self, const GbBoard *clip, GbVec offset, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) added = draft_paste (draft, clip, offset, error);

  return commit_copies (draft, added, error);
}

gboolean
gb_document_can_paste (GbDocument *self, const GbBoard *clip, GbVec offset, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) added = draft_paste (draft, clip, offset, error);
  g_autoptr (GbChange) change = gb_draft_to_change (draft);

  return added != NULL && gb_document_check_by (self, change, draft->rules, error);
}

gboolean
gb_document_paste_near (GbDocument *self, const GbBoard *clip, GbVec offset, GError **error)
{
  g_autoptr (GbIdSet) gizmos = gb_clip_list_gizmos (clip);

  return gb_document_find_vacancy (self, clip, gizmos, &offset, error)
         && gb_document_paste (self, clip, offset, error);
}

static gboolean
copy_within (GbDocument *self, const GbIdSet *gizmos, GbTransform transform, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();
  const GbOriginals originals = { draft->index->board, draft->index->names, gizmos, wires,
                                  transform };
  g_autoptr (GbIdSet) added = NULL;

  GB_ID_SET_FOR_EACH (id, gizmos)
    gb_index_collect_wires (draft->index, id, wires);
  added = gb_draft_add_copies (draft, &originals, error);
  return commit_copies (draft, added, error);
}

gboolean
gb_document_duplicate (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbIdSet) gizmos = gb_clip_collect (gb_document_get_index (self), ids);
  GbTransform transform = { 0 };

  return gb_document_find_vacancy (self, gb_document_get_board (self), gizmos, &transform.shift,
                                   error)
         && copy_within (self, gizmos, transform, error);
}

gboolean
gb_document_mirror_copy (GbDocument *self, const GbIdSet *ids, double x, GError **error)
{
  g_autoptr (GbIdSet) gizmos = gb_clip_collect (gb_document_get_index (self), ids);

  return copy_within (self, gizmos, gb_transform_mirror_about (x), error);
}
