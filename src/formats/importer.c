#include "formats/importer-private.h"
#include "kinds/kinds.h"
#include "model/check.h"
#include "model/limits.h"
#include "model/nesting.h"

#include <glib/gi18n.h>

static int
compare_in_any_case (gconstpointer a, gconstpointer b, gpointer unused)
{
  return g_ascii_strcasecmp (a, b);
}

GbImporter *
gb_importer_new (const char *file_name)
{
  GbImporter *importer = g_new0 (GbImporter, 1);

  gb_report_init (&importer->report, file_name);
  importer->board = gb_board_new_empty ();
  importer->names = gb_names_new ();
  importer->lines = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), GB_ID_FIRST_FREE);
  importer->referrers = g_array_new (FALSE, FALSE, sizeof (GbId));
  importer->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);
  importer->step_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  importer->ids_in_any_case = g_tree_new_full (compare_in_any_case, NULL, g_free, NULL);
  importer->wires = gb_wire_importer_new ();
  gb_names_add (importer->names, gb_board_get_gizmo (importer->board, GB_ID_OUTER_WALLS));
  return importer;
}

void
gb_importer_free (GbImporter *importer)
{
  gb_report_clear (&importer->report);
  gb_wire_importer_free (importer->wires);
  g_tree_unref (importer->ids_in_any_case);
  g_array_unref (importer->step_lines);
  g_ptr_array_unref (importer->steps);
  g_array_unref (importer->referrers);
  g_array_unref (importer->lines);
  gb_names_free (importer->names);
  g_clear_pointer (&importer->board, gb_board_free);
  g_free (importer);
}

/* A name is not needed, because one can be made up. */
static const GbProperty *
find_missing (const GbSchema *schema, GbPropertySet read)
{
  GB_SCHEMA_FOR_EACH (property, schema)
    if (property->required && property->offset != offsetof (GbGizmo, name)
        && !gb_property_set_has (read, schema, property))
      return property;
  return NULL;
}

static void
note_name (GbImporter *importer, const GbGizmo *gizmo)
{
  if (!gb_names_add (importer->names, gizmo) || gizmo->name[0] == '\0')
    importer->has_namesakes = TRUE;
}

void
gb_importer_add_record (GbImporter *importer, GbRecord *record)
{
  g_autoptr (GError) error = NULL;

  gb_board_add (importer->board, record);
  g_array_append_val (importer->lines, importer->report.line);
  if (!gb_board_check_limits (importer->board, &error))
    gb_report_fail (&importer->report, GB_ERROR_LIMIT, "%s", error->message);
}

const GbGizmo *
gb_importer_add_gizmo (GbImporter *importer, const GbKind *kind, const GbField *fields)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (kind);
  GbReading reading = gb_read_fields (&importer->report, &gizmo->record, fields);
  const GbProperty *missing = find_missing (&kind->schema, reading.given);

  if (missing != NULL) {
    gb_report_warn (&importer->report, _ ("Skipped “%s”, which needs a value for “%s”"),
                    gizmo->name[0] != '\0' ? gizmo->name : kind->schema.tag, missing->key);
    return NULL;
  }
  gb_importer_add_record (importer, &gizmo->record);
  note_name (importer, gizmo);
  if (reading.has_reference || gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST))
    g_array_append_val (importer->referrers, gizmo->record.id);
  return gb_board_get_gizmo (importer->board, gizmo->record.id);
}

const GbGizmo *
gb_importer_find_gizmo (GbImporter *importer, const char *name)
{
  const GbGizmo *gizmo = gb_names_find (importer->names, name);

  if (gizmo == NULL)
    gizmo = gb_importer_find_in_any_case (importer, name);
  if (gizmo == NULL)
    gb_report_warn (&importer->report, _ ("Skipped the line: no gizmo is named “%s”"), name);
  return gizmo;
}

void
gb_importer_remove_gizmo (GbImporter *importer, const GbGizmo *gizmo)
{
  if (gizmo->record.id == GB_ID_OUTER_WALLS) {
    gb_report_warn (&importer->report, _ ("The outer walls cannot be deleted"));
    return;
  }
  gb_names_remove (importer->names, gizmo);
  gb_board_put (importer->board, gizmo->record.id, NULL);
}

gboolean
gb_importer_change (GbImporter *importer, GbId id, const GbField *fields)
{
  GbRecord *record = gb_importer_get_record (importer, id);
  const GbGizmo *gizmo =
    gb_fields_find (fields, "name") != NULL ? gb_record_as_gizmo (record) : NULL;
  GbReading reading;

  if (gizmo != NULL)
    gb_names_remove (importer->names, gizmo);
  reading = gb_read_fields (&importer->report, record, fields);
  if (gizmo != NULL)
    note_name (importer, gizmo);
  if (reading.has_reference) {
    g_array_index (importer->lines, guint, id) = importer->report.line;
    g_array_append_val (importer->referrers, id);
  }
  return reading.given != 0;
}

const GbStep *
gb_importer_add_step (GbImporter *importer, GbStepType type, int depth, const GbField *fields)
{
  GbStep *step = gb_step_new (type, depth);
  g_autoptr (GError) error = NULL;

  gb_read_fields (&importer->report, &step->record, fields);
  if (!gb_nesting_check_step (step, importer->steps->len, &error))
    gb_report_fail (&importer->report, GB_ERROR_LIMIT, "%s", error->message);
  g_ptr_array_add (importer->steps, step);
  g_array_append_val (importer->step_lines, importer->report.line);
  return step;
}

void
gb_importer_end_steps (GbImporter *importer)
{
  GbId latest = gb_board_get_free_id (importer->board) - 1;
  GbActionList *list = (GbActionList *) gb_importer_get_record (importer, latest);

  gb_steps_free (list->steps);
  list->steps = gb_steps_new ((const GbStep **) importer->steps->pdata, importer->steps->len);
  g_ptr_array_set_size (importer->steps, 0);
}

void
gb_importer_add_resource (GbImporter *importer, GbResource *resource)
{
  if (g_bytes_get_size (resource->data) == 0) {
    gb_report_warn (&importer->report, _ ("Skipped the resource “%s”, which has no data"),
                    resource->name);
    return;
  }
  gb_importer_add_record (importer, &resource->record);
  if (!gb_names_add_resource (importer->names, resource) || resource->name[0] == '\0')
    importer->has_namesakes = TRUE;
}

void
gb_importer_add_check (GbImporter *importer, const GbField *fields)
{
  g_autoptr (GbCheck) check = gb_check_new ();

  gb_read_fields (&importer->report, &check->record, fields);
  gb_importer_add_record (importer, &check->record);
  g_array_append_val (importer->referrers, check->record.id);
}

static void
warn_of_stray_balls (GbImporter *importer)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (importer->board));
  guint n_unseen = gb_board_get_counts (importer->board).balls;

  /* Balls come first in a .gb, so this seldom visits the rest of a large board. */
  for (GbId id = GB_ID_FIRST_FREE; n_unseen > 0; id++) {
    const GbGizmo *gizmo = gb_board_get_gizmo (importer->board, id);

    if (gizmo == NULL || !gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
      continue;
    n_unseen--;
    gb_importer_go_to (importer, &gizmo->record);
    if (!gb_box_has (box, gizmo->position))
      gb_report_warn (&importer->report, _ ("“%s” is outside the board, and sits out the game"),
                      gizmo->name);
    else if (gb_vec_length (((const GbTranslatable *) gizmo)->velocity) > GB_MAX_SPEED
             && importer->format != GB_FORMAT_GB)
      gb_report_warn (&importer->report, _ ("“%s” is slowed to %g L/s when the game starts"),
                      gizmo->name, GB_MAX_SPEED);
  }
}

gboolean
gb_importer_settle (GbImporter *importer)
{
  if (importer->report.error == NULL && !importer->is_settled) {
    importer->is_settled = TRUE;
    if (importer->has_namesakes)
      gb_importer_give_names_to_first_holders (importer);
    gb_importer_finish_wires (importer);
    if (importer->has_namesakes)
      gb_importer_make_names_unique (importer);
    gb_importer_check_groups (importer);
  }
  return importer->report.error == NULL;
}

GbLoaded *
gb_importer_finish (GbImporter *importer, GError **error)
{
  GbReport *report = &importer->report;
  GbLoaded *loaded;

  if (!gb_importer_settle (importer)) {
    g_propagate_error (error, g_steal_pointer (&report->error));
    return NULL;
  }

  loaded = g_new (GbLoaded, 1);
  loaded->format = importer->format;
  loaded->may_overwrite =
    importer->format == GB_FORMAT_GB && report->warnings->len == 0 && !importer->has_comments;

  /* What these find is kept as it is, so it is no reason to protect the file. */
  gb_importer_warn_of_references (importer);
  warn_of_stray_balls (importer);
  loaded->warnings = gb_report_steal_warnings (report);
  loaded->board = g_steal_pointer (&importer->board);
  return loaded;
}
