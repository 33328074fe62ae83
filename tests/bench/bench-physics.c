/* Times each scene in our simulation and in Chipmunk, turn and turn about.
 *
 * Usage: bench-physics [SCENE-NUMBER [alone]] */
#include "bench/measure.h"
#include "bench/peer.h"

static double
time_and_free (const TestScene *scene, TestEngine *engine)
{
  double microseconds = bench_time_scene (scene, engine);

  engine->free (engine);
  return microseconds;
}

static PeerIndex
find_faster_index (const TestScene *scene, double *microseconds)
{
  double tree = time_and_free (scene, peer_engine_new (scene->board, PEER_INDEX_TREE));
  double hash = time_and_free (scene, peer_engine_new (scene->board, PEER_INDEX_HASH));

  *microseconds = MIN (tree, hash);
  return tree < hash ? PEER_INDEX_TREE : PEER_INDEX_HASH;
}

static void
compare (TestSceneId id, gboolean with_peer)
{
  g_autoptr (TestScene) scene = test_scene_new (id);
  double ours[BENCH_RUNS], theirs[BENCH_RUNS] = { 0 }, mebibytes = 0;
  PeerIndex index = with_peer ? find_faster_index (scene, &theirs[0]) : PEER_INDEX_TREE;

  for (int run = 0; run < BENCH_RUNS; run++) {
    double before = bench_get_mebibytes ();
    TestEngine *engine = test_engine_new (scene->board);

    ours[run] = bench_time_scene (scene, engine);
    mebibytes = bench_get_mebibytes () - before;
    engine->free (engine);
    if (with_peer && run > 0)
      theirs[run] = time_and_free (scene, peer_engine_new (scene->board, index));
  }
  g_print ("| %s | %.3g | %.4g | %.1f | %.1f |\n", scene->name, bench_get_median (ours),
           bench_get_median (theirs), bench_get_median (theirs) / bench_get_median (ours),
           mebibytes);
}

int
main (int argc, char **argv)
{
  bench_print_heading ("Scene | Ours, µs/tick | Chipmunk, µs/tick | Ratio | Our world, MiB");
  for (TestSceneId id = 0; id < TEST_N_SCENES; id++)
    if (argc < 2 || g_ascii_strtoull (argv[1], NULL, 10) == id + 1)
      compare (id, argc < 3);
  return 0;
}
