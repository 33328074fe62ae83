#include "support/scripts.h"

static void
test_image (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId blank = test_board_add (board, &gb_kind_picture, "x=1");
  GbId picture = test_board_add (board, &gb_kind_picture, "image=Moon; width=3");
  g_autoptr (GbWorld) world = gb_world_new (board);

  g_assert_null (test_get_look (world, blank).image.name);
  g_assert_cmpuint (test_get_look (world, blank).n_figures, >, 0);
  g_assert_cmpstr (test_get_look (world, picture).image.name, ==, "Moon");
  test_assert_near (test_get_look (world, picture).image.box.max, 3, 2, 0);
  g_assert_cmpuint (test_get_look (world, picture).n_figures, ==, 0);
}

static void
test_bodiless (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId picture = test_board_add (board, &gb_kind_picture, "x=5; y=5");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=6; xVelocity=10");
  g_autoptr (GbWorld) world = gb_world_new (board);

  g_assert_cmpuint (test_run (world, 1, picture), ==, 0);
  test_assert_near (test_get_ball (world, ball).position, 11, 6, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/picture/shows-its-image-or-a-placeholder", test_image);
  g_test_add_func ("/kinds/picture/lets-balls-pass", test_bodiless);
  return g_test_run ();
}
