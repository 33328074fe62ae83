/* A name may be used before it is given, so references are judged once the whole file is read. */
#include "formats/importer-private.h"
#include "model/nesting.h"
#include "model/referents.h"

#include <glib/gi18n.h>

/* Also goes to its line. NULL if a later line has deleted it. */
static GbRecord *
visit_referrer (GbImporter *importer, guint index)
{
  GbRecord *record =
    gb_importer_get_record (importer, g_array_index (importer->referrers, GbId, index));

  if (record != NULL)
    gb_importer_go_to (importer, record);
  return record;
}

static GbGizmo *
visit_group (GbImporter *importer, guint index)
{
  GbGizmo *gizmo = (GbGizmo *) gb_record_as_gizmo (visit_referrer (importer, index));

  return gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP) ? gizmo : NULL;
}

void
gb_importer_check_groups (GbImporter *importer)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < importer->referrers->len; i++) {
    GbGizmo *group = visit_group (importer, i);

    if (group != NULL && gb_nesting_is_cycle (group, importer->names)) {
      gb_report_warn (&importer->report,
                      _ ("“%s” would be inside itself, and is taken out of “%s”"), group->name,
                      group->group);
      g_clear_pointer (&group->group, g_free);
    }
  }
  for (guint i = 0; i < importer->referrers->len && error == NULL; i++) {
    const GbGizmo *group = visit_group (importer, i);

    if (group != NULL && !gb_nesting_check_groups (group, importer->names, &error))
      gb_report_fail (&importer->report, GB_ERROR_LIMIT, "%s", error->message);
  }
}

static void
warn_of_properties (GbImporter *importer, const GbRecord *record)
{
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    g_autoptr (GError) error = NULL;

    if (property->type == GB_VALUE_REFERENCE
        && !gb_reference_check (record, property, importer->names, &error))
      gb_report_warn (&importer->report, _ ("“%s” has no effect: %s"), property->key,
                      error->message);
  }
}

static void
warn_of_step (GbImporter *importer, const GbStep *step, const GbActionList *list)
{
  g_autoptr (GError) error = NULL;

  if (!gb_step_check (step, list, importer->names, &error))
    gb_report_warn (&importer->report, _ ("This step has no effect: %s"), error->message);
}

static void
warn_of_check (GbImporter *importer, const GbCheck *check)
{
  g_autoptr (GError) error = NULL;
  GbSource source;

  if (!gb_check_find_source (check, importer->names, &source, &error))
    gb_report_warn (&importer->report, _ ("This check cannot pass: %s"), error->message);
}

void
gb_importer_warn_of_references (GbImporter *importer)
{
  guint n_steps_seen = 0;

  for (guint i = 0; i < importer->referrers->len; i++) {
    const GbRecord *record = visit_referrer (importer, i);
    const GbActionList *list = gb_record_as_action_list (record);

    if (gb_record_as_check (record) != NULL)
      warn_of_check (importer, gb_record_as_check (record));
    else if (record != NULL)
      warn_of_properties (importer, record);
    for (guint step = 0; list != NULL && step < list->steps->len; step++) {
      importer->report.line = g_array_index (importer->step_lines, guint, n_steps_seen++);
      warn_of_step (importer, list->steps->at[step], list);
    }
  }
}
