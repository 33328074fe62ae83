/* Loading and saving, and “gizmoball info” against xmllint. GIZMOBALL names the program. */
#include "bench/measure.h"
#include "bench/program.h"
#include "formats/save.h"
#include "support/boards.h"

#include <glib/gstdio.h>
#include <stdio.h>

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
  bench_print_heading ("Reader | 20,000 gizmos, ms | 200,000 gizmos, ms | Ratio for each gizmo");
  for (GbFormat format = 0; gb_formats[format].key != NULL; format++) {
    double small = time_board (SMALL, format).load_ms, large = time_board (LARGE, format).load_ms;

    printf ("| %s | %.0f | %.0f | %.2f |\n", gb_formats[format].key, small, large,
            large / LARGE / (small / SMALL));
  }
}

/* A child's peak memory starts at its parent's, so this comes first and converts in a child too. */
static void
print_programs (const char *gizmoball)
{
  g_autofree char *folder = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_autofree char *source = g_build_filename (folder, "board.pb", NULL);
  g_autofree char *path = g_build_filename (folder, "board.gb", NULL);
  g_autoptr (GBytes) bytes = write_pingball (USUAL);
  BenchCost parsing, loading;

  g_assert_true (gb_save_bytes_to_file (bytes, source, NULL));
  bench_run_program ((const char *[]){ gizmoball, "convert", source, path, NULL });
  parsing = bench_time_program ((const char *[]){ "xmllint", "--stream", "--noout", path, NULL });
  loading = bench_time_program ((const char *[]){ gizmoball, "info", path, NULL });
  printf ("| `xmllint --stream --noout`, which only parses | %.0f |\n", parsing.milliseconds);
  printf ("| `gizmoball info`, which loads it in %.0f MiB | %.0f |\n", loading.mebibytes,
          loading.milliseconds);
  g_remove (source);
  g_remove (path);
  g_rmdir (folder);
}

int
main (void)
{
  Times times;

  bench_print_heading ("A `.gb` of 100,000 gizmos and 10,000 wires | ms");
  print_programs (g_getenv ("GIZMOBALL"));
  times = time_board (USUAL, GB_FORMAT_GB);
  printf ("| Loading from memory | %.0f |\n", times.load_ms);
  printf ("| Saving to memory | %.0f |\n", times.save_ms);
  print_readers ();
  return 0;
}
