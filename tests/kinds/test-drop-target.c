#include "support/scripts.h"

static void
test_drop (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_drop_target, "", "x=10.5; y=12; yVelocity=-10", "0.5", "hit dropped");

  test_assert_near (ball.velocity, 0, 5, 1e-6);
}

static void
test_down (void)
{
  GbBallReport ball = test_shoot (&gb_kind_drop_target, "", "x=10.5; y=12; yVelocity=-10",
                                  "drop, drop, 0.5", "dropped");

  test_assert_near (ball.velocity, 0, -10, 1e-6);
}

static void
test_reset (void)
{
  GbBallReport ball = test_shoot (&gb_kind_drop_target, "", "x=10.5; y=12; yVelocity=-10",
                                  "reset, drop, reset, 0.5", "dropped raised hit dropped");

  test_assert_near (ball.velocity, 0, 5, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/drop-target/bounces-a-ball-and-drops", test_drop);
  g_test_add_func ("/kinds/drop-target/lets-balls-pass-while-down", test_down);
  g_test_add_func ("/kinds/drop-target/is-solid-again-once-reset", test_reset);
  return g_test_run ();
}
