#include "library/shelf.h"

#include "config.h"
#include "desktop/settings.h"
#include "formats/files.h"
#include "formats/save.h"
#include "model/nearby.h"
#include "shipped-boards.h"

#include <errno.h>
#include <glib/gi18n.h>

#define OWN_BOARDS "own-boards"
#define EDITOR "gizmoball-editor"

static char *
find_shipped_folder (void)
{
  char *folder = gb_find_nearby ("share/gizmoball/boards");

  if (folder == NULL)
    folder = gb_find_nearby ("data/boards");
  return folder != NULL ? folder : g_build_filename (GB_DATA_DIR, "boards", NULL);
}

static GStrv
list_shipped (void)
{
  GStrv paths = g_strsplit (GB_SHIPPED_BOARDS, " ", -1);
  g_autofree char *folder = find_shipped_folder ();

  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = *path;

    *path = g_strdup_printf ("%s/%s.gb", folder, name);
  }
  return paths;
}

GStrv
gb_shelf_list (void)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) shipped = list_shipped ();
  g_auto (GStrv) own = g_settings_get_strv (gb_app_settings_get (), OWN_BOARDS);

  g_strv_builder_addv (paths, (const char **) shipped);
  for (char **uri = own; *uri != NULL; uri++) {
    g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);

    if (path != NULL)
      g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

/* The folder does not tell: under the prefix ~/.local, the user's copies are in it too. */
gboolean
gb_shelf_is_shipped (const char *path)
{
  g_auto (GStrv) shipped = list_shipped ();

  return g_strv_contains ((const char *const *) shipped, path);
}

const char *
gb_shelf_translate (const char *path, const char *text)
{
  return *text != '\0' && gb_shelf_is_shipped (path) ? _ (text) : text;
}

GbWorld *
gb_shelf_new_world (const char *path, const GbBoard *board)
{
  GbWorld *world = gb_world_new (board);

  if (gb_shelf_is_shipped (path))
    gb_world_use_translations (world);
  return world;
}

void
gb_shelf_add (const char *path)
{
  /* A pipe cannot be opened a second time. */
  if (!gb_shelf_is_shipped (path) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    gb_app_settings_list_file (OWN_BOARDS, path, G_MAXUINT);
}

void
gb_shelf_remove (const char *path)
{
  gb_app_settings_unlist_file (OWN_BOARDS, path);
}

/* An earlier copy serves again only if it has not been changed. */
static char *
copy_shipped (const char *path, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "gizmoball", "boards", NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = gb_read_file (path, error);

  if (bytes == NULL)
    return NULL;
  if (g_mkdir_with_parents (folder, 0700) != 0) {
    gb_set_file_error (error, folder, errno);
    return NULL;
  }
  for (guint number = 1;; number++) {
    g_autofree char *copy =
      g_strdup_printf ("%s/%.*s-%u.gb", folder, (int) strcspn (name, "."), name, number);
    g_autoptr (GBytes) present = gb_read_file (copy, NULL);

    if (present != NULL && g_bytes_equal (present, bytes))
      return g_steal_pointer (&copy);
    if (!g_file_test (copy, G_FILE_TEST_EXISTS))
      return gb_save_bytes_to_file (bytes, copy, error) ? g_steal_pointer (&copy) : NULL;
  }
}

/* The editor is installed beside us, so in a sandbox it shares ours and can read what we can. */
gboolean
gb_shelf_edit (const char *path, GError **error)
{
  g_autofree char *own = gb_shelf_is_shipped (path) ? copy_shipped (path, error) : g_strdup (path);
  g_autofree char *editor = gb_find_nearby ("editor/" EDITOR);
  g_autoptr (GSubprocess) process = NULL;

  if (own == NULL)
    return FALSE;
  if (editor == NULL)
    editor = gb_find_nearby (EDITOR);
  process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, error, editor != NULL ? editor : EDITOR, own, NULL);
  if (process != NULL)
    gb_shelf_add (own);
  return process != NULL;
}
