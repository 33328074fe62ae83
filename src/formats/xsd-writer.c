/* The schema of a .gb as the writer orders it. Its words are a document's and stay untranslated. */
#include "formats/vocabulary.h"
#include "formats/writers.h"
#include "kinds/kinds.h"
#include "model/check.h"
#include "model/limits.h"
#include "model/number.h"
#include "model/resource.h"
#include "model/step.h"
#include "model/value.h"

#define ANY_NUMBER_OF " minOccurs=\"0\" maxOccurs=\"unbounded\""

typedef struct {
  GString *out;
  int depth;
} Writer;

/* Escapes the arguments, and indents the line by the tags that are open. */
G_GNUC_PRINTF (2, 3)
static void
put (Writer *writer, const char *format, ...)
{
  g_autofree char *line = NULL;
  gboolean closes = g_str_has_prefix (format, "</");
  va_list arguments;

  va_start (arguments, format);
  line = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  writer->depth -= closes;
  g_string_append_printf (writer->out, "%*s%s\n", 2 * writer->depth, "", line);
  writer->depth += strchr (format, '/') == NULL;
}

static void
put_help (Writer *writer, const char *help)
{
  put (writer, "<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>", help);
}

static void
open_restriction (Writer *writer, const char *base)
{
  put (writer, "<xs:simpleType>");
  put (writer, "<xs:restriction base=\"%s\">", base);
}

static void
close_restriction (Writer *writer)
{
  put (writer, "</xs:restriction>");
  put (writer, "</xs:simpleType>");
}

static void
put_range (Writer *writer, const GbProperty *property)
{
  g_autofree char *min = gb_number_to_string (property->min);
  g_autofree char *max = gb_number_to_string (property->max);

  open_restriction (writer, property->type == GB_VALUE_WHOLE ? "xs:integer" : "xs:double");
  put (writer, "<xs:minInclusive value=\"%s\"/>", min);
  put (writer, "<xs:maxInclusive value=\"%s\"/>", max);
  close_restriction (writer);
}

static void
put_choices (Writer *writer, const GbTerm *terms)
{
  open_restriction (writer, "xs:string");
  for (const GbTerm *term = terms; term->key != NULL; term++)
    put (writer, "<xs:enumeration value=\"%s\"/>", term->key);
  close_restriction (writer);
}

static void
put_named_types (Writer *writer)
{
  static const char *const patterns[][2] = {
    { "colour", "theme|#[0-9a-fA-F]{6}" },
    { "direction", "down|up" },
    { "inputs", "\\s*([^\\s:]+:[^\\s:]+:[^\\s:]+(\\s+[^\\s:]+:[^\\s:]+:[^\\s:]+)*\\s*)?" },
    { "key", "[0-9A-Za-z]+" },
    { "points", "[0-9eE.+\\-\\s]+(,[0-9eE.+\\-\\s]+)+" },
    { "switch", "false|true" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    put (writer, "<xs:simpleType name=\"%s\">", patterns[i][0]);
    put (writer, "<xs:restriction base=\"xs:string\"><xs:pattern value=\"%s\"/></xs:restriction>",
         patterns[i][1]);
    put (writer, "</xs:simpleType>");
  }
  put (writer, "<xs:simpleType name=\"text\">");
  put (writer, "<xs:restriction base=\"xs:string\"><xs:maxLength value=\"%d\"/></xs:restriction>",
       GB_MAX_TEXT_CHARACTERS);
  put (writer, "</xs:simpleType>");
}

static void
put_type (Writer *writer, const GbProperty *property)
{
  static const char *const names[] = {
    [GB_VALUE_SWITCH] = "switch", [GB_VALUE_COLOUR] = "colour",  [GB_VALUE_KEY] = "key",
    [GB_VALUE_TEXT] = "text",     [GB_VALUE_REFERENCE] = "text", [GB_VALUE_PATH] = "points",
    [GB_VALUE_INPUTS] = "inputs",
  };

  if (gb_property_is_number (property))
    put_range (writer, property);
  else if (property->type == GB_VALUE_CHOICE)
    put_choices (writer, property->choices);
  else
    put (writer, "<xs:simpleType><xs:restriction base=\"%s\"/></xs:simpleType>",
         names[property->type]);
}

static void
put_attributes (Writer *writer, const GbSchema *schema)
{
  g_autoptr (GbRecord) usual = gb_record_new (schema);

  GB_SCHEMA_FOR_EACH (property, schema) {
    g_autofree char *initial = gb_value_to_string (usual, property);

    if (property->type == GB_VALUE_STEPS || property->type == GB_VALUE_DATA)
      continue;
    if (property->required)
      put (writer, "<xs:attribute name=\"%s\" use=\"required\">", property->key);
    else
      put (writer, "<xs:attribute name=\"%s\" default=\"%s\">", property->key, initial);
    put_help (writer, property->help);
    put_type (writer, property);
    put (writer, "</xs:attribute>");
  }
}

static void
open_element (Writer *writer, const char *tag, const char *help)
{
  put (writer, "<xs:element name=\"%s\">", tag);
  put_help (writer, help);
  put (writer, "<xs:complexType>");
}

static void
close_element (Writer *writer)
{
  put (writer, "</xs:complexType>");
  put (writer, "</xs:element>");
}

static void
put_record (Writer *writer, const GbSchema *schema, gboolean holds_steps)
{
  open_element (writer, schema->tag, schema->help);
  if (holds_steps)
    put (writer, "<xs:group ref=\"step\"" ANY_NUMBER_OF "/>");
  put_attributes (writer, schema);
  close_element (writer);
}

static void
put_steps (Writer *writer)
{
  for (GbStepType type = 0; type < GB_N_STEP_TYPES; type++) {
    g_autoptr (GbRecord) step = (GbRecord *) gb_step_new (type, 0);

    put_record (writer, step->schema, gb_step_holds_steps ((GbStep *) step));
  }
}

static void
put_kinds (Writer *writer, gboolean translatable)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    if (*kind != &gb_kind_outer_walls
        && (((*kind)->traits & GB_TRAIT_TRANSLATABLE) != 0) == translatable)
      put_record (writer, &(*kind)->schema, ((*kind)->traits & GB_TRAIT_ACTION_LIST) != 0);
}

static void
put_fixed_kinds (Writer *writer)
{
  put_kinds (writer, FALSE);
}

static void
put_required_part (Writer *writer, GbWirePart part, const char *type)
{
  put (writer, "<xs:attribute name=\"%s\" type=\"%s\" use=\"required\"/>", gb_wire_parts[part].key,
       type);
}

/* Which gizmo has which event or action is more than a schema can say. */
static void
put_terms_of_all_kinds (Writer *writer, GbWirePart part)
{
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GbTerm));

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (const GbTerm *term = part == GB_WIRE_EVENT ? (*kind)->events : (*kind)->actions;
         term->key != NULL; term++)
      if (gb_terms_find ((const GbTerm *) all->data, term->key) < 0)
        g_array_append_val (all, *term);
  put (writer, "<xs:attribute name=\"%s\">", gb_wire_parts[part].key);
  put_choices (writer, (const GbTerm *) all->data);
  put (writer, "</xs:attribute>");
}

static void
close_wire (Writer *writer, const GbSchema *schema)
{
  put_required_part (writer, GB_WIRE_TARGET, "text");
  put_terms_of_all_kinds (writer, GB_WIRE_ACTION);
  put_attributes (writer, schema);
  close_element (writer);
}

static void
put_wires (Writer *writer)
{
  g_autoptr (GbWire) wire = gb_wire_new ((GbSource){ 0 }, GB_ID_NONE, GB_ACTION_DEFAULT);
  const GbSchema *schema = wire->record.schema;

  open_element (writer, GB_TAG_GIZMO_WIRE, schema->help);
  put_required_part (writer, GB_WIRE_SOURCE, "text");
  put_terms_of_all_kinds (writer, GB_WIRE_EVENT);
  close_wire (writer, schema);

  open_element (writer, GB_TAG_KEY_WIRE, "Runs an action whenever a key goes down or up");
  put_required_part (writer, GB_WIRE_KEY, "key");
  put_required_part (writer, GB_WIRE_DIRECTION, "direction");
  close_wire (writer, schema);
}

static void
put_check (Writer *writer)
{
  put_record (writer, &gb_check_schema, FALSE);
}

static void
put_resources (Writer *writer)
{
  for (GbResourceType type = 0; type < GB_N_RESOURCE_TYPES; type++) {
    const GbSchema *schema = &gb_resource_schemas[type];

    open_element (writer, schema->tag, schema->help);
    put (writer, "<xs:simpleContent>");
    put (writer, "<xs:extension base=\"xs:base64Binary\">");
    put_attributes (writer, schema);
    put (writer, "</xs:extension>");
    put (writer, "</xs:simpleContent>");
    close_element (writer);
  }
}

static void
put_section (Writer *writer, const char *tag, int min_occurs, void (*put_members) (Writer *writer))
{
  put (writer, "<xs:element name=\"%s\" minOccurs=\"%d\">", tag, min_occurs);
  put (writer, "<xs:complexType>");
  put (writer, "<xs:choice" ANY_NUMBER_OF ">");
  put_members (writer);
  put (writer, "</xs:choice>");
  close_element (writer);
}

static void
put_unique_names (Writer *writer, const char *name, const char *holders)
{
  put (writer,
       "<xs:unique name=\"%s\"><xs:selector xpath=\"%s\"/><xs:field xpath=\"@name\"/>"
       "</xs:unique>",
       name, holders);
}

static void
put_board (Writer *writer)
{
  open_element (writer, gb_settings_schema.tag, gb_settings_schema.help);
  put (writer, "<xs:sequence>");
  put (writer, "<xs:sequence minOccurs=\"0\">");
  put_record (writer, &gb_kind_outer_walls.schema, FALSE);
  put (writer, "</xs:sequence>");
  put (writer, "<xs:choice" ANY_NUMBER_OF ">");
  put_kinds (writer, TRUE);
  put (writer, "</xs:choice>");
  put_section (writer, GB_TAG_GIZMOS, 1, put_fixed_kinds);
  put_section (writer, GB_TAG_WIRES, 1, put_wires);
  put_section (writer, GB_TAG_CHECKS, 0, put_check);
  put_section (writer, GB_TAG_RESOURCES, 0, put_resources);
  put (writer, "</xs:sequence>");
  put (writer, "<xs:attribute name=\"version\" type=\"xs:integer\" fixed=\"%d\"/>",
       GB_FILE_VERSION);
  put_attributes (writer, &gb_settings_schema);
  put (writer, "</xs:complexType>");
  put_unique_names (writer, "gizmoName", "*|" GB_TAG_GIZMOS "/*");
  put_unique_names (writer, "resourceName", GB_TAG_RESOURCES "/*");
  put (writer, "</xs:element>");
}

void
gb_write_xsd (GString *out)
{
  Writer writer = { out };

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  put (&writer, "<xs:schema xmlns:xs=\"%s\">", "http://www.w3.org/2001/XMLSchema");
  put_board (&writer);
  put (&writer, "<xs:group name=\"step\">");
  put (&writer, "<xs:choice>");
  put_steps (&writer);
  put (&writer, "</xs:choice>");
  put (&writer, "</xs:group>");
  put_named_types (&writer);
  put (&writer, "</xs:schema>");
}
