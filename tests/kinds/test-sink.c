#include "support/scripts.h"

static void
test_swallow (void)
{
  GbBallReport ball = test_shoot (&gb_kind_sink, "", "x=10.5; y=5; yVelocity=200", "1", "hit");

  g_assert_cmpint (ball.status, ==, GB_BALL_GONE);
}

static void
test_corners (void)
{
  GbBallReport ball = test_shoot (&gb_kind_sink, "width=4; height=4",
                                  "x=9; y=11.2; xVelocity=2; yVelocity=-2", "1", "");

  g_assert_cmpint (ball.status, ==, GB_BALL_AWAKE);
  ball = test_shoot (&gb_kind_sink, "width=4; height=4; round=false",
                     "x=9; y=11.2; xVelocity=2; yVelocity=-2", "1", "hit");
  g_assert_cmpint (ball.status, ==, GB_BALL_GONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/sink/removes-a-ball-at-any-speed", test_swallow);
  g_test_add_func ("/kinds/sink/has-corners-unless-it-is-round", test_corners);
  return g_test_run ();
}
