/* Loading and saving, and “gizmoball info” against xmllint. */
#define _DEFAULT_SOURCE /* NOLINT: for wait4() */

#include "bench/measure.h"
#include "formats/save.h"
#include "support/boards.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define SMALL 20000
#define USUAL 100000
#define LARGE 200000
#define GIZMOS_PER_ROW 500
#define GIZMOS_PER_WIRE 10

static GBytes *
write_pingball (guint n_gizmos)
{
  static const char *const tags[] = { "squareBumper", "circleBumper", "triangleBumper",
                                      "leftFlipper" };
  GString *text = g_string_new ("board xSize=1000 ySize=1000\n");

  for (guint i = 0; i < n_gizmos; i++)
    g_string_append_printf (text, "%s name=G%u x=%u y=%u\n", tags[i % G_N_ELEMENTS (tags)], i,
                            i % GIZMOS_PER_ROW * 2, i / GIZMOS_PER_ROW * 2);
  for (guint i = 0; i + 3 < n_gizmos; i += GIZMOS_PER_WIRE)
    g_string_append_printf (text, "fire trigger=G%u action=G%u\n", i, i + 3);
  return g_string_free_to_bytes (text);
}

static GBytes *
write_board (guint n_gizmos, GbFormat format)
{
  g_autoptr (GBytes) pingball = write_pingball (n_gizmos);
  g_autoptr (GbLoaded) loaded = NULL;

  if (format == GB_FORMAT_PINGBALL)
    return g_steal_pointer (&pingball);
  loaded = gb_load_bytes (pingball, "board", NULL);
  return gb_save_to_bytes (loaded->board, format, NULL, NULL);
}

typedef struct {
  double load_ms, save_ms;
} Times;

static Times
time_board (guint n_gizmos, GbFormat format)
{
  g_autoptr (GBytes) bytes = write_board (n_gizmos, format);
  double loads[BENCH_RUNS], saves[BENCH_RUNS];

  for (int run = 0; run < BENCH_RUNS; run++) {
    double start = bench_get_microseconds ();
    g_autoptr (GbLoaded) loaded = gb_load_bytes (bytes, "board", NULL);
    double middle = bench_get_microseconds ();
    g_autoptr (GBytes) saved = gb_save_to_bytes (loaded->board, GB_FORMAT_GB, NULL, NULL);

    saves[run] = bench_get_microseconds () - middle;
    loads[run] = middle - start;
    g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, n_gizmos);
    g_assert_nonnull (saved);
  }
  return (Times){ bench_get_median (loads) / 1000, bench_get_median (saves) / 1000 };
}

static void
print_readers (void)
{
  printf ("%-10s%14d gizmos%14d gizmos   ratio for each gizmo\n", "Reader", SMALL, LARGE);
  for (GbFormat format = 0; gb_formats[format].key != NULL; format++) {
    double small = time_board (SMALL, format).load_ms, large = time_board (LARGE, format).load_ms;

    printf ("%-10s%18.1f ms%18.1f ms%10.2f\n", gb_formats[format].key, small, large,
            large / LARGE / (small / SMALL));
  }
}

typedef struct {
  double ms; /* of the processor */
  double mebibytes;
} Cost;

static Cost
run_program (const char *const *arguments)
{
  struct rusage usage = { 0 };
  GPid child = 0;
  int status = 0;

  g_assert_true (
    g_spawn_async (NULL, (char **) arguments, NULL,
                   G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                   NULL, NULL, &child, NULL));
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_cmpint (status, ==, 0);
  return (Cost){ (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
                   + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                 (double) usage.ru_maxrss / 1024 };
}

static Cost
time_program (const char *const *arguments)
{
  double times[BENCH_RUNS];
  Cost cost = { 0 };

  for (int run = 0; run < BENCH_RUNS; run++) {
    cost = run_program (arguments);
    times[run] = cost.ms;
  }
  return (Cost){ bench_get_median (times), cost.mebibytes };
}

/* A child's peak memory starts at its parent's, so this comes first and converts in a child too. */
static void
print_programs (const char *gizmoball)
{
  g_autofree char *folder = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_autofree char *source = g_build_filename (folder, "board.pb", NULL);
  g_autofree char *path = g_build_filename (folder, "board.gb", NULL);
  g_autoptr (GBytes) bytes = write_pingball (USUAL);
  Cost parsing, loading;

  g_assert_true (gb_save_bytes_to_file (bytes, source, NULL));
  run_program ((const char *[]){ gizmoball, "convert", source, path, NULL });
  parsing = time_program ((const char *[]){ "xmllint", "--stream", "--noout", path, NULL });
  loading = time_program ((const char *[]){ gizmoball, "info", path, NULL });
  printf ("xmllint --stream --noout  %6.1f ms\n", parsing.ms);
  printf ("gizmoball info            %6.1f ms, %.2f times that, in %.0f MiB\n", loading.ms,
          loading.ms / parsing.ms, loading.mebibytes);
  g_remove (source);
  g_remove (path);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_autofree char *xmllint = g_find_program_in_path ("xmllint");
  g_autofree char *folder = g_path_get_dirname (argv[0]);
  g_autofree char *gizmoball = g_build_filename (folder, "../../src/cli/gizmoball", NULL);
  Times times;

  printf ("A .gb of %d gizmos and %d wires\n", USUAL, USUAL / GIZMOS_PER_WIRE);
  if (xmllint != NULL && g_file_test (gizmoball, G_FILE_TEST_IS_EXECUTABLE))
    print_programs (gizmoball);
  else
    puts ("To compare with xmllint, install it and build the gizmoball program.");
  times = time_board (USUAL, GB_FORMAT_GB);
  printf ("Loading from memory       %6.1f ms\n", times.load_ms);
  printf ("Saving to memory          %6.1f ms\n\n", times.save_ms);
  print_readers ();
  return 0;
}
