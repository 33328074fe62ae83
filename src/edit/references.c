#include "edit/references.h"

#include "kinds/kinds.h"
#include "model/step.h"
#include "model/value.h"

typedef struct {
  GbReferent referent;
  const char *name;
  const char *new_name; /* empty if the name is going */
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

static void
list_braced_names (const char *text, GbMentionFunc func, gpointer data)
{
  for (const char *open = strchr (text, '{'); open != NULL; open = strchr (open + 1, '{')) {
    g_autofree char *name = g_strndup (open + 1, strcspn (open + 1, "}"));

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
    else if (meaning->type == GB_VALUE_REFERENCE && meaning->referent <= GB_REFERENT_RESOURCE
             && !gb_reference_is_empty (gb_record_get_owned (record, property)))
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
rename_in_prose (GbRecord *record, const GbProperty *property, const Renaming *renaming,
                 GError **error)
{
  g_autoptr (GString) text = g_string_new (gb_record_get_owned (record, property));
  g_autofree char *before = g_strdup_printf ("{%s}", renaming->name);
  g_autofree char *after = g_strdup_printf ("{%s}", renaming->new_name);

  return renaming->referent != GB_REFERENT_GIZMO || *renaming->new_name == '\0'
         || g_string_replace (text, before, after, 0) == 0
         || gb_value_parse (record, property, text->str, error);
}

static gboolean
rename_own_mentions (GbRecord *record, const Renaming *renaming, GError **error)
{
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    const GbProperty *meaning = get_meaning (record, property);

    if (is_prose (record, meaning) && !rename_in_prose (record, property, renaming, error))
      return FALSE;
    if (meaning->type == GB_VALUE_REFERENCE && meaning->referent == renaming->referent
        && g_str_equal (gb_record_get_owned (record, property), renaming->name))
      gb_record_take_owned (record, property, g_strdup (renaming->new_name));
  }
  return TRUE;
}

static gboolean
loses_target (const GbStep *step, const Renaming *renaming)
{
  return renaming->referent == GB_REFERENT_GIZMO && *renaming->new_name == '\0'
         && g_strcmp0 (step->target, renaming->name) == 0;
}

static gboolean
rename_in_steps (GbActionList *list, const Renaming *renaming, GError **error)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);

  for (guint i = 0; i < list->steps->len; i++) {
    if (loses_target (list->steps->at[i], renaming))
      continue;
    g_ptr_array_add (kept, gb_record_copy (&list->steps->at[i]->record));
    if (!rename_own_mentions (kept->pdata[kept->len - 1], renaming, error))
      return FALSE;
  }
  gb_steps_free (list->steps);
  list->steps = gb_steps_new ((const GbStep *const *) kept->pdata, kept->len);
  return TRUE;
}

gboolean
gb_record_rename_mentions (GbRecord *record, GbReferent referent, const char *name,
                           const char *new_name, GError **error)
{
  const Renaming renaming = { referent, name, new_name };

  return rename_own_mentions (record, &renaming, error)
         && (gb_record_as_action_list (record) == NULL
             || rename_in_steps ((GbActionList *) record, &renaming, error));
}

void
gb_record_drop_mentions (GbRecord *record, GbReferent referent, const char *name)
{
  gb_record_rename_mentions (record, referent, name, "", NULL);
}
