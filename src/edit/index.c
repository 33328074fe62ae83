#include "edit/index.h"

static GbIdSet *
find_wires (const GbIndex *index, GbId gizmo)
{
  return g_hash_table_lookup (index->wires_by_gizmo, GUINT_TO_POINTER (gizmo));
}

static void
attach_wire (GbIndex *index, GbId gizmo, GbId wire)
{
  GbIdSet *wires = find_wires (index, gizmo);

  if (wires != NULL)
    gb_id_set_add (wires, wire);
  else
    g_hash_table_insert (index->wires_by_gizmo, GUINT_TO_POINTER (gizmo),
                         gb_id_set_new_single (wire));
}

static void
add_record (GbIndex *index, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbWire *wire = gb_record_as_wire (record);

  if (gizmo != NULL)
    gb_names_add (index->names, gizmo);
  if (wire != NULL)
    attach_wire (index, wire->target, record->id);
  if (wire != NULL && !gb_source_is_key (wire->source))
    attach_wire (index, wire->source.gizmo, record->id);
}

static void
remove_record (GbIndex *index, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbWire *wire = gb_record_as_wire (record);

  if (gizmo != NULL)
    gb_names_remove (index->names, gizmo);
  if (wire != NULL)
    gb_id_set_remove (find_wires (index, wire->target), record->id);
  if (wire != NULL && !gb_source_is_key (wire->source))
    gb_id_set_remove (find_wires (index, wire->source.gizmo), record->id);
}

GbIndex *
gb_index_new (const GbBoard *board)
{
  GbIndex *index = g_new (GbIndex, 1);

  index->board = gb_board_copy (board);
  index->places = gb_places_new (index->board);
  index->names = gb_names_new ();
  index->wires_by_gizmo = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gb_id_set_free);
  GB_BOARD_FOR_EACH (record, index->board)
    add_record (index, record);
  return index;
}

void
gb_index_free (GbIndex *index)
{
  g_hash_table_unref (index->wires_by_gizmo);
  gb_names_free (index->names);
  gb_places_free (index->places);
  gb_board_free (index->board);
  g_free (index);
}

void
gb_index_apply (GbIndex *index, const GbChange *change)
{
  gb_places_apply (index->places, change);
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    /* Not edit->before, which may be only an equal of the record that the names borrow. */
    remove_record (index, gb_board_get (index->board, edit->id));
    gb_board_put (index->board, edit->id, edit->after);
    add_record (index, edit->after);
  }
}

void
gb_index_collect_wires (const GbIndex *index, GbId gizmo, GbIdSet *wires)
{
  const GbIdSet *attached = find_wires (index, gizmo);

  if (attached != NULL)
    gb_id_set_add_all (wires, attached);
}

gboolean
gb_index_has_wire (const GbIndex *index, const GbWire *wire)
{
  const GbIdSet *attached = find_wires (index, wire->target);
  g_autofree GbId *ids = NULL;

  if (attached == NULL)
    return FALSE;
  ids = gb_id_set_list (attached);
  for (const GbId *id = ids; *id != GB_ID_NONE; id++)
    if (gb_wire_equal (wire, gb_record_as_wire (gb_board_get (index->board, *id))))
      return TRUE;
  return FALSE;
}
