#include "edit/room.h"

#include "formats/files.h"
#include "formats/writers.h"
#include "model/error.h"
#include "model/step.h"
#include "model/value.h"

#include <glib/gi18n.h>

/* The most bytes that each can take in a file. */
enum {
  BOARD_BYTES = 1024,   /* the prologue and the sections */
  ELEMENT_BYTES = 64,   /* tags and indentation */
  NESTING_BYTES = 4,    /* the indentation of both tags, for each level of a step */
  WIRE_BYTES = 128,     /* its event or key, its action, and the keys of its ends */
  ATTRIBUTE_BYTES = 24, /* a key and its punctuation */
  SCALAR_BYTES = 26,    /* any value that is not owned */
  ESCAPE_BYTES = 6,
};

static gsize
bound_text (const char *text)
{
  gsize bytes = 0;

  for (const char *at = text; *at != '\0'; at++)
    bytes += *at > '>' || g_ascii_isdigit (*at) ? 1 : ESCAPE_BYTES;
  return bytes;
}

static gsize
bound_attribute (const GbRecord *record, const GbProperty *property)
{
  g_autofree char *text = NULL;
  gconstpointer value;

  if (!gb_property_is_owned (property))
    return property->required || gb_record_get_number (record, property) != property->initial
             ? ATTRIBUTE_BYTES + SCALAR_BYTES
             : 0;
  value = gb_record_get_owned (record, property);
  if (property->type == GB_VALUE_TEXT || property->type == GB_VALUE_REFERENCE)
    return ATTRIBUTE_BYTES + bound_text (value);
  if (property->type == GB_VALUE_DATA)
    return 2 * g_bytes_get_size ((GBytes *) value);
  text = gb_value_to_string (record, property);
  return ATTRIBUTE_BYTES + strlen (text);
}

static gsize
bound_element (const GbRecord *record)
{
  gsize bytes = ELEMENT_BYTES;

  GB_SCHEMA_FOR_EACH (property, record->schema)
    bytes += bound_attribute (record, property);
  return bytes;
}

static gsize
bound_name (const GbBoard *board, GbId id)
{
  return id != GB_ID_NONE ? bound_text (gb_board_get_gizmo (board, id)->name) : 0;
}

static gsize
bound_record (const GbBoard *board, const GbRecord *record)
{
  const GbActionList *list = gb_record_as_action_list (record);
  const GbWire *wire = gb_record_as_wire (record);
  gsize bytes = bound_element (record);

  if (wire != NULL)
    bytes += WIRE_BYTES + bound_name (board, wire->source.gizmo) + bound_name (board, wire->target);
  for (guint i = 0; list != NULL && i < list->steps->len; i++)
    bytes += bound_element (&list->steps->at[i]->record)
             + NESTING_BYTES * (gsize) list->steps->at[i]->depth;
  return bytes;
}

gsize
gb_room_estimate (const GbBoard *board)
{
  gsize bytes = BOARD_BYTES;

  GB_BOARD_FOR_EACH (record, board)
    bytes += bound_record (board, record);
  return GB_MAX_FILE_BYTES - MIN (bytes, GB_MAX_FILE_BYTES);
}

/* Each wire spells out the names of its ends. */
static gsize
bound_renaming (const GbIndex *index, const GbEdit *edit)
{
  const GbGizmo *before = gb_record_as_gizmo (edit->before);
  const GbGizmo *after = gb_record_as_gizmo (edit->after);
  g_autoptr (GbIdSet) wires = NULL;

  if (before == NULL || g_str_equal (before->name, after->name))
    return 0;
  wires = gb_id_set_new ();
  gb_index_collect_wires (index, edit->id, wires);
  return 2 * bound_text (after->name) * gb_id_set_count (wires);
}

static gsize
bound_growth (const GbIndex *index, const GbChange *change, const GbBoard *after)
{
  gsize bytes = 0;

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->after == NULL)
      continue;
    if (gb_record_as_gizmo (edit->after) == NULL || edit->id == GB_ID_OUTER_WALLS
        || gb_edit_touches (edit, gb_property_is_owned))
      bytes += bound_record (after, edit->after) + bound_renaming (index, edit);
    else
      bytes += (ATTRIBUTE_BYTES + SCALAR_BYTES) * (gsize) __builtin_popcountll (edit->touched);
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
gb_room_check (gsize *room, const GbIndex *index, const GbChange *change, const GbBoard *after,
               GError **error)
{
  gsize growth = bound_growth (index, change, after);
  gsize left = growth < *room ? *room - growth : gb_room_estimate (after);

  if (left == 0) {
    gsize size = measure (after);

    if (size > GB_MAX_FILE_BYTES && size > measure (index->board)) {
      g_set_error (error, GB_ERROR, GB_ERROR_LIMIT,
                   _ ("The board’s file would be larger than %d MiB"), GB_MAX_FILE_MIB);
      return FALSE;
    }
    left = GB_MAX_FILE_BYTES - MIN (size, GB_MAX_FILE_BYTES);
  }
  *room = left;
  return TRUE;
}
