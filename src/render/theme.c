#include "render/theme.h"

#include "model/error.h"
#include "model/value.h"
#include "theme-resources.h"

#include <glib/gi18n.h>

#define GROUP "Theme"
#define BASE_KEY "base"
#define USUAL_BASE "dark"

const GbTerm gb_theme_names[] = {
  { "light", N_ ("Classic Light") },
  { "dark", N_ ("Classic Dark") },
  { "neon", N_ ("Neon") },
  { "contrast", N_ ("High Contrast") },
  { 0 },
};

static const GbTerm finishes[] = {
  [GB_FINISH_MOULDED] = { "moulded" },
  [GB_FINISH_NEON] = { "neon" },
  [GB_FINISH_DIAGRAM] = { "diagram" },
  { 0 },
};

/* clang-format off */
#define COLOUR(key, member) { key, .type = GB_VALUE_COLOUR, .offset = offsetof (GbTheme, member) }
#define AMOUNT(key, member) { key, .offset = offsetof (GbTheme, member), .max = 1 }
/* clang-format on */

static const GbProperty properties[] = {
  { "finish", .type = GB_VALUE_CHOICE, .offset = offsetof (GbTheme, finish), .choices = finishes },
  COLOUR ("surround", surround),
  COLOUR ("table", table),
  COLOUR ("table-edge", table_edge),
  COLOUR ("frame", frame),
  COLOUR ("grid", grid),
  COLOUR ("ink", ink),
  COLOUR ("steel", hues[GB_HUE_STEEL]),
  COLOUR ("red", hues[GB_HUE_RED]),
  COLOUR ("orange", hues[GB_HUE_ORANGE]),
  COLOUR ("yellow", hues[GB_HUE_YELLOW]),
  COLOUR ("green", hues[GB_HUE_GREEN]),
  COLOUR ("teal", hues[GB_HUE_TEAL]),
  COLOUR ("blue", hues[GB_HUE_BLUE]),
  COLOUR ("purple", hues[GB_HUE_PURPLE]),
  COLOUR ("slate", hues[GB_HUE_SLATE]),
  COLOUR ("halo", halo),
  AMOUNT ("halo-reach", halo_reach),
  AMOUNT ("halo-drop", halo_drop),
  AMOUNT ("halo-strength", halo_strength),
  AMOUNT ("bloom", bloom),
  AMOUNT ("trail", trail),
  AMOUNT ("ruling", ruling),
  { "lively", .type = GB_VALUE_SWITCH, .offset = offsetof (GbTheme, is_lively) },
  { 0 },
};

static const GbSchema schema = { .size = sizeof (GbTheme), .properties = properties };

/* Equal themes share one address, which is how caches tell that they are still good. */
static const GbTheme *
intern (const GbTheme *theme)
{
  static GMutex mutex;
  static GSList *themes;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  for (const GSList *known = themes; known != NULL; known = known->next)
    if (gb_record_compare (known->data, &theme->record) == 0)
      return known->data;
  themes = g_slist_prepend (themes, g_memdup2 (theme, sizeof *theme));
  return themes->data;
}

static gboolean
refuse_name (GError **error, GbError code, const char *reason)
{
  g_autofree char *names = gb_terms_join (gb_theme_names);

  /* Translators: the reason is a sentence, such as "There is no such theme or file". */
  g_set_error (error, GB_ERROR, (int) code, _ ("%s. The built-in themes are: %s"), reason, names);
  return FALSE;
}

static gboolean
read_value (GbTheme *theme, const char *key, const char *text, GError **error)
{
  const GbProperty *property = gb_schema_find (&schema, key);

  if (property == NULL) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("A theme has no such key"));
    return FALSE;
  }
  if (property->type == GB_VALUE_COLOUR && property->offset != offsetof (GbTheme, halo)
      && g_str_equal (text, "theme"))
    text = "";
  return gb_value_parse (&theme->record, property, text, error);
}

static gboolean
read_values (GbTheme *theme, GKeyFile *file, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, GROUP, NULL, error);

  for (char **key = keys; key != NULL && *key != NULL; key++) {
    g_autofree char *text = g_key_file_get_value (file, GROUP, *key, NULL);

    if (!g_str_equal (*key, BASE_KEY) && !read_value (theme, *key, g_strchomp (text), error)) {
      g_prefix_error (error, "%s: ", *key);
      return FALSE;
    }
  }
  return keys != NULL;
}

static gboolean
read_built_in (GbTheme *theme, const char *name, GError **error)
{
  g_autofree char *key = g_ascii_strdown (name, -1);
  g_autofree char *path = g_strdup_printf ("/gizmoball/themes/%s.theme", key);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (gb_themes_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (bytes == NULL)
    return refuse_name (error, GB_ERROR_NAME, _ ("Its base is not a built-in theme"));
  return g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, error)
         && read_values (theme, file, error);
}

static gboolean
read_file (GbTheme *theme, const char *path, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *base = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return refuse_name (error, GB_ERROR_FILE, _ ("There is no such theme or file"));
  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, error))
    return FALSE;
  base = g_key_file_get_value (file, GROUP, BASE_KEY, NULL);
  return read_built_in (theme, base != NULL ? g_strchomp (base) : USUAL_BASE, error)
         && read_values (theme, file, error);
}

const GbTheme *
gb_theme_load (const char *name, GError **error)
{
  GbTheme theme = { .record.schema = &schema };
  g_autofree char *shown_name = NULL;

  if ((gb_terms_find (gb_theme_names, name) >= 0 ? read_built_in : read_file) (&theme, name, error))
    return intern (&theme);
  shown_name = g_filename_display_name (name);
  g_prefix_error (error, "%s: ", shown_name);
  return NULL;
}

const GbTheme *
gb_theme_get_without_halos (const GbTheme *theme)
{
  GbTheme plain = *theme;

  plain.halo_strength = plain.bloom = 0;
  return intern (&plain);
}

const GbTheme *
gb_theme_get_calm (const GbTheme *theme)
{
  GbTheme calm = *theme;

  calm.is_lively = FALSE;
  return intern (&calm);
}
