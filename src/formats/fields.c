#include "formats/fields.h"

#include "model/limits.h"
#include "model/number.h"
#include "model/value.h"

#include <glib/gi18n.h>

static const GbField *
find_field (const GbField *fields, const char *key)
{
  for (const GbField *field = fields; field->key != NULL; field++)
    if (g_ascii_strcasecmp (field->key, key) == 0)
      return field;
  return NULL;
}

const char *
gb_fields_find (const GbField *fields, const char *key)
{
  const GbField *field = find_field (fields, key);

  return field != NULL ? field->text : NULL;
}

const char *
gb_fields_take (GbField *fields, const char *key)
{
  GbField *field = (GbField *) find_field (fields, key);
  const char *text = field != NULL ? field->text : NULL;

  for (; field != NULL && field->key != NULL; field++)
    field[0] = field[1];
  return text;
}

static void
ignore_field (GbReport *report, const GbField *field, const char *tag)
{
  gb_report_warn (report, _ ("Ignored “%s”, which “%s” does not have"), field->key, tag);
}

void
gb_ignore_fields (GbReport *report, const GbField *fields, const char *tag)
{
  for (const GbField *field = fields; field->key != NULL; field++)
    ignore_field (report, field, tag);
}

static const GbProperty *
find_property (const GbSchema *schema, const char *key)
{
  const GbProperty *exact = gb_schema_find (schema, key);

  if (exact != NULL)
    return exact;
  GB_SCHEMA_FOR_EACH (property, schema)
    if (g_ascii_strcasecmp (property->key, key) == 0)
      return property;
  return NULL;
}

/* Clamping the size of a board would cut part of it off. */
static gboolean
is_oversize_board (const GbRecord *record, const GbProperty *property, const char *text)
{
  double side = 0;

  return record->schema == &gb_settings_schema && property->section == GB_SECTION_PLACE
         && gb_number_parse (text, &side, NULL) && side > GB_MAX_BOARD_SIDE;
}

gboolean
gb_read_value (GbReport *report, GbRecord *record, const GbProperty *property, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *nearest = NULL;

  if (gb_value_parse (record, property, text, &error))
    return TRUE;
  if (!g_error_matches (error, GB_ERROR, GB_ERROR_RANGE)) {
    gb_report_warn (report, _ ("Could not read “%s”: %s"), property->key, error->message);
    return FALSE;
  }
  if (is_oversize_board (record, property, text))
    gb_report_fail (report, GB_ERROR_LIMIT, _ ("A board measures at most %d × %d L"),
                    GB_MAX_BOARD_SIDE, GB_MAX_BOARD_SIDE);
  nearest = gb_value_to_string (record, property);
  /* Translators: an attribute, its old and new values, and a sentence that says why. */
  gb_report_warn (report, _ ("Changed “%s” from %s to %s: %s"), property->key, text, nearest,
                  error->message);
  return TRUE;
}

GbReading
gb_read_fields (GbReport *report, GbRecord *record, const GbField *fields)
{
  const GbSchema *schema = record->schema;
  GbReading reading = { 0 };

  for (const GbField *field = fields; field->key != NULL; field++) {
    const GbProperty *property = find_property (schema, field->key);

    if (property == NULL) {
      ignore_field (report, field, schema->tag);
    } else if (gb_property_set_has (reading.given, schema, property)) {
      gb_report_warn (report, _ ("Ignored a second value for “%s”"), property->key);
    } else if (gb_read_value (report, record, property, field->text)) {
      reading.given |= (GbPropertySet) 1 << (property - schema->properties);
      reading.has_reference |= property->type == GB_VALUE_REFERENCE;
    }
  }
  return reading;
}
