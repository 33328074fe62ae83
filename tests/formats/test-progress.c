#include "scratch.h"
#include "texts.h"

#include <sys/stat.h>

#define N_GIZMOS 20000

typedef struct {
  GCancellable *cancellable;
  double cancelling_share;
  double share;
  guint n_reports;
  GAsyncResult *result;
} Watcher;

static void
write_large_board (GbFormat format)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autofree char *text = NULL;

  for (int i = 0; i < N_GIZMOS; i++)
    test_board_add (board, &gb_kind_square_bumper, "name=G%d; x=1; y=1", i);
  text = save (board, format, NULL);
  write_file ("large", text);
}

static void
on_progress (double share, gpointer data)
{
  Watcher *watcher = data;

  g_assert_null (watcher->result);
  g_assert_false (g_cancellable_is_cancelled (watcher->cancellable));
  g_assert_cmpfloat (share, >=, watcher->share);
  g_assert_cmpfloat (share, <=, 1);
  watcher->share = share;
  watcher->n_reports++;
  if (watcher->cancellable != NULL && share >= watcher->cancelling_share)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress (void)
{
  enter_scratch_folder ();
  for (GbFormat format = GB_FORMAT_GB; format <= GB_FORMAT_TEXT; format++) {
    g_autoptr (GbLoaded) loaded = NULL;
    Watcher watcher = { 0 };

    write_large_board (format);
    loaded = gb_load_file_watched ("large", (GbLoadWatch){ NULL, on_progress, &watcher }, NULL);
    g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, N_GIZMOS);
    g_assert_cmpuint (watcher.n_reports, >=, 4);
    g_assert_cmpfloat (watcher.share, >, 0.8);
  }
}

static void
test_cancel (void)
{
  enter_scratch_folder ();
  for (GbFormat format = GB_FORMAT_GB; format <= GB_FORMAT_TEXT; format++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GError) error = NULL;
    Watcher watcher = { cancellable, 0.3 };

    write_large_board (format);
    g_assert_null (
      gb_load_file_watched ("large", (GbLoadWatch){ cancellable, on_progress, &watcher }, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer watcher)
{
  ((Watcher *) watcher)->result = g_object_ref (result);
}

static GbLoaded *
load_in_background (const char *path, Watcher *watcher, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  gb_load_file_async (path, watcher->cancellable, on_progress, on_loaded, watcher);
  while (watcher->result == NULL)
    g_main_context_iteration (NULL, TRUE);
  result = watcher->result;
  return gb_load_file_finish (result, error);
}

static void
test_background (void)
{
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GError) error = NULL;

  enter_scratch_folder ();
  write_large_board (GB_FORMAT_GB);
  loaded = load_in_background ("large", &(Watcher){ 0 }, NULL);
  g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, N_GIZMOS);
  g_assert_null (load_in_background ("absent", &(Watcher){ 0 }, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

/* Nothing writes to the pipe, so only the first report of progress can end the load. */
static void
test_stalled_read (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  enter_scratch_folder ();
  g_assert_no_errno (mkfifo ("pipe", 0600));
  g_assert_null (load_in_background ("pipe", &(Watcher){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  fclose (fopen ("pipe", "w"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/progress/rises-through-the-file", test_progress);
  g_test_add_func ("/formats/progress/cancelling-ends-the-load", test_cancel);
  g_test_add_func ("/formats/progress/a-worker-gives-the-board-or-the-error", test_background);
  g_test_add_func ("/formats/progress/a-stalled-read-can-be-cancelled", test_stalled_read);
  return g_test_run ();
}
