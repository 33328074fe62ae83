/* Runs worlds and looks at them, by means that do not share the simulation's own bookkeeping. */
#pragma once

#include "model/limits.h"
#include "sim/world.h"
#include "support/boards.h"

/* Board settings. */
#define TEST_NO_DRAG "friction1=0; friction2=0"
#define TEST_WEIGHTLESS "gravity=0; " TEST_NO_DRAG

/* Returns how often the source was hit meanwhile, counting each wire that it fired. */
guint test_run (GbWorld *world, double seconds, GbId source);

/* Ticks until the source is hit, and fails if that takes longer than the limit. */
void test_run_until_hit (GbWorld *world, double limit_seconds, GbId source);

GbBallReport test_get_ball (const GbWorld *world, GbId gizmo);
double test_get_seconds (const GbWorld *world);

/* Kinetic, rotational and potential, with zero height at the bottom wall. */
double test_get_energy (const GbWorld *world);

/* How deep the deepest ball in play is in a solid or beyond a wall, in L. */
double test_get_depth_in_solids (const GbWorld *world);
double test_get_depth_in_balls (const GbWorld *world);

/* Both coordinates are from 0 to the limit. */
GbVec test_random_point (GRand *random, double limit);

/* The index of one of them. */
guint test_random_term (GRand *random, const GbTerm *terms);

/* A 20 × 20 board with gizmos of every shape at any angle, flippers on the space key, and balls of
 * many sizes, some at top speed. */
GbBoard *test_board_new_random (guint32 seed);

/* Flaps the flippers of a random board now and then, and ticks. */
void test_tick_flapping (GbWorld *world);

#define test_assert_near(point, expected_x, expected_y, tolerance)                                 \
  g_assert_cmpfloat (gb_vec_distance (point, gb_vec (expected_x, expected_y)), <=, tolerance)
