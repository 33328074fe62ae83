/* Times each scene in our simulation and in Chipmunk, turn and turn about.
 *
 * Usage: bench-physics [SCENE-NUMBER [alone]] */
#include "bench/measure.h"
#include "bench/peer.h"

#include <stdio.h>

static double
time_and_free (const TestScene *scene, TestEngine *engine)
{
  double microseconds = bench_time_scene (scene, engine);

  engine->free (engine);
  return microseconds;
}

static void
compare (TestSceneId id, gboolean with_peer)
{
  g_autoptr (TestScene) scene = test_scene_new (id);
  double ours[BENCH_RUNS], theirs[PEER_N_INDEXES][BENCH_RUNS] = { 0 };
  double mebibytes = 0, own, tree, hash;

  for (int run = 0; run < BENCH_RUNS; run++) {
    double before = bench_get_mebibytes ();
    TestEngine *engine = test_engine_new (scene->board);

    ours[run] = bench_time_scene (scene, engine);
    mebibytes = bench_get_mebibytes () - before;
    engine->free (engine);
    for (PeerIndex index = 0; with_peer && index < PEER_N_INDEXES; index++)
      theirs[index][run] = time_and_free (scene, peer_engine_new (scene->board, index));
  }

  own = bench_get_median (ours);
  tree = bench_get_median (theirs[PEER_INDEX_TREE]);
  hash = bench_get_median (theirs[PEER_INDEX_HASH]);
  printf ("%-12s %10.3f %8.1f", scene->name, own, mebibytes);
  if (with_peer)
    printf (" %14.3f %14.3f %7.1f", tree, hash, MIN (tree, hash) / own);
  printf ("\n");
  (void) fflush (stdout);
}

int
main (int argc, char **argv)
{
  printf ("%-12s %11s %8s %14s %14s %7s\n", "", "µs/tick", "MiB", "Chipmunk tree", "Chipmunk hash",
          "ratio");
  for (TestSceneId id = 0; id < TEST_N_SCENES; id++)
    if (argc < 2 || g_ascii_strtoull (argv[1], NULL, 10) == id + 1)
      compare (id, argc < 3);
  return 0;
}
