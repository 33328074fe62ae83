/* One element a line, in the order of the board, so that two versions of a board diff well. */
#include "formats/classic.h"
#include "formats/vocabulary.h"
#include "formats/writers.h"
#include "model/limits.h"
#include "model/step.h"
#include "model/value.h"

typedef struct {
  GString *out;
  GString *value;
  const GbBoard *board;
  gboolean is_standard;

  /* The board, a section, a list, and its steps inside steps. */
  const char *open_tags[3 + GB_MAX_NESTING + 1];
  int depth;
  gboolean is_in_tag; /* the innermost element may still take attributes */
} Writer;

static void
start_line (Writer *writer, const char *start, const char *tag)
{
  for (int i = 0; i < writer->depth; i++)
    g_string_append_c (g_string_append_c (writer->out, ' '), ' ');
  g_string_append (g_string_append (writer->out, start), tag);
}

static void
open_element (Writer *writer, const char *tag)
{
  g_assert (writer->depth < (int) G_N_ELEMENTS (writer->open_tags));

  if (writer->is_in_tag)
    g_string_append (writer->out, ">\n");
  start_line (writer, "<", tag);
  writer->open_tags[writer->depth++] = tag;
  writer->is_in_tag = TRUE;
}

static void
close_element (Writer *writer)
{
  writer->depth--;
  if (!writer->is_in_tag)
    start_line (writer, "</", writer->open_tags[writer->depth]);
  g_string_append (writer->out, writer->is_in_tag ? "/>\n" : ">\n");
  writer->is_in_tag = FALSE;
}

/* GLib's escaping will not do: a parser would turn the tabs and line ends into spaces. libxml2's
 * writer doubles the time of a save. */
static void
write_attribute (Writer *writer, const char *key, const char *text)
{
  static const char *const escapes[G_MAXUINT8 + 1] = {
    ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;", ['"'] = "&quot;",
    ['&'] = "&amp;", ['<'] = "&lt;",   ['>'] = "&gt;",
  };
  GString *out = g_string_append (g_string_append_c (writer->out, ' '), key);

  g_string_append_c (g_string_append_c (out, '='), '"');
  for (const char *at = text; *at != '\0'; at++) {
    if (escapes[(guchar) *at] != NULL)
      g_string_append (out, escapes[(guchar) *at]);
    else
      g_string_append_c (out, *at);
  }
  g_string_append_c (out, '"');
}

/* Lent until the next call. */
static const char *
spell (Writer *writer, const GbRecord *record, const GbProperty *property)
{
  gb_value_append (g_string_truncate (writer->value, 0), record, property);
  return writer->value->str;
}

/* The standard's schema demands all of its attributes and forbids any other. Returns the
 * property that is the element's content, if any. */
static const GbProperty *
write_properties (Writer *writer, const GbRecord *record)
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
  return content;
}

static void
write_steps (Writer *writer, const GbSteps *steps)
{
  for (guint i = 0; i < steps->len; i++) {
    int next_depth = i + 1 < steps->len ? steps->at[i + 1]->depth : 0;

    open_element (writer, steps->at[i]->record.schema->tag);
    write_properties (writer, &steps->at[i]->record);
    for (int depth = steps->at[i]->depth; depth >= next_depth; depth--)
      close_element (writer);
  }
}

/* Data is the element's text, because many parsers refuse a very long attribute. */
static void
close_with_data (Writer *writer, const GbRecord *record, const GbProperty *property)
{
  gb_value_append (g_string_append_c (writer->out, '>'), record, property);
  g_string_append_printf (writer->out, "</%s>\n", writer->open_tags[--writer->depth]);
  writer->is_in_tag = FALSE;
}

static void
write_record (Writer *writer, const GbRecord *record)
{
  const GbProperty *content;

  open_element (writer, record->schema->tag);
  content = write_properties (writer, record);
  if (content != NULL && content->type == GB_VALUE_DATA) {
    close_with_data (writer, record, content);
    return;
  }
  if (content != NULL)
    write_steps (writer, gb_record_get_owned (record, content));
  close_element (writer);
}

static void
write_gizmos (Writer *writer, gboolean translatable)
{
  GbCounts counts = gb_board_get_counts (writer->board);
  guint n_left = translatable ? counts.balls : counts.gizmos;

  /* Balls usually come first, and then the count saves a walk through the whole board. */
  for (GbId id = GB_ID_FIRST_FREE; n_left > 0; id++) {
    const GbGizmo *gizmo = gb_board_get_gizmo (writer->board, id);

    if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) == translatable) {
      write_record (writer, &gizmo->record);
      n_left--;
    }
  }
}

static void
write_outer_walls (Writer *writer)
{
  const GbRecord *walls = gb_board_get (writer->board, GB_ID_OUTER_WALLS);
  g_autoptr (GbRecord) usual = gb_record_new (walls->schema);

  if (gb_record_compare (walls, usual) != 0)
    write_record (writer, walls);
}

static void
write_part (Writer *writer, GbWirePart part, const char *text)
{
  write_attribute (writer, gb_wire_parts[part].key, text);
}

static void
open_key_wire (Writer *writer, GbSource source)
{
  g_autofree char *key =
    writer->is_standard ? g_strdup_printf ("%u", source.key) : gb_key_to_string (source.key);

  open_element (writer, GB_TAG_KEY_WIRE);
  write_part (writer, GB_WIRE_KEY, key);
  write_part (writer, GB_WIRE_DIRECTION, gb_key_direction_to_string (source.event));
}

static void
open_gizmo_wire (Writer *writer, GbSource source)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (writer->board, source.gizmo);

  open_element (writer, GB_TAG_GIZMO_WIRE);
  write_part (writer, GB_WIRE_SOURCE, gizmo->name);
  if (source.event != GB_EVENT_HIT)
    write_part (writer, GB_WIRE_EVENT, gb_gizmo_get_kind (gizmo)->events[source.event].key);
}

static void
write_wire (Writer *writer, const GbWire *wire)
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
write_section (Writer *writer, const char *tag, GbRecordType type)
{
  open_element (writer, tag);
  GB_BOARD_FOR_EACH (record, writer->board)
    if (record->schema->type == type)
      write_record (writer, record);
  close_element (writer);
}

static void
write_board (Writer *writer)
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
  Writer writer = { out, value, board, .is_standard = format == GB_FORMAT_6170 };

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  write_board (&writer);
  close_element (&writer);
}
