#include "support/scripts.h"

/* The greatest upward speed of a ball that lies on the plunger. */
static double
launch (const char *action, double seconds, gboolean releases)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG);
  GbId plunger = test_board_add (board, &gb_kind_plunger, "x=10; y=18; speed=40");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10.5; y=17.75");
  g_autoptr (GbWorld) world = NULL;
  double fastest = 0;

  test_bind_action (board, 'P', plunger, action, 1);
  test_bind_action (board, 'R', plunger, "release", 1);
  world = gb_world_new (board);
  test_press (world, 'P');
  test_run (world, seconds, plunger);
  if (releases)
    test_press (world, 'R');
  for (int tick = 0; tick < GB_TICKS_PER_SECOND / 4; tick++) {
    gb_world_tick (world);
    fastest = MAX (fastest, -test_get_ball (world, ball).velocity.y);
  }
  return fastest;
}

static void
test_hold (void)
{
  g_assert_cmpfloat_with_epsilon (launch ("pull", 0.5, TRUE), 20, 1);
  g_assert_cmpfloat_with_epsilon (launch ("pull", 3, TRUE), 40, 1);
  g_assert_cmpfloat (launch ("pull", 3, FALSE), <, 1);
}

static void
test_fire (void)
{
  g_assert_cmpfloat_with_epsilon (launch ("fire", 0.9, FALSE), 40, 1);
}

static void
test_turned (void)
{
  GbBallReport ball = test_shoot (&gb_kind_plunger, "orientation=180; speed=20",
                                  "x=10.5; y=14; yVelocity=-1.9", "fire, 1.3", "launched hit");

  test_assert_near (ball.velocity, 0, 20, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/plunger/launches-harder-the-longer-it-is-held", test_hold);
  g_test_add_func ("/kinds/plunger/fires-by-itself", test_fire);
  g_test_add_func ("/kinds/plunger/pushes-the-way-it-faces", test_turned);
  return g_test_run ();
}
