#include "render/canvas.h"
#include "render/picture.h"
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

static Canvas *
paint (const char *text)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbView view = gb_view_fit (gb_box_sized (20, 20), 200, 200, 1, 3);
  Canvas *canvas = canvas_new (&view);
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_display, "width=20; height=10; text=%s", text);
  world = gb_world_new (board);
  gb_picture_paint (canvas, &view, gb_theme_load ("dark", NULL), world);
  return canvas;
}

static void
test_text_is_drawn (void)
{
  g_autoptr (Canvas) blank = paint (""), zero = paint ("0"), score = paint ("{score}");

  g_assert_cmpint (get_greatest_difference (blank, zero), >, 100);
  g_assert_cmpint (get_greatest_difference (score, zero), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/display/shows-live-values", test_label);
  g_test_add_func ("/kinds/display/can-do-without-its-panel", test_panel);
  g_test_add_func ("/kinds/display/its-text-is-drawn", test_text_is_drawn);
  return g_test_run ();
}
