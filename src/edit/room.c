#include "edit/room.h"

#include "formats/files.h"
#include "formats/writers.h"
#include "model/error.h"
#include "model/step.h"
#include "model/value.h"

#include <glib/gi18n.h>

/* The most bytes that each can take in a file. */
enum {
  ELEMENT_BYTES = 256,  /* tags and indentation, and all of a wire but its names */
  ATTRIBUTE_BYTES = 64, /* a key, and any value that is not owned */
  ESCAPED_BYTES = 6,    /* one byte of text */
};

static gsize
bound_value (const GbRecord *record, const GbProperty *property)
{
  g_autofree char *text = NULL;

  if (!gb_property_is_owned (property))
    return 0;
  if (property->type == GB_VALUE_DATA)
    return 2 * g_bytes_get_size ((GBytes *) gb_record_get_owned (record, property));
  text = gb_value_to_string (record, property);
  return ESCAPED_BYTES * strlen (text);
}

static gsize
bound_attributes (const GbRecord *record, GbPropertySet touched)
{
  gsize bytes = 0;

  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (gb_property_set_has (touched, record->schema, property))
      bytes += ATTRIBUTE_BYTES + bound_value (record, property);
  return bytes;
}

static gsize
bound_steps (const GbActionList *list)
{
  gsize bytes = 0;

  for (guint i = 0; list != NULL && i < list->steps->len; i++)
    bytes += ELEMENT_BYTES + bound_attributes (&list->steps->at[i]->record, G_MAXUINT64);
  return bytes;
}

/* Each wire spells out the names of its ends. */
static gsize
bound_names_in_wires (const GbIndex *index, const GbEdit *edit)
{
  const GbGizmo *before = gb_record_as_gizmo (edit->before);
  const GbGizmo *after = gb_record_as_gizmo (edit->after);
  g_autoptr (GbIdSet) wires = NULL;

  if (gb_record_as_wire (edit->after) != NULL)
    return (gsize) 2 * ESCAPED_BYTES * GB_MAX_TEXT_CHARACTERS;
  if (before == NULL || g_str_equal (before->name, after->name))
    return 0;
  wires = gb_id_set_new ();
  gb_index_collect_wires (index, edit->id, wires);
  return strlen (after->name) * 2 * ESCAPED_BYTES * gb_id_set_count (wires);
}

static gsize
bound_growth (const GbIndex *index, const GbChange *change)
{
  gsize bytes = 0;

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->after == NULL)
      continue;
    if (edit->before == NULL || edit->id == GB_ID_OUTER_WALLS)
      bytes += ELEMENT_BYTES + bound_attributes (edit->after, G_MAXUINT64);
    else
      bytes += bound_attributes (edit->after, gb_edit_get_touched (edit));
    bytes += bound_steps (gb_record_as_action_list (edit->after));
    bytes += bound_names_in_wires (index, edit);
  }
  return bytes;
}

static gsize
measure (const GbBoard *board)
{
  g_autoptr (GString) file = g_string_new (NULL);

  gb_write_xml (file, board, GB_FORMAT_GB);
  return file->len;
}

gboolean
gb_room_check (gsize *room, const GbIndex *index, const GbChange *change, GError **error)
{
  gsize growth = bound_growth (index, change), size, size_after;
  g_autoptr (GbBoard) after = NULL;

  if (growth <= *room)
    return TRUE;
  size = measure (index->board);
  *room = GB_MAX_FILE_BYTES - MIN (size, GB_MAX_FILE_BYTES);
  if (growth <= *room)
    return TRUE;

  after = gb_index_foresee (index, change);
  size_after = measure (after);
  if (size_after <= MAX (size, GB_MAX_FILE_BYTES))
    return TRUE;
  g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("The board’s file would be larger than %d MiB"),
               GB_MAX_FILE_MIB);
  return FALSE;
}

void
gb_room_spend (gsize *room, const GbIndex *index, const GbChange *change)
{
  gsize growth = bound_growth (index, change);

  *room -= MIN (growth, *room);
}
