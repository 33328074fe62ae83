/* Files for a test, in a folder of its own. */
#pragma once

#include <ftw.h>
#include <glib/gstdio.h>

static inline int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return g_remove (path);
}

static inline void
leave_scratch_folder (gpointer folder)
{
  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
  g_assert_no_errno (nftw (folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS));
  g_free (folder);
}

/* The folder is removed when the test ends. */
static inline void
enter_scratch_folder (void)
{
  char *folder = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);

  g_assert_nonnull (folder);
  g_assert_no_errno (g_chdir (folder));
  g_test_queue_destroy (leave_scratch_folder, folder);
}

static inline void
write_file (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static inline char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static inline void
assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}
