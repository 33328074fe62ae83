#include "edit/commands.h"

#include "edit/arrange.h"
#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/plans.h"
#include "edit/tree.h"
#include "model/error.h"
#include "model/value.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static gboolean
place (GbDocument *self, const GbGizmo *const *gizmos, guint n_gizmos, GError **error)
{
  g_autoptr (GbChange) change = gb_plan_place (self, gizmos, n_gizmos);
  g_autoptr (GbIdSet) placed = gb_id_set_new ();

  if (!gb_document_commit (self, change, error))
    return FALSE;
  for (guint i = 0; i < gb_change_get_length (change); i++)
    gb_id_set_add (placed, gb_change_get_edit (change, i)->id);
  gb_document_select (self, placed);
  return TRUE;
}

gboolean
gb_document_place (GbDocument *self, const GbGizmo *gizmo, GError **error)
{
  return place (self, &gizmo, 1, error);
}

gboolean
gb_document_place_all (GbDocument *self, const GPtrArray *gizmos, GError **error)
{
  return place (self, (const GbGizmo *const *) gizmos->pdata, gizmos->len, error);
}

gboolean
gb_document_can_place (GbDocument *self, const GbGizmo *gizmo, GError **error)
{
  g_autoptr (GbChange) change = gb_plan_place (self, &gizmo, 1);

  return gb_document_check (self, change, error);
}

static gboolean
remove_all (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);

  gb_draft_remove (draft, ids);
  return gb_draft_commit (draft, error);
}

gboolean
gb_document_delete (GbDocument *self, const GbIdSet *ids, GError **error)
{
  const GbIndex *index = gb_document_get_index (self);
  g_autoptr (GbIdSet) doomed = gb_index_with_members (index, ids);

  if (gb_id_set_remove (doomed, GB_ID_OUTER_WALLS) && gb_id_set_count (doomed) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT,
                         _ ("The outer walls cannot be deleted"));
    return FALSE;
  }
  return gb_index_check_unlocked (index, doomed, error) && remove_all (self, doomed, error);
}

gboolean
gb_document_move (GbDocument *self, GbVec offset, GError **error)
{
  g_autoptr (GbChange) change =
    gb_plan_move (self, gb_document_get_selection (self), offset, error);

  return change != NULL && gb_document_commit (self, change, error);
}

void
gb_document_clear (GbDocument *self)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  GB_BOARD_FOR_EACH (record, gb_document_get_board (self))
    if (record->id >= GB_ID_FIRST_FREE && gb_record_as_resource (record) == NULL)
      gb_id_set_add (ids, record->id);
  remove_all (self, ids, NULL);
}

gboolean
gb_gizmo_turn (GbGizmo *gizmo, double degrees, GError **error)
{
  if (gb_placement_turn (gizmo, degrees))
    return TRUE;
  g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("This cannot be rotated"));
  return FALSE;
}

gboolean
gb_document_rotate (GbDocument *self, const GbIdSet *ids, GError **error)
{
  return gb_document_turn (self, ids, 90, error);
}

gboolean
gb_document_set_value (GbDocument *self, GbId id, const GbProperty *property, const char *text,
                       GError **error)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (id);

  return gb_document_set_values (self, ids, property->key, text, error);
}

gboolean
gb_document_set_values (GbDocument *self, const GbIdSet *ids, const char *key, const char *text,
                        GError **error)
{
  g_autoptr (GbChange) change = gb_plan_set_values (self, ids, key, text, error);

  return change != NULL && gb_document_commit (self, change, error);
}

gboolean
gb_document_add_resource (GbDocument *self, GbResourceType type, const char *name, GBytes *data,
                          GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbRecord) trial = gb_record_new (&gb_resource_schemas[type]);

  if (!gb_value_parse (trial, gb_schema_find (trial->schema, "name"), name, error))
    return FALSE;
  gb_draft_add_resource (draft, type, name, data);
  return gb_draft_commit (draft, error);
}

static void
add_missing_binding (GbDraft *draft, GbSource source, GbId target, guint action)
{
  g_autoptr (GbWire) wire = gb_wire_new (source, target, action);

  if (!gb_index_has_wire (draft->index, wire))
    gb_draft_add (draft, &wire->record);
}

gboolean
gb_document_bind_key (GbDocument *self, GbKey key, const GbIdSet *targets, GError **error)
{
  const GbSource press = { .key = key, .event = GB_KEY_DOWN };
  const GbSource release = { .key = key, .event = GB_KEY_UP };
  g_autoptr (GbDraft) draft = gb_draft_new (self);

  GB_ID_SET_FOR_EACH (id, targets) {
    const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (self), id);
    const GbKind *kind;

    if (gizmo == NULL)
      continue;
    kind = gb_gizmo_get_kind (gizmo);
    add_missing_binding (draft, press, id, kind->press_action);
    if (kind->release_action != kind->press_action)
      add_missing_binding (draft, release, id, kind->release_action);
  }
  if (gb_id_set_count (draft->touched) == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("That key is already bound"));
    return FALSE;
  }
  return gb_draft_commit (draft, error);
}

gboolean
gb_document_rewire (GbDocument *self, GbId wire, guint event, guint action, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  GbWire *copy = (GbWire *) gb_draft_edit (draft, wire);

  copy->source.event = event;
  copy->action = action;
  return gb_draft_commit (draft, error);
}

GPtrArray *
gb_document_list_placed (GbDocument *self, const GbIdSet *ids)
{
  GPtrArray *gizmos = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbRecord *record = gb_board_get (gb_document_get_board (self), id);

    if (gb_record_as_placed_gizmo (record) != NULL)
      g_ptr_array_add (gizmos, (gpointer) gb_record_ref (record));
  }
  return gizmos;
}
