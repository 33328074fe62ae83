#include "support/scripts.h"

static void
test_slow (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_spinner, "", "x=10.5; y=11; yVelocity=-1", "5", "hit turned");

  test_assert_near (ball.velocity, 0, -1, 1e-6);
}

static void
test_fast (void)
{
  GbBallReport ball = test_shoot (&gb_kind_spinner, "orientation=90", "x=9; y=10.25; xVelocity=10",
                                  "1.85", "hit turned turned turned turned");

  test_assert_near (ball.velocity, -10, 0, 1e-6);
}

static void
test_along (void)
{
  GbBallReport ball = test_shoot (&gb_kind_spinner, "", "x=9; y=10.25; xVelocity=3", "2", "hit");

  test_assert_near (ball.velocity, 3, 0, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/spinner/turns-once-for-a-slow-ball", test_slow);
  g_test_add_func ("/kinds/spinner/turns-more-for-a-faster-ball", test_fast);
  g_test_add_func ("/kinds/spinner/ignores-a-ball-along-its-axle", test_along);
  return g_test_run ();
}
