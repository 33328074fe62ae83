#include "desk.h"
#include "kinds/kinds.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define PLAIN "<board version='1'/>"

/* No board's file is this small. */
#define ROOM_ON_FULL_DISK 16

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = gb_backup_claim_abandoned ();

  return drafts->len;
}

static GbBoardFile *
restore_the_draft (GError **error)
{
  g_autoptr (GPtrArray) drafts = gb_backup_claim_abandoned ();

  g_assert_cmpuint (drafts->len, ==, 1);
  return desk_restore (g_ptr_array_steal_index (drafts, 0), error);
}

static GbBoardFile *
new_untitled (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();

  return gb_board_file_new (board);
}

static void
edit_and_draft (GbBoardFile *file, int gravity)
{
  desk_set_gravity (file, gravity);
  gb_autosave_hurry (gb_board_file_get_autosave (file));
  desk_wait_for_draft (file);
}

static void
abandon (GbBoardFile *file, int gravity)
{
  edit_and_draft (file, gravity);
  g_object_unref (file);
}

static void
assert_work_survives (const char *path, int gravity)
{
  g_autoptr (GbBoardFile) restored = restore_the_draft (NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, PLAIN);
  g_assert_cmpint (desk_get_gravity (restored), ==, gravity);
  g_assert_cmpstr (gb_board_file_get_origin (restored)->path, ==, path);
  g_assert_true (desk_is_modified (restored));
}

static void
test_untitled_work_is_drafted_unasked (void)
{
  g_autoptr (GbBoardFile) file = new_untitled ();

  desk_set_gravity (file, 1);
  desk_wait_for_draft (file);
  g_clear_object (&file);

  file = restore_the_draft (NULL);
  g_assert_cmpint (desk_get_gravity (file), ==, 1);
  g_assert_null (gb_board_file_get_origin (file)->path);
}

static void
test_draft_in_use_is_not_offered (void)
{
  g_autoptr (GbBoardFile) working = new_untitled ();
  g_autoptr (GPtrArray) offered = NULL;

  edit_and_draft (working, 1);
  abandon (new_untitled (), 2);
  abandon (new_untitled (), 3);
  offered = gb_backup_claim_abandoned ();
  g_assert_cmpuint (offered->len, ==, 2);
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

static void
test_draft_lasts_until_it_is_saved (void)
{
  /* A name need not be UTF-8. */
  const char *path = desk_write ("caf\xe9 =#.gb", PLAIN);
  g_autoptr (GbBoardFile) file = NULL;

  abandon (desk_open (path), 1);
  assert_work_survives (path, 1);
  file = restore_the_draft (NULL);
  g_assert_null (desk_save (file, path, GB_SAVE_CAREFULLY));
  g_clear_object (&file);
  g_assert_cmpint (desk_read_gravity (path), ==, 1);
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

static void
test_undoing_or_discarding_erases_the_draft (void)
{
  GbBoardFile *undone = new_untitled (), *discarded = new_untitled ();

  edit_and_draft (undone, 1);
  gb_document_undo (gb_board_file_get_document (undone));
  desk_wait_for_draft (undone);

  /* While it is still being written. */
  desk_set_gravity (discarded, 2);
  gb_autosave_hurry (gb_board_file_get_autosave (discarded));
  gb_autosave_discard (gb_board_file_get_autosave (discarded));
  desk_wait_for_draft (discarded);

  g_object_unref (undone);
  g_object_unref (discarded);
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

static void
test_restored_draft_respects_its_file (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GbBoardFile) file = NULL, imported = NULL;
  g_autoptr (GError) error = NULL;

  abandon (desk_open (path), 1);
  desk_write ("a.gb", "<board version='1' gravity='7'/>");
  file = restore_the_draft (NULL);
  error = desk_save (file, path, GB_SAVE_CAREFULLY);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  abandon (desk_open (desk_write ("imported.txt", "Square S 1 1\n")), 2);
  imported = restore_the_draft (NULL);
  g_assert_false (gb_board_file_get_origin (imported)->may_overwrite);
}

static void
test_unreadable_draft_is_kept (void)
{
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  abandon (new_untitled (), 1);
  drafts = gb_backup_claim_abandoned ();
  path = gb_backup_dup_board_path (drafts->pdata[0]);
  g_ptr_array_set_size (drafts, 0);
  g_assert_true (g_file_set_contents (path, "<board version='99'/>", -1, NULL));

  g_assert_null (restore_the_draft (&error));
  g_assert_nonnull (error);
  g_assert_cmpuint (count_abandoned (), ==, 1);
}

static void
test_read_only_target (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  GbBoardFile *file = desk_open (path);
  g_autoptr (GError) error = NULL;

  g_chmod (path, S_IRUSR);
  desk_set_gravity (file, 1);
  error = desk_save (file, path, GB_SAVE_CAREFULLY);
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_true (desk_is_modified (file));
  g_object_unref (file);
  assert_work_survives (path, 1);
}

/* Returns the former limit. A write that passes the limit raises the signal. */
static rlim_t
limit_file_size (rlim_t bytes, void (*on_excess) (int))
{
  struct rlimit limit;
  rlim_t former;

  signal (SIGXFSZ, on_excess);
  getrlimit (RLIMIT_FSIZE, &limit);
  former = limit.rlim_cur;
  limit.rlim_cur = bytes;
  setrlimit (RLIMIT_FSIZE, &limit);
  return former;
}

static void
count_failure (int *n_failures)
{
  ++*n_failures;
}

static void
test_full_disk (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  GbBoardFile *file = desk_open (path);
  g_autoptr (GError) error = NULL;
  int n_draft_failures = 0;
  rlim_t room;

  g_signal_connect_swapped (gb_board_file_get_autosave (file), "failed", G_CALLBACK (count_failure),
                            &n_draft_failures);
  edit_and_draft (file, 1);
  room = limit_file_size (ROOM_ON_FULL_DISK, SIG_IGN);
  edit_and_draft (file, 2);
  error = desk_save (file, path, GB_SAVE_CAREFULLY);
  limit_file_size (room, SIG_DFL);

  g_assert_nonnull (error);
  g_assert_true (desk_is_modified (file));
  g_assert_cmpint (n_draft_failures, ==, 1);
  g_object_unref (file);
  assert_work_survives (path, 1);
}

static void
die (int signal_number)
{
  raise (SIGKILL);
}

static void
be_killed_in_mid_save (const char *path)
{
  GbBoardFile *file = desk_open (path);

  edit_and_draft (file, 1);
  limit_file_size (ROOM_ON_FULL_DISK, die);
  desk_save (file, path, GB_SAVE_CAREFULLY);
}

static void
test_kill_in_mid_save (void)
{
  const char *path = desk_write ("a.gb", PLAIN);
  g_autoptr (GSubprocess) victim =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", "--be-killed", path, NULL);

  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  assert_work_survives (path, 1);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--be-killed")) {
    be_killed_in_mid_save (argv[2]);
    return EXIT_FAILURE;
  }
  desk_start (&argc, &argv);
  desk_add_test ("/files/drafts/untitled-work-is-drafted-unasked",
                 test_untitled_work_is_drafted_unasked);
  desk_add_test ("/files/drafts/in-use-is-not-offered", test_draft_in_use_is_not_offered);
  desk_add_test ("/files/drafts/lasts-until-it-is-saved", test_draft_lasts_until_it_is_saved);
  desk_add_test ("/files/drafts/undoing-or-discarding-erases-it",
                 test_undoing_or_discarding_erases_the_draft);
  desk_add_test ("/files/drafts/respects-its-file", test_restored_draft_respects_its_file);
  desk_add_test ("/files/drafts/unreadable-is-kept", test_unreadable_draft_is_kept);
  desk_add_test ("/files/drafts/read-only-target", test_read_only_target);
  desk_add_test ("/files/drafts/full-disk", test_full_disk);
  desk_add_test ("/files/drafts/kill-in-mid-save", test_kill_in_mid_save);
  return g_test_run ();
}
