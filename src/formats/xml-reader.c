/* Streams XML through libxml2's SAX2 interface, so that no tree is ever built. */
#include "formats/classic.h"
#include "formats/readers.h"
#include "formats/vocabulary.h"
#include "formats/xml-dialect.h"
#include "kinds/kinds.h"
#include "model/check.h"
#include "model/number.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define MAX_DEPTH 256
#define N_RECOLLECTIONS 251
#define SCHEMA_INSTANCE_URI "http://www.w3.org/2001/XMLSchema-instance"

/* What an open element may hold. */
typedef enum {
  HOLDS_BOARD,
  HOLDS_PARTS,
  HOLDS_STEPS,
  HOLDS_DATA,
  HOLDS_NOTHING,
  HOLDS_ANYTHING, /* it has been skipped, with one warning for all that is in it */
} Content;

/* libxml2 passes each attribute as five pointers. */
typedef struct {
  const xmlChar *name, *prefix, *uri, *value, *value_end;
} Attribute;

typedef struct {
  const char *tag;
  const GbKind *kind; /* NULL if the tag names none */
} Recollection;

typedef struct {
  GbImporter *importer;
  GbReport *report;
  xmlParserCtxt *parser;
  GbStream *stream;
  Content open[MAX_DEPTH + 1]; /* the document, then each open element */
  int depth;
  GbField fields[GB_MAX_FIELDS + 1]; /* of the element being read */
  GString *values;                   /* of those fields */
  xmlDict *prefixed_names;
  gboolean text_is_reported;
  int n_open_steps;
  GbResource *resource; /* whose element is open */
  guint resource_line;
  GString *resource_text;
  GArray *delays; /* see xml-dialect.h */
  Recollection recollections[N_RECOLLECTIONS];
} Reader;

static void
check_attributes (Reader *reader, int n_attributes, int n_namespaces)
{
  if (n_attributes > GB_MAX_FIELDS || n_namespaces > GB_MAX_FIELDS)
    gb_report_fail (reader->report, GB_ERROR_LIMIT, _ ("An element has at most %d attributes"),
                    GB_MAX_FIELDS);
}

static Content
get_content (const Reader *reader)
{
  return reader->open[reader->depth];
}

static void
update_line (Reader *reader)
{
  reader->report->line = (guint) xmlSAX2GetLineNumber (reader->parser);
}

static const char *
qualify (Reader *reader, const xmlChar *prefix, const xmlChar *name)
{
  return (const char *) (prefix != NULL ? xmlDictQLookup (reader->prefixed_names, prefix, name)
                                        : name);
}

/* libxml2 does not terminate values, so each is copied, into a buffer that every element reuses. */
static void
collect_fields (Reader *reader, const Attribute *attributes, int n_attributes)
{
  gsize size = 0;
  guint n_fields = 0;
  char *text;

  for (int i = 0; i < n_attributes; i++)
    size += (gsize) (attributes[i].value_end - attributes[i].value) + 1;
  if (size > reader->values->len)
    g_string_set_size (reader->values, size);
  text = reader->values->str;

  for (int i = 0; i < n_attributes; i++) {
    const Attribute *attribute = &attributes[i];
    gsize length = (gsize) (attribute->value_end - attribute->value);

    if (attribute->uri != NULL && g_str_equal (attribute->uri, SCHEMA_INSTANCE_URI))
      continue;
    reader->fields[n_fields++] = (GbField){
      qualify (reader, attribute->prefix, attribute->name),
      memcpy (text, attribute->value, length),
    };
    text[length] = '\0';
    text += length + 1;
  }
  reader->fields[n_fields] = (GbField){ 0 };
}

/* Files that people typed do not always keep to the case of the standard. */
static gboolean
is_tag (const char *tag, const char *standard)
{
  return g_ascii_strcasecmp (tag, standard) == 0;
}

static Content
read_board (Reader *reader, const char *tag)
{
  const char *version = gb_fields_take (reader->fields, "version");
  double number = 0;

  if (!is_tag (tag, gb_settings_schema.tag))
    gb_report_fail (reader->report, GB_ERROR_FILE,
                    _ ("This is not a board: it starts with <%s> and not with <board>"), tag);
  if (version != NULL && !(gb_number_parse (version, &number, NULL) && number == GB_FILE_VERSION))
    gb_report_fail (reader->report, GB_ERROR_FILE,
                    _ ("This board is in version %s of the format, and this program reads only "
                       "version %d: a newer Gizmoball may open it"),
                    version, GB_FILE_VERSION);
  reader->importer->format = version != NULL ? GB_FORMAT_GB : GB_FORMAT_6170;
  if (version == NULL)
    gb_dialect_take_gravity (reader->importer, reader->fields);
  gb_importer_change (reader->importer, GB_ID_SETTINGS, reader->fields);
  return HOLDS_PARTS;
}

static Content
skip_element (Reader *reader, const char *tag)
{
  gb_report_warn (reader->report, _ ("Skipped <%s>, which has no meaning here"), tag);
  return HOLDS_ANYTHING;
}

static Content
read_section (Reader *reader, const char *tag)
{
  gb_ignore_fields (reader->report, reader->fields, tag);
  return HOLDS_PARTS;
}

/* The index of the schema, or -1. */
static int
find_schema (const GbSchema *schemas, int n_schemas, const char *tag)
{
  for (int i = 0; i < n_schemas; i++)
    if (g_str_equal (schemas[i].tag, tag))
      return i;
  return -1;
}

static Content
read_step (Reader *reader, const char *tag)
{
  int type = find_schema (gb_step_schemas, GB_N_STEP_TYPES, tag);
  const GbStep *step;

  if (type < 0)
    return skip_element (reader, tag);
  step = gb_importer_add_step (reader->importer, (GbStepType) type, reader->n_open_steps,
                               reader->fields);
  if (!gb_step_holds_steps (step))
    return HOLDS_NOTHING;
  reader->n_open_steps++;
  return HOLDS_STEPS;
}

static void
end_steps (Reader *reader)
{
  if (reader->n_open_steps > 0)
    reader->n_open_steps--;
  else
    gb_importer_end_steps (reader->importer);
}

static Content
read_resource (Reader *reader, const char *tag)
{
  int type = find_schema (gb_resource_schemas, GB_N_RESOURCE_TYPES, tag);

  if (type < 0)
    return skip_element (reader, tag);
  reader->resource = (GbResource *) gb_record_new (&gb_resource_schemas[type]);
  reader->resource_line = reader->report->line;
  g_string_truncate (reader->resource_text, 0);
  gb_read_fields (reader->report, &reader->resource->record, reader->fields);
  return HOLDS_DATA;
}

static void
end_resource (Reader *reader)
{
  g_autoptr (GbRecord) record = (GbRecord *) g_steal_pointer (&reader->resource);
  const char *text = g_strchomp (reader->resource_text->str);

  reader->report->line = reader->resource_line;
  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (property->type == GB_VALUE_DATA && text[0] != '\0')
      gb_read_value (reader->report, record, property, text);
  gb_importer_add_resource (reader->importer, (GbResource *) record);
}

static Content
read_gizmo (Reader *reader, const GbKind *kind)
{
  GbImporter *importer = reader->importer;
  const char *delay = importer->format == GB_FORMAT_6170 && gb_classic_find (&kind->schema) != NULL
                        ? gb_fields_take (reader->fields, "delay")
                        : NULL;
  const GbGizmo *gizmo = gb_importer_add_gizmo (importer, kind, reader->fields);

  if (gizmo == NULL)
    return HOLDS_ANYTHING;
  if (delay != NULL)
    gb_dialect_note_delay (importer, reader->delays, gizmo->record.id, delay);
  return gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST) ? HOLDS_STEPS : HOLDS_NOTHING;
}

/* libxml2 keeps one copy of each tag, so most are known by their address. */
static const GbKind *
find_kind (Reader *reader, const char *tag)
{
  Recollection *slot = &reader->recollections[GPOINTER_TO_SIZE (tag) % N_RECOLLECTIONS];

  if (slot->tag != tag) {
    const GbClassic *classic = gb_classic_find_tag (tag);

    *slot = (Recollection){ tag, classic != NULL ? (const GbKind *) classic->schema
                                                 : gb_kinds_find (tag) };
  }
  return slot->kind;
}

/* Any part is welcome in any section, since its tag says what it is. */
static Content
read_part (Reader *reader, const char *tag)
{
  const GbKind *kind = find_kind (reader, tag);

  if (kind == &gb_kind_outer_walls)
    gb_importer_change (reader->importer, GB_ID_OUTER_WALLS, reader->fields);
  else if (kind != NULL)
    return read_gizmo (reader, kind);
  else if (is_tag (tag, GB_TAG_GIZMO_WIRE) || is_tag (tag, GB_TAG_KEY_WIRE))
    gb_importer_add_wire (reader->importer, reader->fields);
  else if (is_tag (tag, gb_check_schema.tag))
    gb_importer_add_check (reader->importer, reader->fields);
  else if (is_tag (tag, GB_TAG_GIZMOS) || is_tag (tag, GB_TAG_WIRES)
           || is_tag (tag, GB_TAG_RESOURCES) || is_tag (tag, GB_TAG_CHECKS))
    return read_section (reader, tag);
  else
    return read_resource (reader, tag);
  return HOLDS_NOTHING;
}

static Content
read_element (Reader *reader, const char *tag)
{
  switch (get_content (reader)) {
  case HOLDS_BOARD:
    return read_board (reader, tag);
  case HOLDS_PARTS:
    return read_part (reader, tag);
  case HOLDS_STEPS:
    return read_step (reader, tag);
  case HOLDS_DATA:
  case HOLDS_NOTHING:
    return skip_element (reader, tag);
  case HOLDS_ANYTHING:
    break;
  }
  return HOLDS_ANYTHING;
}

static void
on_element_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                  int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                  const xmlChar **attributes)
{
  Reader *reader = data;

  update_line (reader);
  check_attributes (reader, n_attributes, n_namespaces);
  if (reader->depth == MAX_DEPTH)
    gb_report_fail (reader->report, GB_ERROR_LIMIT, _ ("Elements nest at most %d deep"), MAX_DEPTH);
  if (reader->report->error == NULL) {
    collect_fields (reader, (const Attribute *) attributes, n_attributes);
    reader->open[reader->depth + 1] = read_element (reader, qualify (reader, prefix, name));
    reader->depth++;
  }
  reader->text_is_reported = FALSE;
  if (reader->report->error != NULL)
    xmlStopParser (reader->parser);
}

static void
on_element_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *reader = data;

  if (reader->report->error != NULL)
    return;
  if (get_content (reader) == HOLDS_STEPS)
    end_steps (reader);
  else if (get_content (reader) == HOLDS_DATA)
    end_resource (reader);
  reader->depth--;
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *reader = data;
  int n_blanks = 0;

  if (get_content (reader) == HOLDS_DATA) {
    g_string_append_len (reader->resource_text, (const char *) text, length);
    return;
  }
  while (n_blanks < length && g_ascii_isspace (text[n_blanks]))
    n_blanks++;
  if (n_blanks == length || reader->text_is_reported || get_content (reader) == HOLDS_ANYTHING)
    return;

  /* The parser is at the end of the text. */
  update_line (reader);
  for (int i = n_blanks; i < length; i++)
    reader->report->line -= text[i] == '\n';
  gb_report_warn (reader->report, _ ("Ignored text between elements"));
  reader->text_is_reported = TRUE;
}

static void
on_comment (void *data, const xmlChar *text)
{
  ((Reader *) data)->importer->has_comments = TRUE;
}

/* Without a DTD there are no entities to expand and nothing outside the file to fetch. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *reader = data;

  update_line (reader);
  gb_report_fail (reader->report, GB_ERROR_LIMIT,
                  _ ("A board may not have a DTD or entities: remove <!DOCTYPE>"));
  xmlStopParser (reader->parser);
}

static void
on_error (void *data, const xmlError *error)
{
  Reader *reader = data;

  update_line (reader);
  if (error->level == XML_ERR_FATAL)
    gb_report_fail (reader->report, GB_ERROR_SYNTAX, _ ("Malformed XML: %s"), error->message);
  else
    gb_report_warn (reader->report, "%s", error->message);
}

static int
supply_bytes (void *data, char *buffer, int capacity)
{
  Reader *reader = data;

  gb_report_progress (reader->report, reader->stream->n_bytes_read);

#if LIBXML_VERSION < 21200
  /* These versions compare each attribute of a tag with every other before we hear of the tag. The
   * room that they keep is five pointers for each, and at most doubles. */
  update_line (reader);
  check_attributes (reader, reader->parser->maxatts / 5 / 4, reader->parser->nsNr / 2);
#endif

  /* Left to itself, the parser would go on past a fault to look for more. */
  if (reader->report->error != NULL)
    return 0;
  return (int) gb_stream_read (reader->stream, buffer, (gsize) capacity);
}

void
gb_read_xml (GbImporter *importer, GbStream *stream)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autoptr (GString) resource_text = g_string_new (NULL);
  g_autoptr (GArray) delays = g_array_new (FALSE, TRUE, sizeof (double));
  Reader reader = {
    .importer = importer,
    .report = &importer->report,
    .stream = stream,
    .open = { HOLDS_BOARD },
    .values = values,
    .resource_text = resource_text,
    .delays = delays,
  };
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_element_start,
    .endElementNs = on_element_end,
    .characters = on_text,
    .comment = on_comment,
    .internalSubset = on_doctype,
    .serror = (xmlStructuredErrorFunc) on_error, /* whose error is const only from libxml2 2.12 */
  };

  xmlInitParser ();
  reader.prefixed_names = xmlDictCreate ();
  /* Faults of encoding bypass the parser's handler, and would be printed. This is per thread. */
  xmlSetStructuredErrorFunc (&reader, handler.serror);
  reader.parser =
    xmlCreateIOParserCtxt (&handler, &reader, supply_bytes, NULL, &reader, XML_CHAR_ENCODING_NONE);

  /* NOENT makes “&amp;” arrive as “&”. HUGE leaves the limits to us: a check’s inputs can be long.
   */
  xmlCtxtUseOptions (reader.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  if (xmlParseDocument (reader.parser) != 0)
    gb_report_fail (reader.report, GB_ERROR_SYNTAX, _ ("Malformed XML"));
  gb_record_unref ((GbRecord *) reader.resource);
  xmlFreeParserCtxt (reader.parser);
  xmlDictFree (reader.prefixed_names);
  xmlSetStructuredErrorFunc (NULL, NULL);
  if (delays->len > 0 && gb_importer_settle (importer))
    gb_dialect_delay_wires (importer, delays);
}
