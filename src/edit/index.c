#include "edit/index.h"

#include "kinds/references.h"

typedef struct {
  GbIndex *index;
  GbId id;
} Mentioner;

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
add_mention (GbReferent referent, const char *name, gpointer data)
{
  const Mentioner *mentioner = data;
  GHashTable *by_name = mentioner->index->mentioners[referent];

  if (!g_hash_table_contains (by_name, name))
    g_hash_table_insert (by_name, g_strdup (name), gb_id_set_new ());
  gb_id_set_add (g_hash_table_lookup (by_name, name), mentioner->id);
}

static void
remove_mention (GbReferent referent, const char *name, gpointer data)
{
  const Mentioner *mentioner = data;

  gb_id_set_remove (g_hash_table_lookup (mentioner->index->mentioners[referent], name),
                    mentioner->id);
}

static void
add_record (GbIndex *index, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbWire *wire = gb_record_as_wire (record);
  const GbResource *resource = gb_record_as_resource (record);

  if (record != NULL)
    gb_record_list_mentions (record, add_mention, &(Mentioner){ index, record->id });
  if (resource != NULL)
    gb_names_add_resource (index->names, resource);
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
  const GbResource *resource = gb_record_as_resource (record);

  if (record != NULL)
    gb_record_list_mentions (record, remove_mention, &(Mentioner){ index, record->id });
  if (resource != NULL)
    gb_names_remove_resource (index->names, resource);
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
  for (gsize i = 0; i < G_N_ELEMENTS (index->mentioners); i++)
    index->mentioners[i] =
      g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, (GDestroyNotify) gb_id_set_free);
  GB_BOARD_FOR_EACH (record, index->board)
    add_record (index, record);
  return index;
}

void
gb_index_free (GbIndex *index)
{
  for (gsize i = 0; i < G_N_ELEMENTS (index->mentioners); i++)
    g_hash_table_unref (index->mentioners[i]);
  g_hash_table_unref (index->wires_by_gizmo);
  gb_names_free (index->names);
  gb_places_free (index->places);
  gb_board_free (index->board);
  g_free (index);
}

void
gb_index_apply (GbIndex *index, const GbChange *change)
{
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);
    const GbGizmo *gizmo = gb_record_as_gizmo (edit->after);

    if (gizmo != NULL && !gb_edit_touches (edit, gb_property_is_owned)) {
      gb_names_add (index->names, gizmo);
    } else {
      /* Not edit->before, which may be only an equal of the record that the names borrow. */
      remove_record (index, gb_board_get (index->board, edit->id));
      add_record (index, edit->after);
    }
    gb_places_put (index->places, edit->id, edit->after);
    gb_board_put (index->board, edit->id, edit->after);
  }
}

void
gb_index_collect_wires (const GbIndex *index, GbId gizmo, GbIdSet *wires)
{
  const GbIdSet *attached = find_wires (index, gizmo);

  if (attached != NULL)
    gb_id_set_add_all (wires, attached);
}

/* It looks at the end that has fewer wires, since thousands may lead to one game. */
GbId
gb_index_find_wire (const GbIndex *index, const GbWire *wire)
{
  const GbIdSet *attached = find_wires (index, wire->target);
  const GbIdSet *others =
    gb_source_is_key (wire->source) ? attached : find_wires (index, wire->source.gizmo);

  if (attached == NULL || others == NULL)
    return GB_ID_NONE;
  if (gb_id_set_count (others) < gb_id_set_count (attached))
    attached = others;
  GB_ID_SET_FOR_EACH (id, attached)
    if (gb_wire_equal (wire, gb_record_as_wire (gb_board_get (index->board, id))))
      return id;
  return GB_ID_NONE;
}

gboolean
gb_index_has_wire (const GbIndex *index, const GbWire *wire)
{
  return gb_index_find_wire (index, wire) != GB_ID_NONE;
}

const GbIdSet *
gb_index_get_mentioners (const GbIndex *index, GbReferent referent, const char *name)
{
  const GbIdSet *ids = g_hash_table_lookup (index->mentioners[referent], name);

  return ids != NULL ? ids : &gb_id_set_empty;
}

GbBoard *
gb_index_foresee (const GbIndex *index, const GbChange *change)
{
  GbBoard *board = gb_board_copy (index->board);

  for (guint i = 0; i < gb_change_get_length (change); i++)
    gb_board_put (board, gb_change_get_edit (change, i)->id, gb_change_get_edit (change, i)->after);
  return board;
}
