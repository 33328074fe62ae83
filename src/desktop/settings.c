/* The apps see a copy in memory, which is kept in step with the stored settings but for the keys
 * that are overridden. */
#include "desktop/settings.h"

#include "config.h"
#include "model/error.h"
#include "model/nearby.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <math.h>

static GSettingsSchema *schema;
static GSettings *live, *stored;
static GHashTable *overrides; /* from key to GVariant */

static GSettingsSchema *
find_schema (void)
{
  static const char *const places[] = { "data/gschemas.compiled",
                                        "share/glib-2.0/schemas/gschemas.compiled" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *found = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (places) && found == NULL; i++) {
    g_autofree char *path = gb_find_nearby (places[i]);
    g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
    GSettingsSchemaSource *source =
      path != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;

    if (source != NULL) {
      found = g_settings_schema_source_lookup (source, GB_APP_ID, FALSE);
      g_settings_schema_source_unref (source);
    }
  }
  if (found == NULL && system != NULL)
    found = g_settings_schema_source_lookup (system, GB_APP_ID, TRUE);
  if (found == NULL)
    g_error ("The settings schema %s is not installed: run glib-compile-schemas", GB_APP_ID);
  return found;
}

static void
copy_value (GSettings *from, GSettings *to, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (from, key);
  g_autoptr (GVariant) former = g_settings_get_value (to, key);

  if (!g_variant_equal (value, former))
    g_settings_set_value (to, key, value);
}

static void
on_stored_changed (GSettings *settings, const char *key)
{
  if (!g_hash_table_contains (overrides, key))
    copy_value (stored, live, key);
}

static void
on_live_changed (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (live, key);
  GVariant *override = g_hash_table_lookup (overrides, key);

  if (override != NULL && g_variant_equal (value, override))
    return;
  g_hash_table_remove (overrides, key);
  copy_value (live, stored, key);
}

GSettings *
gb_app_settings_get (void)
{
  g_autoptr (GSettingsBackend) memory = NULL;
  g_auto (GStrv) keys = NULL;

  if (live != NULL)
    return live;
  schema = find_schema ();
  memory = g_memory_settings_backend_new ();
  live = g_settings_new_full (schema, memory, NULL);
  stored = g_settings_new_full (schema, NULL, NULL);
  overrides =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);

  g_signal_connect (stored, "changed", G_CALLBACK (on_stored_changed), NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    copy_value (stored, live, *key);
  g_signal_connect (live, "changed", G_CALLBACK (on_live_changed), NULL);
  return live;
}

static int
compare_keys (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
refuse_key (const char *key, GError **error)
{
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autofree char *list = NULL;

  qsort (keys, g_strv_length (keys), sizeof *keys, compare_keys);
  list = g_strjoinv (", ", keys);
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("There is no setting “%s”. There are: %s"), key,
               list);
}

static void
refuse_value (GSettingsSchemaKey *info, const char *text, GError **error)
{
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (info);
  g_autoptr (GVariant) usual = g_settings_schema_key_get_default_value (info);
  g_autofree char *example = g_variant_print (usual, FALSE);
  g_autoptr (GVariant) ends = NULL;
  const char *key = g_settings_schema_key_get_name (info);
  double least = 0, most = 0;

  g_variant_get (range, "(&sv)", NULL, &ends);
  if (g_variant_is_of_type (ends, G_VARIANT_TYPE ("(dd)"))) {
    g_variant_get (ends, "(dd)", &least, &most);
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                 _ ("“%s” takes a number from %g to %g, not “%s”"), key, least, most, text);
  } else {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” takes a value such as %s, not “%s”"),
                 key, example, text);
  }
}

static GVariant *
parse_value (const GVariantType *type, const char *text)
{
  GVariant *value = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return NULL;
  value = g_variant_parse (type, text, NULL, NULL, NULL);
  if (value == NULL && g_variant_type_equal (type, G_VARIANT_TYPE_STRING))
    value = g_variant_ref_sink (g_variant_new_string (text));
  return value;
}

gboolean
gb_app_settings_override (const char *key, const char *text, GError **error)
{
  GSettings *settings = gb_app_settings_get ();
  g_autoptr (GSettingsSchemaKey) info = NULL;
  g_autoptr (GVariant) value = NULL;

  if (!g_settings_schema_has_key (schema, key)) {
    refuse_key (key, error);
    return FALSE;
  }
  info = g_settings_schema_get_key (schema, key);
  value = parse_value (g_settings_schema_key_get_value_type (info), text);
  if (value == NULL || !g_settings_schema_key_range_check (info, value)
      || (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE)
          && isnan (g_variant_get_double (value)))) {
    refuse_value (info, text, error);
    return FALSE;
  }
  g_hash_table_insert (overrides, g_strdup (key), g_variant_ref (value));
  g_settings_set_value (settings, key, value);
  return TRUE;
}

gboolean
gb_app_settings_is_overridden (const char *key)
{
  return overrides != NULL && g_hash_table_contains (overrides, key);
}

void
gb_app_settings_remember (const char *key, GVariant *value)
{
  GSettings *settings = gb_app_settings_get ();
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (!g_hash_table_contains (overrides, key))
    g_settings_set_value (settings, key, owned);
}

static void
set_listed (const char *key, const char *path, gboolean is_listed, guint most)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) former = g_settings_get_strv (gb_app_settings_get (), key);
  g_autoptr (GPtrArray) uris = g_ptr_array_new ();

  if (is_listed)
    g_ptr_array_add (uris, uri);
  for (char **other = former; *other != NULL && uris->len < most; other++)
    if (!g_str_equal (*other, uri))
      g_ptr_array_add (uris, *other);
  gb_app_settings_remember (key, g_variant_new_strv ((const char *const *) uris->pdata, uris->len));
}

void
gb_app_settings_list_file (const char *key, const char *path, guint most)
{
  set_listed (key, path, TRUE, most);
}

void
gb_app_settings_unlist_file (const char *key, const char *path)
{
  set_listed (key, path, FALSE, G_MAXUINT);
}
