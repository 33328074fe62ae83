#include "geometry/sweep.h"
#include "geometry/trig.h"
#include "support/runs.h"

#define RADIUS 0.25
#define STEPS 400

static double
get_gap (const GbEdge *edge, double spin, GbVec from, GbVec velocity, double time)
{
  GbVec axis = gb_direction (spin * time / GB_RADIANS_PER_DEGREE);

  return gb_edge_get_distance (edge, gb_vec_turn_back (gb_vec_step (from, velocity, time), axis))
         - RADIUS;
}

/* The ball must touch at the time that is found, and at no sampled moment before. */
static void
compare_with_stepping (double spin, double tolerance)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_hits = 0;

  for (int trial = 0; trial < 1500; trial++) {
    GbVec start = test_random_point (random, 4);
    GbVec end = trial % 7 == 0 ? start : test_random_point (random, 4);
    GbEdge edge = gb_edge_between (start, end, trial % 2 * g_rand_double_range (random, -340, 340),
                                   0.2 * (trial % 3));
    GbVec from = test_random_point (random, 4);
    GbVec velocity = gb_vec_sub (test_random_point (random, 4), from);
    double time;

    if (get_gap (&edge, spin, from, velocity, 0) <= 0)
      continue;
    time = spin == 0 ? gb_sweep_edge (&edge, from, velocity, RADIUS)
                     : gb_sweep_turning_edge (&edge, spin, from, velocity, RADIUS, 1);
    if (time <= 1)
      g_assert_cmpfloat_with_epsilon (get_gap (&edge, spin, from, velocity, time), 0, tolerance);
    for (int step = 0; step < STEPS; step++)
      g_assert_cmpfloat (get_gap (&edge, spin, from, velocity, MIN (time, 1) * step / STEPS), >,
                         -tolerance);
    n_hits += time <= 1;
  }
  g_assert_cmpuint (n_hits, >, 200);
}

static void
test_still (void)
{
  compare_with_stepping (0, 1e-9);
}

static void
test_turning (void)
{
  compare_with_stepping (0.7, 1.01 * GB_SWEEP_TURNING_TOLERANCE);
  compare_with_stepping (-2, 1.01 * GB_SWEEP_TURNING_TOLERANCE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/sweep/finds-the-first-touch", test_still);
  g_test_add_func ("/geometry/sweep/finds-the-first-touch-of-a-turning-edge", test_turning);
  return g_test_run ();
}
