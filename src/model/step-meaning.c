/* What a step asks of its target. */
#include "model/error.h"
#include "model/kind.h"
#include "model/number.h"
#include "model/step.h"
#include "model/value.h"

#include <glib/gi18n.h>

const char *
gb_step_get_target (const GbStep *step, const GbActionList *list)
{
  return gb_reference_is_empty (step->target) ? list->owner : step->target;
}

static gboolean
find_member (const GbStep *step, const GbTerm *terms, const GbGizmo *target, GbStepMeaning *meaning,
             GError **error)
{
  int index = gb_reference_is_empty (step->member) ? 0 : gb_terms_find (terms, step->member);

  if (index < 0) {
    g_set_error (error, GB_ERROR, GB_ERROR_NAME,
                 gb_step_get_type (step) == GB_STEP_DO ? _ ("“%s” has no action “%s”")
                                                       : _ ("“%s” has no event “%s”"),
                 target->name, step->member);
    return FALSE;
  }
  meaning->member = (guint) index;
  return TRUE;
}

static gboolean
find_property (const GbStep *step, const char *key, const GbGizmo *target, GbStepMeaning *meaning,
               GError **error)
{
  const GbProperty *property =
    gb_reference_is_empty (key) ? NULL : gb_schema_find (target->record.schema, key);

  if (gb_reference_is_empty (key))
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("It names no property"));
  else if (property == NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("“%s” has no property “%s”"), target->name,
                 key);
  else if (!gb_property_can_be_set (property))
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("“%s” cannot change during a run"), key);
  else if (gb_step_get_type (step) == GB_STEP_GLIDE && !gb_property_can_glide (property))
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("“%s” can be set but cannot glide"), key);
  else
    meaning->property = property;
  return meaning->property != NULL;
}

static gboolean
read_value (const GbStep *step, const GbGizmo *target, GbStepMeaning *meaning, GError **error)
{
  const GbProperty *property = meaning->property;
  gboolean is_number = gb_property_is_number (property);
  g_autoptr (GbRecord) trial = NULL;

  if (step->relative && !is_number) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX,
                         _ ("Only a number can change by a relative amount"));
    return FALSE;
  }
  if (step->relative)
    return gb_number_parse (step->text, &meaning->number, error);

  trial = gb_record_copy (&target->record);
  if (!gb_value_parse (trial, property, step->text, error))
    return FALSE;
  if (!gb_property_is_owned (property))
    meaning->number = gb_record_get_number (trial, property);
  return TRUE;
}

gboolean
gb_step_interpret (const GbStep *step, const GbGizmo *target, GbStepMeaning *meaning,
                   GError **error)
{
  *meaning = (GbStepMeaning){ 0 };
  switch (gb_step_get_type (step)) {
  case GB_STEP_WAIT_FOR:
    return find_member (step, gb_gizmo_get_kind (target)->events, target, meaning, error);
  case GB_STEP_DO:
    return find_member (step, gb_gizmo_get_kind (target)->actions, target, meaning, error);
  case GB_STEP_SET:
  case GB_STEP_GLIDE:
    return find_property (step, step->member, target, meaning, error)
           && read_value (step, target, meaning, error);
  case GB_STEP_STEER:
    return find_property (step, step->axis == GB_AXIS_X ? "x" : "y", target, meaning, error);
  case GB_STEP_ADD:
  case GB_STEP_REMOVE:
    return find_property (step, "enabled", target, meaning, error);
  default:
    return TRUE;
  }
}
