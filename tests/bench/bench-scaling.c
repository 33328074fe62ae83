/* Shows that a tick costs what is awake, not the size of the board. */
#include "bench/measure.h"
#include "model/limits.h"
#include "support/boards.h"

#include <stdio.h>

/* Moving flippers are work of their own, so these stay still. */
static void
time_spread (int side)
{
  g_autoptr (TestScene) scene = test_scene_new_spread (side, 50);
  double ticking[BENCH_RUNS], compiling[BENCH_RUNS];

  memset (scene->flaps_at, 0, sizeof scene->flaps_at);
  for (int run = 0; run < BENCH_RUNS; run++) {
    double start = bench_get_microseconds ();
    TestEngine *engine = test_engine_new (scene->board);

    compiling[run] = bench_get_microseconds () - start;
    ticking[run] = bench_time_scene (scene, engine);
    engine->free (engine);
  }
  printf ("| %u balls among %u gizmos | %.0f | %.0f |\n", gb_board_get_counts (scene->board).balls,
          gb_board_get_counts (scene->board).gizmos, bench_get_median (ticking),
          bench_get_median (compiling) / 1000);
}

static void
time_sleeping_pile (void)
{
  g_autoptr (TestScene) scene = test_scene_new (TEST_SCENE_PILE);
  TestEngine *engine;

  test_board_set (scene->board, GB_ID_SETTINGS, "sleeping=true");
  scene->skipped_ticks = 30 * GB_TICKS_PER_SECOND;
  scene->timed_ticks = 100000;
  engine = test_engine_new (scene->board);
  printf ("| S3's pile once it sleeps | %.2f | |\n", bench_time_scene (scene, engine));
  engine->free (engine);
}

int
main (void)
{
  bench_print_heading ("Case | µs/tick | Compiling, ms");
  time_spread (320);
  time_spread (GB_MAX_BOARD_SIDE);
  time_sleeping_pile ();
  return 0;
}
