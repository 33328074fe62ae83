/* One element a line, in the order of the board, so that two versions of a board diff well. */
#include "formats/classic.h"
#include "formats/vocabulary.h"
#include "formats/writers.h"
#include "model/value.h"

typedef struct {
  GString *out;
  const GbBoard *board;
  gboolean is_standard;
} Writer;

/* GLib's escaping leaves tabs and line ends as they are, which XML then reads as spaces. */
static void
append_escaped (GString *out, const char *text)
{
  static const char specials[] = "&<>\"\t\n";
  static const char *const escapes[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&#9;", "&#10;" };

  for (;; text++) {
    gsize n_plain = strcspn (text, specials);

    g_string_append_len (out, text, (gssize) n_plain);
    text += n_plain;
    if (*text == '\0')
      return;
    g_string_append (out, escapes[strchr (specials, *text) - specials]);
  }
}

static void
open_attribute (GString *out, const char *key)
{
  g_string_append (g_string_append (g_string_append_c (out, ' '), key), "=\"");
}

static void
append_property (GString *out, const GbRecord *record, const GbProperty *property)
{
  open_attribute (out, property->key);
  if (property->type == GB_VALUE_TEXT)
    append_escaped (out, gb_record_get_owned (record, property));
  else
    gb_value_append (out, record, property);
  g_string_append_c (out, '"');
}

/* The standard's schema demands all of its attributes and forbids any other. */
static void
append_properties (const Writer *writer, const GbRecord *record)
{
  const GbClassic *classic = writer->is_standard ? gb_classic_find (record->schema) : NULL;

  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (classic != NULL ? g_strv_contains (classic->keys, property->key)
                        : property->required || !gb_value_is_default (record, property))
      append_property (writer->out, record, property);
}

static void
write_gizmo (const Writer *writer, const char *indent, const GbRecord *record)
{
  g_string_append (g_string_append_c (g_string_append (writer->out, indent), '<'),
                   record->schema->tag);
  append_properties (writer, record);
  g_string_append (writer->out, "/>\n");
}

static void
write_gizmos (const Writer *writer, const char *indent, gboolean translatable)
{
  GB_BOARD_FOR_EACH (record, writer->board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL && record->id != GB_ID_OUTER_WALLS
        && gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) == translatable)
      write_gizmo (writer, indent, record);
  }
}

static void
write_outer_walls (const Writer *writer)
{
  const GbRecord *walls = gb_board_get (writer->board, GB_ID_OUTER_WALLS);
  g_autoptr (GbRecord) usual = gb_record_new (walls->schema);

  if (gb_record_compare (walls, usual) != 0)
    write_gizmo (writer, "  ", walls);
}

static void
append_part (GString *out, GbWirePart part, const char *text)
{
  open_attribute (out, gb_wire_parts[part].key);
  append_escaped (out, text);
  g_string_append_c (out, '"');
}

static void
open_key_wire (const Writer *writer, GbSource source)
{
  g_autofree char *key =
    writer->is_standard ? g_strdup_printf ("%u", source.key) : gb_key_to_string (source.key);

  g_string_append (writer->out, "    <" GB_TAG_KEY_WIRE);
  append_part (writer->out, GB_WIRE_KEY, key);
  append_part (writer->out, GB_WIRE_DIRECTION, gb_key_direction_to_string (source.event));
}

static void
open_gizmo_wire (const Writer *writer, GbSource source)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (writer->board, source.gizmo);

  g_string_append (writer->out, "    <" GB_TAG_GIZMO_WIRE);
  append_part (writer->out, GB_WIRE_SOURCE, gizmo->name);
  if (source.event != GB_EVENT_HIT)
    append_part (writer->out, GB_WIRE_EVENT, gb_gizmo_get_kind (gizmo)->events[source.event].key);
}

static void
write_wire (const Writer *writer, const GbWire *wire)
{
  const GbGizmo *target = gb_board_get_gizmo (writer->board, wire->target);

  if (gb_source_is_key (wire->source))
    open_key_wire (writer, wire->source);
  else
    open_gizmo_wire (writer, wire->source);
  append_part (writer->out, GB_WIRE_TARGET, target->name);
  if (wire->action != GB_ACTION_DEFAULT)
    append_part (writer->out, GB_WIRE_ACTION,
                 gb_gizmo_get_kind (target)->actions[wire->action].key);
  g_string_append (writer->out, "/>\n");
}

void
gb_write_xml (GString *out, const GbBoard *board, GbFormat format)
{
  Writer writer = { out, board, .is_standard = format == GB_FORMAT_6170 };

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<board");
  if (!writer.is_standard)
    g_string_append_printf (out, " version=\"%d\"", GB_FILE_VERSION);
  append_properties (&writer, gb_board_get (board, GB_ID_SETTINGS));
  g_string_append (out, ">\n");

  write_outer_walls (&writer);
  write_gizmos (&writer, "  ", TRUE);
  g_string_append (out, "  <" GB_TAG_GIZMOS ">\n");
  write_gizmos (&writer, "    ", FALSE);
  g_string_append (out, "  </" GB_TAG_GIZMOS ">\n  <" GB_TAG_WIRES ">\n");
  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_wire (record) != NULL)
      write_wire (&writer, gb_record_as_wire (record));
  g_string_append (out, "  </" GB_TAG_WIRES ">\n</board>\n");
}
