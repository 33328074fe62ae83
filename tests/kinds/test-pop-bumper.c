#include "support/scripts.h"

/* The figure after its body and its studs. */
#define CAP 9

static void
test_slow (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pop_bumper, "kick=12; scatter=0",
                                  "x=11; y=9.5; yVelocity=1", "0.5", "hit");

  test_assert_near (ball.velocity, 0, -12, 1e-6);
}

static void
test_fast (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pop_bumper, "kick=12; scatter=0; elasticity=0.5",
                                  "x=11; y=5; yVelocity=40", "0.3", "hit");

  test_assert_near (ball.velocity, 0, -20, 1e-6);
}

static void
test_scatter (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_pop_bumper, "", "x=11; y=9.5; yVelocity=1", "0.5", "hit");

  g_assert_cmpfloat (ball.velocity.x, !=, 0);
  g_assert_cmpfloat (fabs (ball.velocity.x), <, -0.18 * ball.velocity.y);
}

static void
test_light (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId bumper = test_board_add (board, &gb_kind_pop_bumper, "x=10; y=10");
  g_autoptr (GbWorld) world = NULL;
  GbRole cap;

  test_board_add (board, &gb_kind_ball, "x=11; y=9; yVelocity=5");
  world = gb_world_new (board);
  cap = test_get_look (world, bumper).figures[CAP].role;
  test_run_until_hit (world, 1, bumper);
  g_assert_cmpint (test_get_look (world, bumper).figures[CAP].role, !=, cap);
  test_run (world, 0.2, bumper);
  g_assert_cmpint (test_get_look (world, bumper).figures[CAP].role, ==, cap);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/pop-bumper/kicks-a-slow-ball", test_slow);
  g_test_add_func ("/kinds/pop-bumper/does-not-slow-a-fast-ball", test_fast);
  g_test_add_func ("/kinds/pop-bumper/lights-up-for-a-moment", test_light);
  g_test_add_func ("/kinds/pop-bumper/scatters-its-kicks", test_scatter);
  return g_test_run ();
}
