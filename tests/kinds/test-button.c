#include "support/scripts.h"

/* Lets go elsewhere, and returns how often the button was pressed. */
static guint
click (GbWorld *world, GbVec point, GbId button)
{
  guint n_presses;

  gb_world_set_pointer (world, point);
  gb_world_send_key (world, GB_KEY_MOUSE_LEFT, GB_KEY_DOWN);
  n_presses = test_run (world, 0.1, button);
  gb_world_set_pointer (world, gb_vec (15, 15));
  gb_world_send_key (world, GB_KEY_MOUSE_LEFT, GB_KEY_UP);
  return n_presses + test_run (world, 0.1, button);
}

static void
test_actions (void)
{
  test_assert_script (&gb_kind_button, "", "tap, release, press, press, release",
                      "pressed released pressed released");
}

static void
test_click (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId button = test_board_add (board, &gb_kind_button, "x=5; y=5");
  g_autoptr (GbWorld) world = gb_world_new (board);

  g_assert_cmpuint (click (world, gb_vec (4.9, 5.5), button), ==, 0);
  g_assert_cmpuint (click (world, gb_vec (6.5, 5.5), button), ==, 1);
  g_assert_cmpuint (click (world, gb_vec (5.5, 5.5), button), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/button/can-be-worked-by-wires", test_actions);
  g_test_add_func ("/kinds/button/is-pressed-only-under-the-pointer", test_click);
  return g_test_run ();
}
