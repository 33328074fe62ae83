#include "edit/selecting.h"

#include "edit/commands.h"
#include "edit/tree.h"
#include "model/error.h"

#include <glib/gi18n.h>

static const char *const guard_keys[] = { [GB_GUARD_LOCK] = "locked", [GB_GUARD_HIDE] = "hidden" };

static GbIdSet *
list_selectable (GbDocument *self)
{
  GbTree tree = GB_TREE_FOR_MANY (gb_document_get_index (self));
  GbIdSet *ids = gb_id_set_new ();

  GB_BOARD_FOR_EACH (record, tree.board) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);

    if (gizmo != NULL && !gb_tree_is_locked (tree, gizmo) && !gb_tree_is_hidden (tree, gizmo))
      gb_id_set_add (ids, record->id);
  }
  return ids;
}

void
gb_document_select_all (GbDocument *self)
{
  g_autoptr (GbIdSet) ids = list_selectable (self);

  gb_document_select (self, ids);
}

/* A group is left out with any of its members, since it would take them along. */
void
gb_document_invert_selection (GbDocument *self)
{
  const GbIndex *index = gb_document_get_index (self);
  g_autoptr (GbIdSet) ids = list_selectable (self);
  g_autoptr (GbIdSet) selected = gb_index_with_members (index, gb_document_get_selection (self));

  GB_ID_SET_FOR_EACH (id, selected) {
    const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

    while (gizmo != NULL && gb_id_set_remove (ids, gizmo->record.id))
      gizmo = gb_names_find_group (index->names, gizmo);
  }
  gb_document_select (self, ids);
}

void
gb_document_select_same_kind (GbDocument *self)
{
  GbTree tree = GB_TREE_FOR_MANY (gb_document_get_index (self));
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  g_autoptr (GbIdSet) ids = list_selectable (self);
  int level = gb_document_get_level (self);

  GB_ID_SET_FOR_EACH (id, gb_document_get_selection (self))
    g_hash_table_add (kinds, (gpointer) gb_board_get (tree.board, id)->schema);
  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_board_get_gizmo (tree.board, id);

    if (!g_hash_table_contains (kinds, gizmo->record.schema)
        || !gb_tree_is_in_level (tree, gizmo, level))
      gb_id_set_remove (ids, id);
  }
  gb_id_set_add_all (ids, gb_document_get_selection (self));
  gb_document_select (self, ids);
}

gboolean
gb_document_guard_selection (GbDocument *self, GbGuard guard, GError **error)
{
  g_autoptr (GbIdSet) ids =
    gb_index_get_outermost (gb_document_get_index (self), gb_document_get_selection (self));

  if (!gb_document_set_values (self, ids, guard_keys[guard], "true", error))
    return FALSE;
  gb_document_select_only (self, GB_ID_NONE);
  return TRUE;
}

gboolean
gb_document_unguard_all (GbDocument *self, GbGuard guard, GError **error)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  GB_BOARD_FOR_EACH (record, gb_document_get_board (self)) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL && (guard == GB_GUARD_LOCK ? gizmo->locked : gizmo->hidden))
      gb_id_set_add (ids, record->id);
  }
  if (gb_id_set_count (ids) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT,
                         guard == GB_GUARD_LOCK ? _ ("Nothing is locked")
                                                : _ ("Nothing is hidden"));
    return FALSE;
  }
  if (!gb_document_set_values (self, ids, guard_keys[guard], "false", error))
    return FALSE;
  gb_document_select (self, ids);
  return TRUE;
}
