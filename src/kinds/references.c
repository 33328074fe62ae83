#include "kinds/references.h"

#include "kinds/kinds.h"
#include "model/placeholder.h"
#include "model/step.h"
#include "model/value.h"

typedef struct {
  GbRenameFunc func;
  gpointer data;
} Renaming;

static const GbProperty *
find_reference_of_any_kind (const char *key)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    const GbProperty *property = gb_schema_find (&(*kind)->schema, key);

    if (property != NULL && property->type == GB_VALUE_REFERENCE)
      return property;
  }
  return NULL;
}

/* The new value of a step is a reference if the property that it sets is one. */
static const GbProperty *
get_meaning (const GbRecord *record, const GbProperty *property)
{
  const GbStep *step = (const GbStep *) record;
  const GbProperty *reference;

  if (record->schema != &gb_step_schemas[GB_STEP_SET] || property->type != GB_VALUE_TEXT
      || gb_reference_is_empty (step->member))
    return property;
  reference = find_reference_of_any_kind (step->member);
  return reference != NULL ? reference : property;
}

static gboolean
is_prose (const GbRecord *record, const GbProperty *property)
{
  return property->type == GB_VALUE_TEXT && !property->required && record->id != GB_ID_SETTINGS;
}

static gboolean
is_mention (const GbRecord *record, const GbProperty *property, const GbProperty *meaning)
{
  return meaning->type == GB_VALUE_REFERENCE && meaning->referent <= GB_REFERENT_RESOURCE
         && !gb_reference_is_empty (gb_record_get_owned (record, property));
}

static void
list_braced_names (const char *text, GbMentionFunc func, gpointer data)
{
  for (const char *open = strchr (text, '{'); open != NULL; open = strchr (open + 1, '{')) {
    g_autofree char *name = g_strndup (open + 1, strcspn (open + 1, "}"));

    if (gb_placeholder_from_word (name) == GB_PLACEHOLDER_GIZMO)
      func (GB_REFERENT_GIZMO, name, data);
  }
}

static void
list_own_mentions (const GbRecord *record, GbMentionFunc func, gpointer data)
{
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    const GbProperty *meaning = get_meaning (record, property);

    if (is_prose (record, meaning))
      list_braced_names (gb_record_get_owned (record, property), func, data);
    else if (is_mention (record, property, meaning))
      func (meaning->referent, gb_record_get_owned (record, property), data);
  }
}

void
gb_record_list_mentions (const GbRecord *record, GbMentionFunc func, gpointer data)
{
  const GbActionList *list = gb_record_as_action_list (record);

  list_own_mentions (record, func, data);
  for (guint i = 0; list != NULL && i < list->steps->len; i++)
    list_own_mentions (&list->steps->at[i]->record, func, data);
}

static gboolean
rename_in_prose (GbRecord *record, const GbProperty *property, Renaming renaming, GError **error)
{
  g_autoptr (GString) text = g_string_new (gb_record_get_owned (record, property));

  for (gsize at = 0; at < text->len; at++) {
    gsize length = text->str[at] == '{' ? strcspn (text->str + at + 1, "}") : 0;
    g_autofree char *name = NULL;
    const char *new_name;

    if (length == 0 || at + 1 + length == text->len)
      continue;
    name = g_strndup (text->str + at + 1, length);
    if (gb_placeholder_from_word (name) != GB_PLACEHOLDER_GIZMO)
      continue;
    new_name = renaming.func (GB_REFERENT_GIZMO, name, renaming.data);
    if (gb_reference_is_empty (new_name))
      continue;
    g_string_insert (g_string_erase (text, (gssize) at + 1, (gssize) length), (gssize) at + 1,
                     new_name);
    at += strlen (new_name);
  }
  return gb_value_parse (record, property, text->str, error);
}

static gboolean
rename_own_mentions (GbRecord *record, Renaming renaming, GError **error)
{
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    const GbProperty *meaning = get_meaning (record, property);
    const char *new_name;

    if (is_prose (record, meaning) && !rename_in_prose (record, property, renaming, error))
      return FALSE;
    if (!is_mention (record, property, meaning))
      continue;
    new_name =
      renaming.func (meaning->referent, gb_record_get_owned (record, property), renaming.data);
    if (new_name != NULL)
      gb_record_take_owned (record, property, g_strdup (new_name));
  }
  return TRUE;
}

static gboolean
rename_in_steps (GbSteps *steps, Renaming renaming, GError **error)
{
  guint n_kept = 0;
  gboolean renamed = TRUE;

  for (guint i = 0; i < steps->len; i++) {
    gboolean had_target = !gb_reference_is_empty (steps->at[i]->target);
    GbStep *step = gb_steps_edit (steps, i);

    renamed = renamed && rename_own_mentions (&step->record, renaming, error);
    if (had_target && gb_reference_is_empty (step->target))
      gb_record_unref (&step->record);
    else
      steps->at[n_kept++] = step;
  }
  steps->len = n_kept;
  return renamed;
}

gboolean
gb_record_map_mentions (GbRecord *record, GbRenameFunc func, gpointer data, GError **error)
{
  const GbActionList *list = gb_record_as_action_list (record);
  const Renaming renaming = { func, data };

  return rename_own_mentions (record, renaming, error)
         && (list == NULL || rename_in_steps (list->steps, renaming, error));
}
