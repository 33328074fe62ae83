/* Replaces a file by renaming a complete new one over it. GIO's g_file_replace_contents() will not
 * do: it commits whatever it managed to write before the disk filled. */
#include "formats/files.h"
#include "formats/save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define ANY_WRITE (S_IWUSR | S_IWGRP | S_IWOTH)
#define PERMISSIONS (S_IRWXU | S_IRWXG | S_IRWXO)

/* Unlike realpath(), this follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link (current, NULL);
    g_autofree char *folder = g_path_get_dirname (current);

    if (link == NULL)
      break;
    g_free (current);
    current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return current;
}

/* Renaming needs only the folder to be writable, so it would override the file's own protection. */
static gboolean
check_replaceable (const char *path, const struct stat *status, GError **error)
{
  if (!S_ISREG (status->st_mode))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("This is not a regular file"));
  else if ((status->st_mode & ANY_WRITE) == 0 || access (path, W_OK) != 0)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The file is read-only"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
write_whole (GBytes *bytes, const char *path, mode_t mode, GError **error)
{
  return g_file_set_contents_full (
    path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, (int) mode, error);
}

gboolean
gb_save_bytes_to_file (GBytes *bytes, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *target = follow_links (path);
  struct stat old;
  gboolean exists = stat (path, &old) == 0;

  if (!exists && errno != ENOENT) {
    gb_set_file_error (error, path, errno);
    return FALSE;
  }
  if ((exists && !check_replaceable (path, &old, error))
      || !write_whole (bytes, target, exists ? old.st_mode & PERMISSIONS : NEW_FILE_MODE, error)) {
    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }

  /* The umask may have narrowed the mode. Where a file system has no modes, the save stands. */
  if (exists)
    chmod (target, old.st_mode & PERMISSIONS);
  return TRUE;
}
