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

static void
test_steady_ticks (void)
{
  const TestSceneId ids[] = { TEST_SCENE_CLASSIC, TEST_SCENE_TABLE };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autoptr (TestScene) scene = test_scene_new (ids[i]);
    TestEngine *engine = test_engine_new (scene->board);

    test_scene_run (scene, engine, 0, 6000);
    g_assert_cmpuint (n_allocations, >, 0);
    n_allocations = 0;
    test_scene_run (scene, engine, 6000, 1000);
    g_assert_cmpuint (n_allocations, ==, 0);
    engine->free (engine);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/allocation/none-in-a-steady-tick", test_steady_ticks);
  return g_test_run ();
}
