/* Plays boards on a timeline with history, and times seeks to seeded moments.
 *
 * Usage: bench-timeline [MINUTES-OF-THE-HUGE-SCENE], with G_TEST_SRCDIR naming the tests' folder */
#include "bench/boards.h"
#include "bench/measure.h"
#include "kinds/kinds.h"
#include "model/limits.h"
#include "play/game.h"

#include <stdio.h>

#define SEEKS 200
#define HUGE_SEEKS 5

static double
time_seek (GbTimeline *timeline, guint64 ticks)
{
  double start = bench_get_microseconds ();

  gb_timeline_begin_seek (timeline, ticks);
  while (gb_timeline_advance_seek (timeline))
    continue;
  return (bench_get_microseconds () - start) / 1000;
}

/* Works the flippers and the launcher at random, and sweeps the pointer about. */
static void
play (GbTimeline *timeline, GRand *random, guint64 ticks)
{
  static const GbKey keys[] = { GB_KEY_LEFT_FLIPPER, GB_KEY_RIGHT_FLIPPER, GB_KEY_LAUNCH };
  gboolean held[G_N_ELEMENTS (keys)] = { 0 };

  for (guint64 tick = 0; tick < ticks; tick++) {
    guint key = (guint) g_rand_int_range (random, 0, 200);

    if (key < G_N_ELEMENTS (keys)) {
      held[key] = !held[key];
      gb_timeline_add_input (
        timeline, (GbInput){ .key = keys[key], .direction = held[key] ? GB_KEY_DOWN : GB_KEY_UP });
    }
    if (tick % 4 == 0 && gb_world_watches_pointer (gb_timeline_get_world (timeline)))
      gb_timeline_add_input (timeline,
                             (GbInput){ .pointer = gb_vec ((double) (tick % 960) / 48, 10) });
    gb_timeline_tick (timeline);
  }
}

static void
measure (const char *name, const GbBoard *board, double minutes, int n_seeks)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbTimeline) timeline = gb_timeline_new (gb_world_new (board));
  guint64 end = gb_seconds_to_ticks (60 * minutes);
  double before = bench_get_mebibytes (), mebibytes, sum = 0, slowest = 0, step_back;

  gb_timeline_keep_history (timeline, GB_GAME_SNAPSHOT_BYTES);
  play (timeline, random, end);
  mebibytes = bench_get_mebibytes () - before;
  step_back = time_seek (timeline, end - 1);
  for (int i = 0; i < n_seeks; i++) {
    double milliseconds = time_seek (timeline, (guint64) (g_rand_double (random) * (double) end));

    sum += milliseconds;
    slowest = MAX (slowest, milliseconds);
  }
  printf ("| %s | %g | %.0f | %.2f | %.2f | %.2f |\n", name, minutes, mebibytes, step_back,
          sum / n_seeks, slowest);
  (void) fflush (stdout);
}

/* A game that is over costs nothing, so this one is given balls for the whole hour. */
static void
make_endless (GbBoard *board)
{
  g_autoptr (GbBoard) original = gb_board_copy (board);

  GB_BOARD_FOR_EACH (record, original) {
    const GbProperty *balls = gb_schema_find (record->schema, "balls");

    if (record->schema == &gb_kind_game.schema) {
      g_autoptr (GbRecord) endless = gb_record_copy (record);

      gb_record_set_number (endless, balls, balls->max);
      gb_board_put (board, record->id, endless);
    }
  }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "table.gb", "demo.gb", "repulsor.gb" };
  g_autoptr (TestScene) huge = test_scene_new (TEST_SCENE_HUGE);

  bench_print_heading ("Board | Minutes | MiB | Step back, ms | Mean seek, ms | Slowest seek, ms");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GbBoard) board = bench_board_load_shipped (names[i]);

    make_endless (board);
    measure (names[i], board, 60, SEEKS);
  }
  measure (huge->name, huge->board, argc > 1 ? g_ascii_strtod (argv[1], NULL) : 1, HUGE_SEEKS);
  return 0;
}
