#include "support/scripts.h"

static void
test_sense (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId rollover = test_board_add (board, &gb_kind_rollover, "x=5; y=5");
  g_autofree char *notes = NULL;

  test_board_add (board, &gb_kind_ball, "x=1; y=5.5; xVelocity=10");
  notes = test_play_script (board, rollover, "1");
  g_assert_cmpstr (notes, ==, "hit leave");
}

static void
test_layers (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=5.5; xVelocity=10");
  GbId beyond = test_board_add (board, &gb_kind_square_bumper, "x=15; y=5");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_rollover, "x=3; y=5; toLayer=1");
  test_board_add (board, &gb_kind_square_bumper, "x=7; y=5");
  test_board_add (board, &gb_kind_rollover, "x=11; y=5; layer=1; toLayer=0");
  world = gb_world_new (board);
  test_run (world, 0.65, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).layer, ==, 1);
  test_assert_near (test_get_ball (world, ball).position, 7.5, 5.5, 1e-9);
  test_run_until_hit (world, 1, beyond);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/rollover/tells-of-entering-and-leaving", test_sense);
  g_test_add_func ("/kinds/rollover/makes-a-bridge-with-another", test_layers);
  return g_test_run ();
}
