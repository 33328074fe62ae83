#include "edit/commands.h"

#include "model/error.h"
#include "model/value.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Gives the record the next id, so the change must hold nothing but additions. */
static void
add_new_record (GbDocument *self, GbChange *change, GbRecord *record)
{
  record->id = gb_board_get_free_id (gb_document_get_board (self)) + gb_change_get_length (change);
  gb_change_add (change, NULL, record);
}

static gboolean
commit_and_select (GbDocument *self, GbChange *addition, GError **error)
{
  if (!gb_document_commit (self, addition, error))
    return FALSE;
  gb_document_select_only (self, gb_change_get_edit (addition, 0)->id);
  return TRUE;
}

static gboolean
replace (GbDocument *self, const GbRecord *record, GError **error)
{
  g_autoptr (GbChange) change = gb_change_new ();

  gb_change_add (change, gb_board_get (gb_document_get_board (self), record->id), record);
  return gb_document_commit (self, change, error);
}

static GbChange *
plan_placement (GbDocument *self, const GbGizmo *gizmo)
{
  g_autoptr (GbGizmo) placed = gb_gizmo_copy (gizmo);
  g_autofree char *stem = g_strdup (gizmo->record.schema->tag);
  g_autofree char *name = NULL;
  GbChange *change = gb_change_new ();

  stem[0] = g_ascii_toupper (stem[0]);
  name = gb_names_invent (gb_document_get_index (self)->names, stem);
  gb_gizmo_set_name (placed, name);
  add_new_record (self, change, &placed->record);
  return change;
}

gboolean
gb_document_place (GbDocument *self, const GbGizmo *gizmo, GError **error)
{
  g_autoptr (GbChange) change = plan_placement (self, gizmo);

  return commit_and_select (self, change, error);
}

gboolean
gb_document_can_place (GbDocument *self, const GbGizmo *gizmo, GError **error)
{
  g_autoptr (GbChange) change = plan_placement (self, gizmo);

  return gb_document_check (self, change, error);
}

gboolean
gb_document_delete (GbDocument *self, const GbIdSet *ids, GError **error)
{
  const GbIndex *index = gb_document_get_index (self);
  g_autoptr (GbChange) change = gb_change_new ();
  g_autoptr (GbIdSet) doomed = gb_id_set_copy (ids);
  g_autofree GbId *chosen = NULL, *with_wires = NULL;

  if (gb_id_set_remove (doomed, GB_ID_OUTER_WALLS) && gb_id_set_count (doomed) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT,
                         _ ("The outer walls cannot be deleted"));
    return FALSE;
  }
  chosen = gb_id_set_list (doomed);
  for (const GbId *id = chosen; *id != GB_ID_NONE; id++)
    gb_index_collect_wires (index, *id, doomed);
  with_wires = gb_id_set_list (doomed);
  for (const GbId *id = with_wires; *id != GB_ID_NONE; id++)
    gb_change_add (change, gb_board_get (index->board, *id), NULL);
  return gb_document_commit (self, change, error);
}

void
gb_document_clear (GbDocument *self)
{
  g_autoptr (GbChange) change = gb_change_new ();

  GB_BOARD_FOR_EACH (record, gb_document_get_board (self))
    if (record->id >= GB_ID_FIRST_FREE)
      gb_change_add (change, record, NULL);
  gb_document_commit (self, change, NULL);
}

static gboolean
refuse_rotation (GError **error)
{
  g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("This cannot be rotated"));
  return FALSE;
}

gboolean
gb_gizmo_rotate (GbGizmo *gizmo, GError **error)
{
  if (gb_schema_find (gizmo->record.schema, "orientation") == NULL)
    return refuse_rotation (error);
  gizmo->orientation = fmod (gizmo->orientation + 90, 360);
  return TRUE;
}

gboolean
gb_document_rotate (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GPtrArray) gizmos = gb_document_list_placed (self, ids);
  g_autoptr (GbChange) change = gb_change_new ();

  for (guint i = 0; i < gizmos->len; i++) {
    g_autoptr (GbGizmo) turned = gb_gizmo_copy (gizmos->pdata[i]);

    if (gb_gizmo_rotate (turned, NULL))
      gb_change_add (change, gizmos->pdata[i], &turned->record);
  }
  if (gb_change_get_length (change) == 0)
    return refuse_rotation (error);
  return gb_document_commit (self, change, error);
}

gboolean
gb_document_set_value (GbDocument *self, GbId id, const GbProperty *property, const char *text,
                       GError **error)
{
  g_autoptr (GbRecord) copy = gb_record_copy (gb_board_get (gb_document_get_board (self), id));

  return gb_value_parse (copy, property, text, error) && replace (self, copy, error);
}

gboolean
gb_document_connect (GbDocument *self, GbId source, GbId target, GError **error)
{
  g_autoptr (GbWire) wire =
    gb_wire_new ((GbSource){ .gizmo = source, .event = GB_EVENT_HIT }, target, GB_ACTION_DEFAULT);
  g_autoptr (GbChange) change = gb_change_new ();

  add_new_record (self, change, &wire->record);
  return commit_and_select (self, change, error);
}

static void
add_missing_binding (GbDocument *self, GbChange *change, GbSource source, GbId target, guint action)
{
  g_autoptr (GbWire) wire = gb_wire_new (source, target, action);

  if (!gb_index_has_wire (gb_document_get_index (self), wire))
    add_new_record (self, change, &wire->record);
}

gboolean
gb_document_bind_key (GbDocument *self, GbKey key, const GbIdSet *targets, GError **error)
{
  const GbSource press = { .key = key, .event = GB_KEY_DOWN };
  const GbSource release = { .key = key, .event = GB_KEY_UP };
  g_autoptr (GbChange) change = gb_change_new ();
  g_autofree GbId *ids = gb_id_set_list (targets);

  for (const GbId *id = ids; *id != GB_ID_NONE; id++) {
    const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (self), *id);
    const GbKind *kind;

    if (gizmo == NULL)
      continue;
    kind = gb_gizmo_get_kind (gizmo);
    add_missing_binding (self, change, press, *id, kind->press_action);
    if (kind->release_action != kind->press_action)
      add_missing_binding (self, change, release, *id, kind->release_action);
  }
  if (gb_change_get_length (change) == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("That key is already bound"));
    return FALSE;
  }
  return gb_document_commit (self, change, error);
}

gboolean
gb_document_rewire (GbDocument *self, GbId wire, guint event, guint action, GError **error)
{
  g_autoptr (GbWire) copy =
    (GbWire *) gb_record_copy (gb_board_get (gb_document_get_board (self), wire));

  copy->source.event = event;
  copy->action = action;
  return replace (self, &copy->record, error);
}

static gboolean
is_placed (const GbRecord *record)
{
  return gb_record_as_gizmo (record) != NULL && record->id != GB_ID_OUTER_WALLS;
}

void
gb_document_select_all (GbDocument *self)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  GB_BOARD_FOR_EACH (record, gb_document_get_board (self))
    if (is_placed (record))
      gb_id_set_add (ids, record->id);
  gb_document_select (self, ids);
}

GPtrArray *
gb_document_list_placed (GbDocument *self, const GbIdSet *ids)
{
  GPtrArray *gizmos = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);
  g_autofree GbId *list = gb_id_set_list (ids);

  for (const GbId *id = list; *id != GB_ID_NONE; id++) {
    const GbRecord *record = gb_board_get (gb_document_get_board (self), *id);

    if (is_placed (record))
      g_ptr_array_add (gizmos, (gpointer) gb_record_ref (record));
  }
  return gizmos;
}
