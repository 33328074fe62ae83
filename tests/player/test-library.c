#include "formats/save.h"
#include "library/preview.h"
#include "library/shelf.h"
#include "opening.h"
#include "support/boards.h"

#include <glib/gstdio.h>

static char *
build_path (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static char *
save_board (const char *file_name, const char *settings)
{
  g_autoptr (GbBoard) board = test_board_new (settings);
  char *path = build_path (file_name);

  g_assert_true (gb_save_file (board, path, NULL));
  return path;
}

static void
assert_preview (const char *path, const char *theme, const char *name, gboolean was_cached)
{
  g_autoptr (GbPreview) preview = gb_preview_make (path, gb_theme_load (theme, NULL), 1, NULL);

  g_assert_cmpstr (preview->name, ==, name);
  g_assert_cmpint (preview->was_cached, ==, was_cached);
  g_assert_cmpmem (g_bytes_get_data (preview->png, NULL), 4, "\x89PNG", 4);
}

static void
test_previews_are_cached (void)
{
  g_autofree char *path = save_board ("own.gb", "name=One");

  assert_preview (path, "dark", "One", FALSE);
  assert_preview (path, "dark", "One", TRUE);
  assert_preview (path, "neon", "One", FALSE);
  g_free (save_board ("own.gb", "name=Another"));
  assert_preview (path, "neon", "Another", FALSE);
  g_unlink (path);
  g_assert_null (gb_preview_make (path, gb_theme_load ("neon", NULL), 1, NULL));
}

static void
test_shelf_lists_each_board_once (void)
{
  g_autofree char *own = save_board ("not-utf8-\xff.gb", "");
  g_auto (GStrv) shipped = gb_shelf_list ();
  g_auto (GStrv) all = NULL;

  for (char **path = shipped; *path != NULL; path++) {
    g_assert_true (g_file_test (*path, G_FILE_TEST_IS_REGULAR));
    gb_shelf_add (*path);
    gb_shelf_add (own);
  }
  all = gb_shelf_list ();
  g_assert_cmpuint (g_strv_length (all), ==, g_strv_length (shipped) + 1);
  g_assert_cmpstr (all[g_strv_length (shipped)], ==, own);
  gb_shelf_remove (own);
  g_assert_true (g_file_test (own, G_FILE_TEST_EXISTS));
}

static void
test_copy_beside_shipped_boards (void)
{
  g_auto (GStrv) shipped = gb_shelf_list ();
  g_autofree char *folder = g_path_get_dirname (shipped[0]);
  g_autofree char *copy = g_build_filename (folder, "table-1.gb", NULL);

  g_assert_true (gb_shelf_is_shipped (shipped[0]));
  g_assert_false (gb_shelf_is_shipped (copy));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* The board's path, or else what went wrong. */
static void
assert_opens (const char *path, const char *pattern)
{
  static const char *const no_boards[] = { NULL };
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GbOpened) opened = NULL;

  g_object_unref (gb_opening_start (path, no_boards, NULL, keep_result, &result));
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  opened = gb_opening_finish (result, &error);
  g_assert_true (g_pattern_match_simple (pattern, opened != NULL ? opened->path : error->message));
}

static void
test_a_replay_finds_its_board (void)
{
  g_autofree char *path = build_path ("run" GB_REPLAY_EXTENSION);
  g_autoptr (GbBoard) board = test_board_new ("name=One");
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GbReplay) replay = gb_replay_new (board, inputs, 10);
  g_autoptr (GBytes) bytes = gb_replay_to_bytes (replay);

  gb_save_bytes_to_file (bytes, path, NULL);
  assert_opens (path, "Its board, “One”, is neither*");
  g_free (save_board ("changed.gb", "name=One; gravity=3"));
  assert_opens (path, "*has changed since");
  g_free (save_board ("same.gb", "name=One"));
  assert_opens (path, "*/same.gb");
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/player/library/previews-are-cached", test_previews_are_cached);
  g_test_add_func ("/player/library/the-shelf-lists-each-board-once",
                   test_shelf_lists_each_board_once);
  g_test_add_func ("/player/library/a-copy-beside-the-shipped-boards-is-the-users",
                   test_copy_beside_shipped_boards);
  g_test_add_func ("/player/library/a-replay-finds-its-board", test_a_replay_finds_its_board);
  return g_test_run ();
}
