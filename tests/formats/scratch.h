/* For tests that run with G_TEST_OPTION_ISOLATE_DIRS, whose folders GLib removes afterwards. */
#pragma once

#include <glib/gstdio.h>

static inline void
enter_scratch_folder (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_user_cache_dir ()));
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
