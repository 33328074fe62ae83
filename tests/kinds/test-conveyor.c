#include "support/scripts.h"

static void
test_carry (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId belt = test_board_add (board, &gb_kind_conveyor, "y=10; length=20; running=false");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10; y=9.7");
  g_autoptr (GbWorld) world = NULL;

  test_bind_action (board, 'S', belt, "start", 1);
  test_bind_action (board, 'R', belt, "reverse", 1);
  world = gb_world_new (board);
  test_run (world, 3, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_ASLEEP);
  test_assert_near (test_get_ball (world, ball).position, 10, 9.75, 0.01);

  test_press (world, 'S');
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).velocity.x, >, 1.5);
  test_press (world, 'R');
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).velocity.x, <, -1.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/conveyor/wakes-carries-and-reverses", test_carry);
  return g_test_run ();
}
