#include "edit/step-summary.h"

#include "edit/slot.h"
#include "model/value.h"

#include <glib/gi18n.h>

static gboolean
is_duration (const GbProperty *property)
{
  return property->offset == offsetof (GbStep, seconds);
}

static char *
describe_value (GbSlot slot, const GbIndex *index, const GbRecord *step)
{
  const GbProperty *property = slot.property;
  g_autofree char *text = gb_value_to_string (step, property);
  const char *label = _ (property->label);

  if (property->type == GB_VALUE_REFERENCE)
    return g_strdup (gb_slot_get_label (slot, index, text));
  if (property->type == GB_VALUE_CHOICE)
    return g_strdup (_ (property->choices[gb_terms_find (property->choices, text)].label));
  if (property->type == GB_VALUE_SWITCH)
    return g_strdup (label);
  if (is_duration (property))
    return g_strjoin ("\u00a0", text, _ (property->unit), NULL);
  /* Translators: a setting of a step and its value, as in “Speed 3”. */
  return g_strdup_printf (C_ ("setting", "%s %s"), label, text);
}

static gboolean
is_worth_telling (const GbRecord *step, const GbProperty *property)
{
  return !gb_value_is_default (step, property) || is_duration (property)
         || gb_property_names_a_term (property);
}

char *
gb_step_summarize (const GbIndex *index, GbId list, guint step)
{
  const GbRecord *record =
    &gb_record_as_action_list (gb_board_get (index->board, list))->steps->at[step]->record;
  GString *summary = g_string_new (NULL);

  GB_SCHEMA_FOR_EACH (property, record->schema) {
    GbSlot slot = { list, property, step };
    g_autofree char *value = NULL;

    if (!is_worth_telling (record, property) || !gb_slot_is_used (slot, index))
      continue;
    value = describe_value (slot, index, record);
    if (*value != '\0')
      g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", value);
  }
  return g_string_free (summary, FALSE);
}
