#include "files/backup.h"

#include "formats/files.h"
#include "formats/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define BOARD_NAME "board.gb"
#define ORIGIN_NAME "origin.ini"
#define LOCK_NAME "lock"
#define GROUP "Origin"

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "gizmoball", "drafts", NULL);
}

static char *
dup_path (const GbBackup *backup, const char *name)
{
  return g_build_filename (backup->folder, name, NULL);
}

char *
gb_backup_dup_board_path (const GbBackup *backup)
{
  return dup_path (backup, BOARD_NAME);
}

static GbBackup *
new_named (const char *name)
{
  GbBackup *backup = g_new0 (GbBackup, 1);
  g_autofree char *root = dup_root ();

  backup->folder = g_build_filename (root, name, NULL);
  backup->lock = -1;
  return backup;
}

GbBackup *
gb_backup_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

static void
unlock (GbBackup *backup)
{
  if (backup->lock >= 0)
    g_close (backup->lock, NULL);
  backup->lock = -1;
}

/* flock() binds to the open file and not to the process, so it also keeps apart two windows of one
 * editor, and two sandboxes whose process ids mean nothing to each other. */
static gboolean
lock (GbBackup *backup)
{
  g_autofree char *path = dup_path (backup, LOCK_NAME);

  backup->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (backup->lock >= 0 && flock (backup->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    unlock (backup);
  return backup->lock >= 0;
}

void
gb_backup_free (GbBackup *backup)
{
  unlock (backup);
  gb_origin_clear (&backup->origin);
  g_free (backup->folder);
  g_free (backup);
}

static gboolean
write_origin (const GbBackup *backup, const GbOrigin *origin, GError **error)
{
  g_autofree char *path = dup_path (backup, ORIGIN_NAME);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (origin->path != NULL) {
    /* A path need not be UTF-8, as a key file must. */
    g_autofree char *uri = g_filename_to_uri (origin->path, NULL, NULL);

    g_key_file_set_string (keys, GROUP, "uri", uri != NULL ? uri : "");
  }
  if (origin->version != NULL)
    g_key_file_set_string (keys, GROUP, "version", origin->version);
  g_key_file_set_boolean (keys, GROUP, "may-overwrite", origin->may_overwrite);
  return g_key_file_save_to_file (keys, path, error);
}

/* If it cannot be read, the board comes back untitled. */
static void
read_origin (GbBackup *backup)
{
  g_autofree char *path = dup_path (backup, ORIGIN_NAME);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = NULL;

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  uri = g_key_file_get_string (keys, GROUP, "uri", NULL);
  backup->origin.path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  backup->origin.version = g_key_file_get_string (keys, GROUP, "version", NULL);
  backup->origin.may_overwrite =
    backup->origin.path != NULL && g_key_file_get_boolean (keys, GROUP, "may-overwrite", NULL);
}

gboolean
gb_backup_write (GbBackup *backup, const GbBoard *board, const GbOrigin *origin, GError **error)
{
  g_autofree char *path = gb_backup_dup_board_path (backup);

  if (g_mkdir_with_parents (backup->folder, S_IRWXU) != 0 || (backup->lock < 0 && !lock (backup))) {
    gb_set_file_error (error, backup->folder, errno);
    return FALSE;
  }

  /* In this order a crash cannot pair an old board with the version of a newer file, which saving
   * would then replace unasked. */
  return gb_save_file (board, path, error) && write_origin (backup, origin, error);
}

static void
remove_named (const GbBackup *backup, const char *name)
{
  g_autofree char *path = dup_path (backup, name);

  g_remove (path);
}

void
gb_backup_erase (GbBackup *backup)
{
  g_autoptr (GDir) folder = g_dir_open (backup->folder, 0, NULL);
  const char *name;

  /* Without its board, what is left is never offered. A crash may have left temporary files. */
  remove_named (backup, BOARD_NAME);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    remove_named (backup, name);
  unlock (backup);
  g_rmdir (backup->folder);
}

/* One with no board may be about to be locked by its maker, and its holder may erase it just before
 * letting go. */
static gboolean
claim (GbBackup *backup)
{
  g_autofree char *path = gb_backup_dup_board_path (backup);
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !lock (backup) || g_stat (path, &status) != 0)
    return FALSE;
  backup->seconds = status.st_mtime;
  read_origin (backup);
  return TRUE;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(GbBackup *const *) a)->seconds, second = (*(GbBackup *const *) b)->seconds;

  return (first > second) - (first < second);
}

GPtrArray *
gb_backup_claim_abandoned (void)
{
  GPtrArray *claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_backup_free);
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) folder = g_dir_open (root, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    g_autoptr (GbBackup) backup = new_named (name);

    if (claim (backup))
      g_ptr_array_add (claimed, g_steal_pointer (&backup));
  }
  g_ptr_array_sort (claimed, compare_ages);
  return claimed;
}
