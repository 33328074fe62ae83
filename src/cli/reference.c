/* Writes docs/gizmos.md, so the words here are a document's and stay untranslated. */
#include "cli/command.h"
#include "kinds/kinds.h"
#include "model/language.h"
#include "model/step.h"
#include "model/value.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* An attribute that this many kinds describe alike is listed once for all of them. */
#define SHARED_BY 8

static const char introduction[] =
  "# Gizmos and steps\n\n"
  "Every kind of gizmo and every step of an action list, under its tag in a\n"
  "[board file](file-format.md). A wire that names no event or action means the first one listed.\n"
  "This page is generated; after changing a kind, run\n"
  "`build/src/cli/gizmoball reference >docs/gizmos.md`.\n";

static const char table_head[] =
  "\n| Attribute | Default | Values | Meaning |\n|---|---|---|---|\n";

static char *
describe_values (const GbProperty *property)
{
  switch (property->type) {
  case GB_VALUE_NUMBER:
  case GB_VALUE_WHOLE:
    return gb_property_describe_range (property);
  case GB_VALUE_CHOICE:
    return gb_terms_join (property->choices);
  case GB_VALUE_SWITCH:
    return g_strdup ("false, true");
  case GB_VALUE_COLOUR:
    return g_strdup ("theme, #rrggbb");
  case GB_VALUE_KEY:
    return g_strdup ("a key");
  case GB_VALUE_REFERENCE:
    return g_strdup ("a name");
  case GB_VALUE_PATH:
    return g_strdup ("points");
  case GB_VALUE_STEPS:
    return g_strdup ("[steps](#steps), as child elements");
  default:
    return g_strdup ("text");
  }
}

static char *
describe_property (const GbSchema *schema, const GbProperty *property)
{
  g_autoptr (GbRecord) record = gb_record_new (schema);
  gboolean has_default = !property->required && property->type != GB_VALUE_STEPS;
  g_autofree char *initial = has_default ? gb_value_to_string (record, property) : g_strdup ("");
  g_autofree char *values = describe_values (property);

  return g_strdup_printf ("| `%s` | %s | %s | %s |\n", property->key, initial, values,
                          property->help);
}

/* Prints them, and returns the set of their rows. */
static GHashTable *
print_shared_attributes (void)
{
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTable *shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  printf ("\n## Shared attributes\n%s", table_head);
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    GB_SCHEMA_FOR_EACH (property, &(*kind)->schema) {
      char *row = describe_property (&(*kind)->schema, property);
      guint n_uses = GPOINTER_TO_UINT (g_hash_table_lookup (uses, row)) + 1;

      if (n_uses == SHARED_BY) {
        printf ("%s", row);
        g_hash_table_add (shared, g_strdup (row));
      }
      g_hash_table_replace (uses, row, GUINT_TO_POINTER (n_uses));
    }
  }
  return shared;
}

static void
print_schema (const GbSchema *schema, GHashTable *shared)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) shared_keys = g_string_new (NULL);

  GB_SCHEMA_FOR_EACH (property, schema) {
    g_autofree char *row = describe_property (schema, property);

    if (g_hash_table_contains (shared, row))
      g_string_append_printf (shared_keys, "%s`%s`", shared_keys->len > 0 ? ", " : "",
                              property->key);
    else
      g_string_append (rows, row);
  }
  printf ("\n### %s: `%s`\n\n%s.\n", schema->label, schema->tag, schema->help);
  if (rows->len > 0)
    printf ("%s%s", table_head, rows->str);
  if (shared_keys->len > 0)
    printf ("\n- Shared attributes: %s\n", shared_keys->str);
}

static void
print_terms (const char *title, const GbTerm *terms)
{
  printf ("- %s:", title);
  for (const GbTerm *term = terms; term->key != NULL; term++) {
    printf ("%s `%s`", term > terms ? "," : "", term->key);
    if (!g_str_equal (term->key, term->label))
      printf (" (%s)", term->label);
  }
  printf ("\n");
}

static void
print_kind (const GbKind *kind, GHashTable *shared)
{
  print_schema (&kind->schema, shared);
  print_terms ("Events", kind->events);
  print_terms ("Actions", kind->actions);
  for (const GbPreset *preset = kind->presets; preset != NULL && preset->label != NULL; preset++)
    printf ("- In the palette as **%s**: %s\n", preset->label, preset->help);
}

static gboolean
reference (char **operands, GError **error)
{
  g_autoptr (GHashTable) shared = NULL;

  gb_language_use_english ();
  printf ("%s", introduction);
  shared = print_shared_attributes ();
  for (GbCategory category = 0; category < GB_N_CATEGORIES; category++) {
    printf ("\n## %s\n", gb_category_labels[category]);
    for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
      if ((*kind)->category == category)
        print_kind (*kind, shared);
  }
  printf ("\n## Steps\n");
  for (GbStepType type = 0; type < GB_N_STEP_TYPES; type++)
    print_schema (&gb_step_schemas[type], shared);
  return TRUE;
}

const GbCommand gb_command_reference = {
  "reference", "", 0, N_ ("Describe every kind of gizmo and step, in Markdown"), NULL, reference,
};
