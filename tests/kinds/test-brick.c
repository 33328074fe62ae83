#include "support/scripts.h"

static void
test_strength (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId brick = test_board_add (board, &gb_kind_brick, "x=5; y=5; strength=2");
  g_autofree char *notes = NULL;

  test_board_add (board, &gb_kind_ball, "x=6; y=1; yVelocity=10");
  notes = test_play_script (board, brick, "1, ?, 1, ?, 5, restore, ?, 2");
  g_assert_cmpstr (notes, ==, "hit 1 hit broken 0 2 hit");
}

static void
test_break (void)
{
  test_assert_script (&gb_kind_brick, "strength=9", "break, break, ?, restore, ?", "broken 0 9");
}

static void
test_look (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId brick = test_board_add (board, &gb_kind_brick, "x=5; y=5; strength=2");
  g_autoptr (GbWorld) world = NULL;
  guint n_when_whole;

  test_board_add (board, &gb_kind_ball, "x=6; y=1; yVelocity=10");
  world = gb_world_new (board);
  n_when_whole = test_get_look (world, brick).n_figures;
  test_run_until_hit (world, 2, brick);
  g_assert_cmpuint (test_get_look (world, brick).n_figures, >, n_when_whole);
  test_run_until_hit (world, 2, brick);
  g_assert_cmpuint (test_get_look (world, brick).n_figures, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/brick/breaks-after-its-hits-and-is-restored", test_strength);
  g_test_add_func ("/kinds/brick/can-be-broken-by-a-wire", test_break);
  g_test_add_func ("/kinds/brick/cracks-and-then-vanishes", test_look);
  return g_test_run ();
}
