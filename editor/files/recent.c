#include "files/recent.h"

#include "desktop/settings.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define KEY "recent-boards"
#define MAX_RECENT 10

void
gb_recent_add (const char *path)
{
  gboolean keeps_history = TRUE;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &keeps_history, NULL);
  if (keeps_history)
    gb_app_settings_list_file (KEY, path, MAX_RECENT);
}

void
gb_recent_remove (const char *path)
{
  gb_app_settings_unlist_file (KEY, path);
}

static gboolean
has_namesake (const char *uri, char **uris)
{
  const char *name = strrchr (uri, '/');

  for (char **other = uris; name != NULL && *other != NULL; other++)
    if (*other != uri && g_str_has_suffix (*other, name))
      return TRUE;
  return FALSE;
}

static void
append_item (GMenu *menu, const char *uri, gboolean needs_folder)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *folder = g_path_get_dirname (place);
  g_autofree char *folder_name = g_filename_display_basename (folder);
  g_autofree char *name = g_filename_display_basename (place);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  if (needs_folder)
    /* Translators: a file and the folder that it is in. */
    g_string_printf (label, _ ("%s in %s"), name, folder_name);
  g_string_replace (label, "_", "__", 0); /* or it would mark a mnemonic */
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-recent", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (gb_app_settings_get (), KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    append_item (menu, *uri, has_namesake (*uri, uris));
}

GMenuModel *
gb_recent_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (gb_app_settings_get (), "changed::" KEY, G_CALLBACK (fill), menu,
                           G_CONNECT_SWAPPED);
  fill (menu);
  return G_MENU_MODEL (menu);
}
