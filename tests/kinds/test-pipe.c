#include "support/scripts.h"

static void
test_onward (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pipe, "points=0 0, 2 0 90, 4 2, 4 4",
                                  "x=5; y=10.2; xVelocity=200", "0.8", "entered");

  g_assert_cmpint (ball.status, ==, GB_BALL_HELD);
  ball = test_shoot (&gb_kind_pipe, "points=0 0, 2 0 90, 4 2, 4 4", "x=5; y=10.2; xVelocity=200",
                     "1", "entered exited");
  test_assert_near (ball.velocity, 0, 10, 1e-6);
}

static void
test_backward (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pipe, "points=0 0, 2 0 90, 4 2, 4 4",
                                  "x=14; y=15; yVelocity=-2", "1.2", "entered exited");

  test_assert_near (ball.velocity, -10, 0, 1e-6);
}

static void
test_outside (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pipe, "points=0 0, 2 0 90, 4 2, 4 4",
                                  "x=11; y=8; yVelocity=10", "0.5", "hit");

  test_assert_near (ball.velocity, 0, -8, 1e-6);
}

static void
test_point (void)
{
  GbBallReport ball = test_shoot (&gb_kind_pipe, "points=0 0, 0 0", "x=9; y=10; xVelocity=5", "0.5",
                                  "entered exited");

  test_assert_near (ball.velocity, 10, 0, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/pipe/carries-a-ball-at-its-own-speed", test_onward);
  g_test_add_func ("/kinds/pipe/works-from-either-mouth", test_backward);
  g_test_add_func ("/kinds/pipe/is-solid-outside", test_outside);
  g_test_add_func ("/kinds/pipe/may-be-a-single-point", test_point);
  return g_test_run ();
}
