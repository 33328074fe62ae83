#include "support/scripts.h"

static void
test_through (void)
{
  GbBallReport ball = test_shoot (&gb_kind_gate, "", "x=10.5; y=11; yVelocity=-1", "3", "hit");

  test_assert_near (ball.velocity, 0, -1, 1e-6);
  ball = test_shoot (&gb_kind_gate, "", "x=10.5; y=15; yVelocity=-200", "0.05", "hit");
  test_assert_near (ball.velocity, 0, -200, 1e-6);
}

static void
test_against (void)
{
  GbBallReport ball = test_shoot (&gb_kind_gate, "", "x=10.5; y=5; yVelocity=200", "0.05", "");

  test_assert_near (ball.velocity, 0, -80, 1e-6);
}

static void
test_back (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_gate, "elasticity=1", "x=10.5; y=11; yVelocity=-10", "2.5", "hit");

  test_assert_near (ball.velocity, 0, -10, 1e-6);
  g_assert_cmpfloat (ball.position.y, <, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/gate/lets-a-ball-through-at-any-speed", test_through);
  g_test_add_func ("/kinds/gate/stops-a-ball-from-the-front", test_against);
  g_test_add_func ("/kinds/gate/shuts-behind-a-ball", test_back);
  return g_test_run ();
}
