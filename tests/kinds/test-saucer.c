#include "support/scripts.h"

static void
test_hold (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_saucer, "holdTime=0", "x=9; y=10.5; xVelocity=10", "5", "hit");

  g_assert_cmpint (ball.status, ==, GB_BALL_HELD);
  test_assert_near (ball.position, 10.5, 10.5, 0);
  ball = test_shoot (&gb_kind_saucer, "holdTime=0", "x=9; y=10.5; xVelocity=10",
                     "eject, 5, eject, eject, 0.2", "hit ejected");
  test_assert_near (ball.velocity, 0, -15, 1e-6);
}

static void
test_time (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_saucer, "orientation=90", "x=9; y=10.5; xVelocity=10", "1", "hit");

  g_assert_cmpint (ball.status, ==, GB_BALL_HELD);
  ball = test_shoot (&gb_kind_saucer, "orientation=90", "x=9; y=10.5; xVelocity=10", "1.2",
                     "hit ejected");
  test_assert_near (ball.velocity, 15, 0, 1e-6);
}

static void
test_queue (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId saucer = test_board_add (board, &gb_kind_saucer, "x=10; y=10; speed=2");
  g_autofree char *notes = NULL;

  test_board_add (board, &gb_kind_ball, "x=9; y=10.5; xVelocity=10");
  test_board_add (board, &gb_kind_ball, "x=13; y=10.5; xVelocity=-10");
  notes = test_play_script (board, saucer, "1.9");
  g_assert_cmpstr (notes, ==, "hit hit ejected");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/saucer/holds-a-ball-until-told", test_hold);
  g_test_add_func ("/kinds/saucer/ejects-along-its-arrow-after-a-time", test_time);
  g_test_add_func ("/kinds/saucer/ejects-one-ball-at-a-time", test_queue);
  return g_test_run ();
}
