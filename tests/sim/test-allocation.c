#include "support/scenes.h"

static guint n_allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define COUNT_CALLS(name, parameters, arguments)                                                   \
  gpointer __real_##name parameters;                                                               \
  gpointer __wrap_##name parameters;                                                               \
  gpointer __wrap_##name parameters                                                                \
  {                                                                                                \
    n_allocations++;                                                                               \
    return __real_##name arguments;                                                                \
  }

COUNT_CALLS (g_realloc_n, (gpointer memory, gsize n, gsize size), (memory, n, size))
COUNT_CALLS (g_malloc, (gsize size), (size))
COUNT_CALLS (g_malloc0, (gsize size), (size))
COUNT_CALLS (g_memdup2, (gconstpointer memory, gsize size), (memory, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* After the first half has let the lists grow to fit. */
static guint
count_late_allocations (TestSceneId id, int n_ticks)
{
  g_autoptr (TestScene) scene = test_scene_new (id);
  TestEngine *engine = test_engine_new (scene->board);

  test_scene_run (scene, engine, 0, n_ticks / 2);
  g_assert_cmpuint (n_allocations, >, 0);
  n_allocations = 0;
  test_scene_run (scene, engine, n_ticks / 2, n_ticks / 2);
  engine->free (engine);
  return n_allocations;
}

static void
test_steady_ticks (void)
{
  g_assert_cmpuint (count_late_allocations (TEST_SCENE_CLASSIC, 20000), ==, 0);
  g_assert_cmpuint (count_late_allocations (TEST_SCENE_PILE, 1600), ==, 0);

  /* Among 500 flying balls, some list still sets a new record now and then. */
  g_assert_cmpuint (count_late_allocations (TEST_SCENE_TABLE, 12000), <, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/allocation/none-in-a-steady-tick", test_steady_ticks);
  return g_test_run ();
}
