#include "support/scripts.h"

static void
test_label (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId display =
    test_board_add (board, &gb_kind_display, "text={Laps} of {nothing}; align=end; font=Dots");
  g_autoptr (GbWorld) world = NULL;
  g_autofree char *shown = NULL;
  GbLabel label;

  test_bind_action (board, 'A', test_board_add (board, &gb_kind_counter, "name=Laps"), "add", 12);
  world = gb_world_new (board);
  test_press (world, 'A');
  label = test_get_look (world, display).label;
  shown = gb_world_expand_text (world, label.text);
  g_assert_cmpstr (shown, ==, "12 of {nothing}");
  g_assert_cmpstr (label.font, ==, "Dots");
  g_assert_cmpint (label.align, ==, GB_ALIGN_END);
  g_assert_false (gb_world_is_scenery (world, display));
}

static void
test_panel (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId display = test_board_add (board, &gb_kind_display, "panel=false; width=6; height=2");
  g_autoptr (GbWorld) world = gb_world_new (board);

  g_assert_cmpuint (test_get_look (world, display).n_figures, ==, 0);
  test_assert_near (test_get_look (world, display).label.box.max, 6, 2, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/display/shows-live-values", test_label);
  g_test_add_func ("/kinds/display/can-do-without-its-panel", test_panel);
  return g_test_run ();
}
