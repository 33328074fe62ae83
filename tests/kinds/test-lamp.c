#include "support/scripts.h"

/* Over two seconds. */
static int
count_lit_ticks (GbWorld *world, GbId lamp)
{
  int n_lit = 0;

  for (int tick = 0; tick < 2 * GB_TICKS_PER_SECOND; tick++) {
    GbLook look = test_get_look (world, lamp);

    n_lit += look.figures[look.n_figures - 1].role == GB_ROLE_LIT;
    gb_world_tick (world);
  }
  return n_lit;
}

static void
test_state (void)
{
  test_assert_script (&gb_kind_lamp, "", "toggle, on, blink, ?, toggle, ?",
                      "turnedOn 1 turnedOff 0");
}

static void
test_blink (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId lamp = test_board_add (board, &gb_kind_lamp, "x=5");
  g_autoptr (GbWorld) world = NULL;

  test_bind_action (board, 'B', lamp, "blink", 1);
  test_bind_action (board, 'O', lamp, "on", 1);
  world = gb_world_new (board);
  g_assert_cmpint (count_lit_ticks (world, lamp), ==, 0);
  test_press (world, 'B');
  g_assert_cmpint (count_lit_ticks (world, lamp), ==, GB_TICKS_PER_SECOND);
  test_press (world, 'O');
  g_assert_cmpint (count_lit_ticks (world, lamp), ==, 2 * GB_TICKS_PER_SECOND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/lamp/tells-of-changes-only", test_state);
  g_test_add_func ("/kinds/lamp/blinks-until-it-is-turned-on", test_blink);
  return g_test_run ();
}
