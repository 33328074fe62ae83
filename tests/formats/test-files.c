#include "scratch.h"
#include "texts.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static gboolean
replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gb_save_bytes_to_file (bytes, path, error);
}

static void
assert_not_replaced (const char *path, GFileError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (replace (path, "the new text", &error));
  g_assert_error (error, G_FILE_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, path));
}

static void
test_reopen (void)
{
  g_autoptr (GbBoard) board = test_board_new ("name=Kept");
  g_autoptr (GbLoaded) loaded = NULL;

  enter_scratch_folder ();
  g_assert_true (gb_save_file (board, "board.txt", NULL));
  loaded = gb_load_file ("board.txt", NULL);
  g_assert_cmpint (loaded->format, ==, GB_FORMAT_GB);
  assert_same_board (loaded->board, board);
}

static void
test_unreadable (void)
{
  g_autoptr (GError) missing = NULL;
  g_autoptr (GError) folder = NULL;

  enter_scratch_folder ();
  g_assert_null (gb_load_file ("missing.gb", &missing));
  g_assert_error (missing, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_true (g_str_has_prefix (missing->message, "missing.gb: "));
  g_assert_null (gb_load_file (".", &folder));
  g_assert_error (folder, G_FILE_ERROR, G_FILE_ERROR_ISDIR);
}

static void
test_mode (void)
{
  static const int modes[] = { 0600, 0666 };

  enter_scratch_folder ();
  write_file ("a.gb", "old");
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    GStatBuf status;

    g_assert_no_errno (g_chmod ("a.gb", modes[i]));
    g_assert_true (replace ("a.gb", "new", NULL));
    g_assert_no_errno (g_stat ("a.gb", &status));
    g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
  }
}

static void
test_links (void)
{
  enter_scratch_folder ();
  g_assert_no_errno (g_mkdir ("links", 0700));
  g_assert_no_errno (symlink ("../real.gb", "links/near.gb"));
  g_assert_no_errno (symlink ("links/near.gb", "far.gb"));
  g_assert_true (replace ("far.gb", "first", NULL));
  g_assert_true (replace ("far.gb", "second", NULL));
  assert_file_holds ("real.gb", "second");
  g_assert_true (g_file_test ("far.gb", G_FILE_TEST_IS_SYMLINK));
}

static void
test_bad_targets (void)
{
  enter_scratch_folder ();
  write_file ("locked.gb", "old");
  g_assert_no_errno (g_chmod ("locked.gb", 0444));
  assert_not_replaced ("locked.gb", G_FILE_ERROR_ACCES);
  assert_file_holds ("locked.gb", "old");

  g_assert_no_errno (mkfifo ("pipe", 0600));
  assert_not_replaced ("pipe", G_FILE_ERROR_INVAL);
  assert_not_replaced ("no/folder.gb", G_FILE_ERROR_NOENT);
}

static void
test_short_write (void)
{
  struct rlimit usual;
  g_autoptr (GDir) folder = NULL;
  gboolean replaced;

  enter_scratch_folder ();
  write_file ("a.gb", "old");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, usual.rlim_max });
  replaced = replace ("a.gb", "more than five bytes", NULL);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (replaced);
  assert_file_holds ("a.gb", "old");
  folder = g_dir_open (".", 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "a.gb");
  g_assert_null (g_dir_read_name (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/files/reopens-a-save-whatever-its-extension", test_reopen);
  g_test_add_func ("/formats/files/says-why-a-file-cannot-be-read", test_unreadable);
  g_test_add_func ("/formats/files/keeps-the-mode", test_mode);
  g_test_add_func ("/formats/files/saves-through-links", test_links);
  g_test_add_func ("/formats/files/refuses-what-it-should-not-replace", test_bad_targets);
  g_test_add_func ("/formats/files/a-short-write-leaves-the-old-file", test_short_write);
  return g_test_run ();
}
