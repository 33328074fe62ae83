#include "support/scripts.h"

static GbBallReport
shoot (const char *way_out, double speed, double seconds)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId entrance = test_board_add (board, &gb_kind_portal, "name=In; x=5; y=5; exit=%s", way_out);
  GbId ball = test_board_add (board, &gb_kind_ball, "name=Shot; x=1; y=5.5; xVelocity=%g", speed);
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_portal, "name=Out; x=5; y=15; exit=In; layer=1");
  world = gb_world_new (board);
  g_assert_cmpuint (test_run (world, seconds, entrance), ==, 1);
  return test_get_ball (world, ball);
}

static void
test_through (void)
{
  GbBallReport ball = shoot ("Out", 10, 0.5);

  test_assert_near (ball.velocity, 10, 0, 0);
  test_assert_near (ball.position, 6.5, 15.5, 0.1);
  g_assert_cmpint (ball.layer, ==, 1);
}

static void
test_fast (void)
{
  g_assert_cmpfloat (shoot ("Out", GB_MAX_SPEED, 0.04).position.y, ==, 15.5);
}

static void
test_no_exit (void)
{
  test_assert_near (shoot ("", 10, 1).position, 11, 5.5, 1e-9);
  test_assert_near (shoot ("Nowhere", 10, 1).position, 11, 5.5, 1e-9);
  test_assert_near (shoot ("Shot", 10, 1).position, 11, 5.5, 1e-9);
}

static void
test_itself (void)
{
  test_assert_near (shoot ("In", 10, 1).position, 11.5, 5.5, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/portal/keeps-velocity-and-does-not-bounce-back", test_through);
  g_test_add_func ("/kinds/portal/catches-the-fastest-ball", test_fast);
  g_test_add_func ("/kinds/portal/is-passed-over-without-an-exit", test_no_exit);
  g_test_add_func ("/kinds/portal/may-lead-into-itself", test_itself);
  return g_test_run ();
}
