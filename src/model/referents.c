#include "model/referents.h"

#include "model/error.h"

#include <glib/gi18n.h>

static gboolean
check_name (const char *name, const GbProperty *property, const GbNames *names, GError **error)
{
  gboolean is_resource = property->referent == GB_REFERENT_RESOURCE;
  const GbRecord *found = gb_names_find_record (names, property->referent, name);

  if (found == NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_NAME,
                 is_resource ? _ ("No resource is named “%s”") : _ ("No gizmo is named “%s”"),
                 name);
  else if (property->referent_tag != NULL
           && !g_str_equal (found->schema->tag, property->referent_tag))
    /* Translators: a name, then two tags such as "sound" and "image". */
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("“%s” is of the kind “%s”, not “%s”"), name,
                 found->schema->tag, property->referent_tag);
  else
    return TRUE;
  return FALSE;
}

gboolean
gb_reference_check (const GbRecord *record, const GbProperty *property, const GbNames *names,
                    GError **error)
{
  const char *name = gb_record_get_owned (record, property);

  return gb_reference_is_empty (name) || check_name (name, property, names, error);
}

static gboolean
check_target (const GbStep *step, const char *name, const GbProperty *property,
              const GbNames *names, GError **error)
{
  GbStepMeaning meaning;

  if (gb_reference_is_empty (name)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME,
                         _ ("It names no gizmo, and its list has no owner"));
    return FALSE;
  }
  if (!check_name (name, property, names, error)
      || !gb_step_interpret (step, gb_names_find (names, name), &meaning, error))
    return FALSE;
  return meaning.property == NULL || meaning.property->type != GB_VALUE_REFERENCE
         || gb_reference_is_empty (step->text)
         || check_name (step->text, meaning.property, names, error);
}

gboolean
gb_step_check (const GbStep *step, const GbActionList *list, const GbNames *names, GError **error)
{
  GB_SCHEMA_FOR_EACH (property, step->record.schema) {
    if (property->type != GB_VALUE_REFERENCE)
      continue;
    if (property->referent == GB_REFERENT_GIZMO
        && !check_target (step, gb_step_get_target (step, list), property, names, error))
      return FALSE;
    if (property->referent == GB_REFERENT_RESOURCE
        && !gb_reference_check (&step->record, property, names, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gb_check_find_source (const GbCheck *check, const GbNames *names, GbSource *source, GError **error)
{
  const GbGizmo *gizmo;
  int event = 0;

  if (check->expectation == GB_EXPECT_SCORE)
    return TRUE;
  if (gb_reference_is_empty (check->gizmo)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("It names no gizmo"));
    return FALSE;
  }
  if (!check_name (check->gizmo, gb_schema_find (&gb_check_schema, "gizmo"), names, error))
    return FALSE;
  gizmo = gb_names_find (names, check->gizmo);
  if (!gb_reference_is_empty (check->event))
    event = gb_terms_find (gb_gizmo_get_kind (gizmo)->events, check->event);
  if (event < 0) {
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("“%s” has no event “%s”"), gizmo->name,
                 check->event);
    return FALSE;
  }
  *source = (GbSource){ .gizmo = gizmo->record.id, .event = (guint) event };
  return TRUE;
}
