#include "formats/fields.h"

#include "model/limits.h"
#include "model/number.h"
#include "model/value.h"

#include <glib/gi18n.h>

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
  if (error->code != GB_ERROR_RANGE) {
    gb_report_warn (report, _ ("Could not read “%s”: %s"), property->key, error->message);
    return FALSE;
  }
  if (is_oversize_board (record, property, text))
    gb_report_fail (report, GB_ERROR_LIMIT, _ ("A board measures at most %d × %d L"),
                    GB_MAX_BOARD_SIDE, GB_MAX_BOARD_SIDE);
  nearest = gb_value_to_string (record, property);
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
    const GbProperty *property = gb_schema_find (schema, field->key);

    if (property == NULL) {
      gb_report_warn (report, _ ("Ignored “%s”, which “%s” does not have"), field->key,
                      schema->tag);
    } else if (gb_read_value (report, record, property, field->text)) {
      reading.given |= (GbPropertySet) 1 << (property - schema->properties);
      reading.has_reference |= property->type == GB_VALUE_REFERENCE;
    }
  }
  return reading;
}
