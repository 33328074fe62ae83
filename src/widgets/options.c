#include "widgets/options.h"

#include "config.h"
#include "desktop/input/bindings.h"
#include "desktop/settings.h"
#include "model/error.h"
#include "render/theme.h"
#include "widgets/appearance.h"

#include <glib/gi18n.h>

#define EXIT_BAD_CALL 2
#define KEEP_RUNNING (-1)
#define MIN_SIDE 200
#define MAX_SIDE 16384

static const GOptionEntry entries[] = {
  { "fullscreen", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Fill the screen") },
  { "size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a window of this size"),
    N_ ("WIDTHxHEIGHT") },
  { "theme", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Draw boards in this theme"), N_ ("NAME") },
  { "mute", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Play no sound") },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL, N_ ("Override any setting; may be repeated"),
    N_ ("KEY=VALUE") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { NULL },
};

static gboolean
override_size (const char *key, const char *text, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (text, "x", 2);
  g_autofree char *pair = NULL;
  guint64 width = 0, height = 0;

  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_unsigned (sides[0], 10, MIN_SIDE, MAX_SIDE, &width, NULL)
      || !g_ascii_string_to_unsigned (sides[1], 10, MIN_SIDE, MAX_SIDE, &height, NULL)) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                 _ ("A size takes the form 1024x600, with sides from %d to %d, not “%s”"), MIN_SIDE,
                 MAX_SIDE, text);
    return FALSE;
  }
  pair = g_strdup_printf ("(%d, %d)", (int) width, (int) height);
  return gb_app_settings_override (key, pair, error)
         && gb_app_settings_override ("fullscreen", "false", error);
}

static gboolean
override_any (const char *assignment, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (assignment, "=", 2);

  if (g_strv_length (sides) == 2)
    return gb_app_settings_override (sides[0], sides[1], error);
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("--set takes the form KEY=VALUE, not “%s”"),
               assignment);
  return FALSE;
}

static gboolean
apply (GVariantDict *options, const char *size_key, GError **error)
{
  static const char *const switches[] = { "fullscreen", "mute" };
  g_autofree const char **assignments = NULL;
  const char *text = NULL;

  g_variant_dict_lookup (options, "set", "^a&s", &assignments);
  for (gsize i = 0; assignments != NULL && assignments[i] != NULL; i++)
    if (!override_any (assignments[i], error))
      return FALSE;
  if (g_variant_dict_lookup (options, "size", "&s", &text)
      && !override_size (size_key, text, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (g_variant_dict_contains (options, switches[i]))
      gb_app_settings_override (switches[i], "true", NULL);
  return !g_variant_dict_lookup (options, "theme", "&s", &text)
         || gb_app_settings_override ("theme", text, error);
}

/* Only what was given is checked: a stored value that has gone bad must not stop the program. */
static gboolean
check_names (GError **error)
{
  g_autofree char *theme = g_settings_get_string (gb_app_settings_get (), "theme");

  if (gb_app_settings_is_overridden ("theme") && !g_str_equal (theme, GB_THEME_AUTOMATIC)
      && gb_theme_load (theme, error) == NULL)
    return FALSE;
  return gb_bindings_check_overrides (error);
}

static int
on_options (GApplication *application, GVariantDict *options, const char *size_key)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("%s %s\n", g_get_prgname (), GB_VERSION);
    return EXIT_SUCCESS;
  }
  if (apply (options, size_key, &error) && check_names (&error))
    return KEEP_RUNNING;
  g_printerr ("%s: %s\n", g_get_prgname (), error->message);
  return EXIT_BAD_CALL;
}

void
gb_options_add (GtkApplication *application, const char *size_key)
{
  g_application_add_main_option_entries (G_APPLICATION (application), entries);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE…]"));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options),
                    (gpointer) size_key);
  g_signal_connect (application, "shutdown", g_settings_sync, NULL);
}

static void
remember_size (GtkWindow *window, const char *size_key)
{
  int width = 0, height = 0;

  gtk_window_get_default_size (window, &width, &height);
  gb_app_settings_remember (size_key, g_variant_new ("(ii)", width, height));
}

void
gb_options_size_window (GtkWindow *window, const char *size_key)
{
  GSettings *settings = gb_app_settings_get ();
  int width = 0, height = 0;

  g_settings_get (settings, size_key, "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, MIN_SIDE, MAX_SIDE),
                               CLAMP (height, MIN_SIDE, MAX_SIDE));

  /* Not at once, since a window that is still being constructed would forget it. */
  if (gb_app_settings_is_overridden ("fullscreen")
      && g_settings_get_boolean (settings, "fullscreen"))
    g_signal_connect (window, "realize", G_CALLBACK (gtk_window_fullscreen), NULL);
  g_signal_connect (window, "unmap", G_CALLBACK (remember_size), (gpointer) size_key);
}
