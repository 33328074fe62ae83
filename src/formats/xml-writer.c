/* One element a line, in the order of the board, so that two versions of a board diff well. */
#include "formats/classic.h"
#include "formats/vocabulary.h"
#include "formats/writers.h"
#include "model/resource.h"
#include "model/step.h"
#include "model/value.h"

#include <libxml/xmlwriter.h>

typedef struct {
  xmlTextWriter *xml;
  GString *value;
  const GbBoard *board;
  gboolean is_standard;
} Writer;

static int
append_bytes (void *out, const char *bytes, int length)
{
  g_string_append_len (out, bytes, length);
  return length;
}

static void
open_element (const Writer *writer, const char *tag)
{
  xmlTextWriterStartElement (writer->xml, BAD_CAST tag);
}

static void
close_element (const Writer *writer)
{
  xmlTextWriterEndElement (writer->xml);
}

static void
write_attribute (const Writer *writer, const char *key, const char *text)
{
  xmlTextWriterWriteAttribute (writer->xml, BAD_CAST key, BAD_CAST text);
}

/* Lent until the next call. */
static const char *
spell (const Writer *writer, const GbRecord *record, const GbProperty *property)
{
  gb_value_append (g_string_truncate (writer->value, 0), record, property);
  return writer->value->str;
}

static void write_properties (const Writer *writer, const GbRecord *record);

static void
write_steps (const Writer *writer, const GbSteps *steps)
{
  for (guint i = 0; i < steps->len; i++) {
    int next_depth = i + 1 < steps->len ? steps->at[i + 1]->depth : 0;

    open_element (writer, steps->at[i]->record.schema->tag);
    write_properties (writer, &steps->at[i]->record);
    for (int depth = steps->at[i]->depth; depth >= next_depth; depth--)
      close_element (writer);
  }
}

/* Data is the element's text, because libxml2 refuses an attribute of more than 10 MB. */
static void
write_content (const Writer *writer, const GbRecord *record, const GbProperty *property)
{
  if (property->type == GB_VALUE_STEPS)
    write_steps (writer, gb_record_get_owned (record, property));
  else
    xmlTextWriterWriteString (writer->xml, BAD_CAST spell (writer, record, property));
}

/* The standard's schema demands all of its attributes and forbids any other. */
static void
write_properties (const Writer *writer, const GbRecord *record)
{
  const GbClassic *classic = writer->is_standard ? gb_classic_find (record->schema) : NULL;
  const GbProperty *content = NULL;

  GB_SCHEMA_FOR_EACH (property, record->schema) {
    if (property->type == GB_VALUE_STEPS || property->type == GB_VALUE_DATA)
      content = property;
    else if (classic != NULL ? g_strv_contains (classic->keys, property->key)
                             : property->required || !gb_value_is_default (record, property))
      write_attribute (writer, property->key, spell (writer, record, property));
  }
  if (content != NULL)
    write_content (writer, record, content);
}

static void
write_record (const Writer *writer, const GbRecord *record)
{
  open_element (writer, record->schema->tag);
  write_properties (writer, record);
  close_element (writer);
}

static void
write_gizmos (const Writer *writer, gboolean translatable)
{
  GB_BOARD_FOR_EACH (record, writer->board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL && record->id != GB_ID_OUTER_WALLS
        && gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) == translatable)
      write_record (writer, record);
  }
}

static void
write_outer_walls (const Writer *writer)
{
  const GbRecord *walls = gb_board_get (writer->board, GB_ID_OUTER_WALLS);
  g_autoptr (GbRecord) usual = gb_record_new (walls->schema);

  if (gb_record_compare (walls, usual) != 0)
    write_record (writer, walls);
}

static void
write_part (const Writer *writer, GbWirePart part, const char *text)
{
  write_attribute (writer, gb_wire_parts[part].key, text);
}

static void
open_key_wire (const Writer *writer, GbSource source)
{
  g_autofree char *key =
    writer->is_standard ? g_strdup_printf ("%u", source.key) : gb_key_to_string (source.key);

  open_element (writer, GB_TAG_KEY_WIRE);
  write_part (writer, GB_WIRE_KEY, key);
  write_part (writer, GB_WIRE_DIRECTION, gb_key_direction_to_string (source.event));
}

static void
open_gizmo_wire (const Writer *writer, GbSource source)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (writer->board, source.gizmo);

  open_element (writer, GB_TAG_GIZMO_WIRE);
  write_part (writer, GB_WIRE_SOURCE, gizmo->name);
  if (source.event != GB_EVENT_HIT)
    write_part (writer, GB_WIRE_EVENT, gb_gizmo_get_kind (gizmo)->events[source.event].key);
}

static void
write_wire (const Writer *writer, const GbWire *wire)
{
  const GbGizmo *target = gb_board_get_gizmo (writer->board, wire->target);

  if (gb_source_is_key (wire->source))
    open_key_wire (writer, wire->source);
  else
    open_gizmo_wire (writer, wire->source);
  write_part (writer, GB_WIRE_TARGET, target->name);
  if (wire->action != GB_ACTION_DEFAULT)
    write_part (writer, GB_WIRE_ACTION, gb_gizmo_get_kind (target)->actions[wire->action].key);
  write_properties (writer, &wire->record);
  close_element (writer);
}

static void
write_section (const Writer *writer, const char *tag, GbRecordType type)
{
  open_element (writer, tag);
  GB_BOARD_FOR_EACH (record, writer->board)
    if (record->schema->type == type)
      write_record (writer, record);
  close_element (writer);
}

static void
write_board (const Writer *writer)
{
  open_element (writer, gb_settings_schema.tag);
  if (!writer->is_standard)
    write_attribute (writer, "version", G_STRINGIFY (GB_FILE_VERSION));
  write_properties (writer, gb_board_get (writer->board, GB_ID_SETTINGS));
  write_outer_walls (writer);
  write_gizmos (writer, TRUE);

  open_element (writer, GB_TAG_GIZMOS);
  write_gizmos (writer, FALSE);
  close_element (writer);

  open_element (writer, GB_TAG_WIRES);
  GB_BOARD_FOR_EACH (record, writer->board)
    if (gb_record_as_wire (record) != NULL)
      write_wire (writer, gb_record_as_wire (record));
  close_element (writer);

  if (gb_board_get_counts (writer->board).checks > 0)
    write_section (writer, GB_TAG_CHECKS, GB_RECORD_CHECK);
  if (gb_board_get_counts (writer->board).resources > 0)
    write_section (writer, GB_TAG_RESOURCES, GB_RECORD_RESOURCE);
}

void
gb_write_xml (GString *out, const GbBoard *board, GbFormat format)
{
  g_autoptr (GString) value = g_string_new (NULL);
  xmlTextWriter *xml = xmlNewTextWriter (xmlOutputBufferCreateIO (append_bytes, NULL, out, NULL));
  Writer writer = { xml, value, board, .is_standard = format == GB_FORMAT_6170 };

  xmlTextWriterSetIndent (xml, TRUE);
  xmlTextWriterSetIndentString (xml, BAD_CAST "  ");
  xmlTextWriterStartDocument (xml, NULL, "UTF-8", NULL);
  write_board (&writer);
  xmlTextWriterEndDocument (xml);
  xmlFreeTextWriter (xml);
}
