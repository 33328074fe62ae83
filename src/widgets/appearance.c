#include "widgets/appearance.h"

#include "desktop/settings.h"

/* NULL until it is next asked for. */
static const GbTheme *current;

static const GbTheme *
load_automatic (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return gb_theme_load ("contrast", NULL);
  return gb_theme_load (adw_style_manager_get_dark (style) ? "dark" : "light", NULL);
}

static const GbTheme *
load_chosen (void)
{
  g_autofree char *name = g_settings_get_string (gb_app_settings_get (), "theme");
  g_autoptr (GError) error = NULL;
  const GbTheme *theme =
    g_str_equal (name, GB_THEME_AUTOMATIC) ? NULL : gb_theme_load (name, &error);

  /* A file that was sound when it was chosen may have been moved or spoilt since. */
  if (error != NULL)
    g_printerr ("%s\n", error->message);
  return theme != NULL ? theme : load_automatic ();
}

static gboolean
wants_calm (void)
{
  gboolean animates = TRUE;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animates, NULL);
  return !animates || g_settings_get_boolean (gb_app_settings_get (), "reduce-motion");
}

/* The handler lasts as long as the object. */
static void
on_any_change (GCallback handler, gpointer object)
{
  const struct {
    gpointer source;
    const char *signal;
  } changes[] = {
    { adw_style_manager_get_default (), "notify::dark" },
    { adw_style_manager_get_default (), "notify::high-contrast" },
    { gtk_settings_get_default (), "notify::gtk-enable-animations" },
    { gb_app_settings_get (), "changed::theme" },
    { gb_app_settings_get (), "changed::reduce-motion" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (changes[i].source, changes[i].signal, handler, object,
                             G_CONNECT_SWAPPED);
}

static void
forget (void)
{
  current = NULL;
}

const GbTheme *
gb_appearance_get_theme (void)
{
  static gboolean is_watching;

  if (!is_watching)
    on_any_change (forget, gb_app_settings_get ());
  is_watching = TRUE;
  if (current == NULL)
    current = wants_calm () ? gb_theme_get_calm (load_chosen ()) : load_chosen ();
  return current;
}

void
gb_appearance_follow (GtkWidget *widget)
{
  on_any_change (G_CALLBACK (gtk_widget_queue_draw), widget);
}
