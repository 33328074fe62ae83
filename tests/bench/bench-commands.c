/* Times the command line, which GIZMOBALL names, on each board. */
#include "bench/boards.h"
#include "bench/measure.h"
#include "bench/program.h"

#include <glib/gstdio.h>

/* Each is given the board's file after its first word. */
static const char *const calls[] = {
  "info",           "check",          "convert out.gb", "run --seconds 1",
  "render out.png", "render out.svg", "render out.pdf", "survey --runs 2 --seconds 1",
};

static double
time_call (const char *call, const char *path)
{
  g_auto (GStrv) words = g_strsplit (call, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;

  g_strv_builder_add_many (builder, g_getenv ("GIZMOBALL"), words[0], path, NULL);
  g_strv_builder_addv (builder, (const char **) words + 1);
  arguments = g_strv_builder_end (builder);
  return bench_time_program ((const char *const *) arguments).milliseconds;
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_remove (name);
  g_rmdir (path);
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_autofree char *names = g_strjoinv (" | ", (char **) bench_board_names);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (BenchBoard board = 0; board < BENCH_N_BOARDS; board++)
    g_ptr_array_add (paths, bench_board_write (board, folder));
  g_assert_no_errno (g_chdir (folder));
  bench_print_heading ("Command, ms | %s", names);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_print ("| `%s` |", calls[i]);
    for (guint board = 0; board < paths->len; board++)
      g_print (" %.0f |", time_call (calls[i], paths->pdata[board]));
    g_print ("\n");
  }
  remove_folder (folder);
  return 0;
}
