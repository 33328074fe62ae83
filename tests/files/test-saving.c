#include "desk.h"

#include <glib/gstdio.h>

#define PLAIN "<board version='1'/>"

static void
test_edit_during_a_save_stays_unsaved (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = desk_open (path);

  desk_set_gravity (file, 1);
  gb_board_file_save (file, path, GB_SAVE_CAREFULLY);
  desk_set_gravity (file, 2);
  desk_wait_for_saves (file);
  g_assert_cmpint (desk_read_gravity (path), ==, 1);
  g_assert_true (desk_is_modified (file));

  gb_document_undo (gb_board_file_get_document (file));
  g_assert_false (desk_is_modified (file));
  desk_wait_for_draft (file);
}

/* Whatever the order of edits, undos, saves and waits, the mark tells the truth. */
static void
test_unmarked_means_saved (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = desk_open (path);
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);
  int last_saved = desk_get_gravity (file);

  for (int gravity = 26; gravity < 100; gravity++) {
    int roll = g_rand_int_range (dice, 0, 7);

    if (roll < 2) {
      desk_set_gravity (file, gravity);
    } else if (roll == 2) {
      gb_document_undo (gb_board_file_get_document (file));
    } else if (roll == 3) {
      gb_document_redo (gb_board_file_get_document (file));
    } else if (roll < 6) {
      last_saved = desk_get_gravity (file);
      gb_board_file_save (file, path, GB_SAVE_CAREFULLY);
    } else {
      gb_autosave_hurry (gb_board_file_get_autosave (file));
      desk_wait_for_saves (file);
      g_assert_cmpint (desk_read_gravity (path), ==, last_saved);
      g_assert_cmpint (desk_is_modified (file), ==, desk_get_gravity (file) != last_saved);
    }
  }
  gb_autosave_discard (gb_board_file_get_autosave (file));
  desk_wait_for_saves (file);
}

static void
test_only_what_is_understood_is_overwritten (void)
{
  const char *const partial[] = { "Square S 1 1\n", "<board/>",
                                  "<board version='1'><novelty/></board>" };

  for (gsize i = 0; i < G_N_ELEMENTS (partial); i++) {
    g_autoptr (GbBoardFile) file = desk_open (desk_write ("a.gb", partial[i]));

    g_assert_null (gb_board_file_get_destination (file));
    g_assert_null (desk_save (file, desk_path ("b.gb"), GB_SAVE_CAREFULLY));
    g_assert_cmpstr (gb_board_file_get_destination (file), ==, desk_path ("b.gb"));
    g_assert_cmpstr (gb_board_file_get_origin (file)->path, ==, desk_path ("b.gb"));
  }
}

static void
test_change_on_disk_is_not_overwritten (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = desk_open (path);
  g_autoptr (GError) error = NULL;

  desk_write ("a.gb", "<board version='1' gravity='7'/>");
  desk_set_gravity (file, 1);
  error = desk_save (file, path, GB_SAVE_CAREFULLY);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpint (desk_read_gravity (path), ==, 7);
  g_assert_true (desk_is_modified (file));

  g_assert_null (desk_save (file, path, GB_SAVE_ANYWAY));
  g_assert_cmpint (desk_read_gravity (path), ==, 1);
  g_assert_null (desk_save (file, path, GB_SAVE_CAREFULLY));
}

static void
test_deleted_file_is_written_again (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = desk_open (path);

  g_remove (path);
  g_assert_null (desk_save (file, path, GB_SAVE_CAREFULLY));
  g_assert_cmpint (desk_read_gravity (path), ==, 25);
}

static void
on_cancelled (GbBoardFile *file, const GError *error, gpointer is_done)
{
  g_assert_null (file);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  *(gboolean *) is_done = TRUE;
}

static void
test_opening_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean is_done = FALSE;

  gb_board_file_open (desk_write ("a.gb", PLAIN), (GbLoadWatch){ cancellable, NULL, &is_done },
                      on_cancelled);
  g_cancellable_cancel (cancellable);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_save_follows_a_save_elsewhere (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = desk_open (path);

  desk_set_gravity (file, 1);
  gb_board_file_save (file, desk_path ("b.gb"), GB_SAVE_CAREFULLY);
  desk_set_gravity (file, 2);
  gb_board_file_save (file, gb_board_file_get_destination (file), GB_SAVE_CAREFULLY);
  desk_wait_for_saves (file);
  g_assert_cmpint (desk_read_gravity (path), ==, 25);
  g_assert_cmpint (desk_read_gravity (desk_path ("b.gb")), ==, 2);
}

int
main (int argc, char **argv)
{
  desk_start (&argc, &argv);
  desk_add_test ("/files/saving/edit-during-a-save-stays-unsaved",
                 test_edit_during_a_save_stays_unsaved);
  desk_add_test ("/files/saving/unmarked-means-saved", test_unmarked_means_saved);
  desk_add_test ("/files/saving/only-what-is-understood-is-overwritten",
                 test_only_what_is_understood_is_overwritten);
  desk_add_test ("/files/saving/change-on-disk-is-not-overwritten",
                 test_change_on_disk_is_not_overwritten);
  desk_add_test ("/files/saving/deleted-file-is-written-again", test_deleted_file_is_written_again);
  desk_add_test ("/files/saving/opening-can-be-cancelled", test_opening_can_be_cancelled);
  desk_add_test ("/files/saving/save-follows-a-save-elsewhere", test_save_follows_a_save_elsewhere);
  return g_test_run ();
}
