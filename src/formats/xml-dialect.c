#include "formats/xml-dialect.h"

#include "model/limits.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define MILLISECONDS_PER_SECOND 1000

static gboolean
take_number (GbReport *report, const char *key, const char *text, double *number)
{
  g_autoptr (GError) error = NULL;
  double read = 0;

  if (text != NULL && gb_number_parse (text, &read, &error))
    *number = read;
  else if (text != NULL)
    gb_report_warn (report, _ ("Could not read “%s”: %s"), key, error->message);
  return text != NULL && error == NULL;
}

/* Rounded, so that every machine's mathematics library gives the same board. */
static char *
spell_roughly (double number)
{
  return gb_number_to_string (round (number * 1e6) / 1e6);
}

void
gb_dialect_take_gravity (GbImporter *importer, GbField *fields)
{
  GbReport *report = &importer->report;
  GbVec pull = gb_settings_get_gravity (gb_board_get_settings (importer->board));
  gboolean has_x = take_number (report, "xGravity", gb_fields_take (fields, "xGravity"), &pull.x);
  gboolean has_y = take_number (report, "yGravity", gb_fields_take (fields, "yGravity"), &pull.y);
  g_autofree char *strength = spell_roughly (hypot (pull.x, pull.y));
  g_autofree char *degrees = spell_roughly (atan2 (0 - pull.x, pull.y) * 180 / G_PI);

  if (!has_x && !has_y)
    return;
  gb_report_warn (report, _ ("Read “xGravity” and “yGravity” as a gravity of %s at %s°"), strength,
                  degrees);
  gb_importer_change (importer, GB_ID_SETTINGS,
                      (GbField[]){ { "gravity", strength }, { "gravityAngle", degrees }, { 0 } });
}

void
gb_dialect_note_delay (GbImporter *importer, GArray *delays, GbId gizmo, const char *text)
{
  double milliseconds = 0;
  g_autofree char *seconds = NULL;

  if (!take_number (&importer->report, "delay", text, &milliseconds) || milliseconds == 0)
    return;
  milliseconds = CLAMP (milliseconds, 0, GB_MAX_SECONDS * MILLISECONDS_PER_SECOND);
  g_array_index (g_array_set_size (delays, gizmo + 1), double, gizmo) = milliseconds;
  seconds = gb_number_to_string (milliseconds / MILLISECONDS_PER_SECOND);
  gb_report_warn (&importer->report,
                  _ ("Read “delay” as milliseconds: the wires to this gizmo wait %s s"), seconds);
}

void
gb_dialect_delay_wires (GbImporter *importer, const GArray *delays)
{
  GB_BOARD_FOR_EACH (record, importer->board) {
    const GbWire *wire = gb_record_as_wire (record);

    if (wire != NULL && wire->target < delays->len && wire->delay_seconds == 0)
      ((GbWire *) gb_importer_get_record (importer, record->id))->delay_seconds =
        g_array_index (delays, double, wire->target) / MILLISECONDS_PER_SECOND;
  }
}
