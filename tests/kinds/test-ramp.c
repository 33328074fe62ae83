#include "support/scripts.h"

static void
test_complete (void)
{
  GbBallReport ball = test_shoot (&gb_kind_ramp, "points=0 0, 0 -2 180, 4 -2, 4 0",
                                  "x=10.2; y=11; yVelocity=-20", "0.3", "hit entered");

  g_assert_cmpint (ball.layer, ==, 1);
  ball = test_shoot (&gb_kind_ramp, "points=0 0, 0 -2 180, 4 -2, 4 0",
                     "x=10.2; y=11; yVelocity=-20", "1", "hit entered completed");
  test_assert_near (ball.velocity, 0, 8, 1e-6);
  g_assert_cmpint (ball.layer, ==, 0);
  g_assert_cmpfloat_with_epsilon (ball.position.x, 14, 1e-3);
}

static void
test_slow (void)
{
  GbBallReport ball = test_shoot (&gb_kind_ramp, "points=0 0, 0 -2 180, 4 -2, 4 0",
                                  "x=10; y=11; yVelocity=-5", "3", "hit entered rolledBack");

  test_assert_near (ball.velocity, 0, 5, 0.3);
}

static void
test_wrong_way (void)
{
  GbBallReport ball = test_shoot (&gb_kind_ramp, "points=0 0, 0 -2 180, 4 -2, 4 0",
                                  "x=10; y=5; yVelocity=10", "1", "hit");

  test_assert_near (ball.velocity, 0, 10, 1e-6);
  ball = test_shoot (&gb_kind_ramp, "points=0 0, 0 -2 180, 4 -2, 4 0",
                     "x=8; y=10.5; xVelocity=8; yVelocity=-2", "1", "hit");
  test_assert_near (ball.velocity, 8, -2, 1e-6);
}

static void
test_gravity (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG "; height=60");
  GbId ramp =
    test_board_add (board, &gb_kind_ramp,
                    "x=5; y=20; points=0 0, 0 -2 180, 4 -2, 4 -2, 4 6; climb=0; exitSpeed=200");
  g_autoptr (GbWorld) world = NULL;
  double energy;

  for (int y = 21; y < 24; y++)
    test_board_add (board, &gb_kind_ball, "x=5; y=%d; yVelocity=-25", y);
  world = gb_world_new (board);
  energy = test_get_energy (world);
  g_assert_cmpuint (test_run (world, 1.2, ramp), ==, 3);
  for (GbBallId ball = 0; ball < 3; ball++)
    g_assert_cmpint (gb_world_get_ball (world, ball).status, ==, GB_BALL_AWAKE);
  g_assert_cmpfloat_with_epsilon (test_get_energy (world), energy, 0.01 * energy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/ramp/carries-a-fast-ball-to-its-end", test_complete);
  g_test_add_func ("/kinds/ramp/lets-a-slow-ball-roll-back", test_slow);
  g_test_add_func ("/kinds/ramp/ignores-balls-from-behind-and-the-side", test_wrong_way);
  g_test_add_func ("/kinds/ramp/keeps-the-energy-of-every-ball", test_gravity);
  return g_test_run ();
}
