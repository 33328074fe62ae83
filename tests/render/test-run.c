#include "show.h"

static int
get_red (guint32 pixel)
{
  return (int) (pixel >> 16 & 0xff);
}

static int
get_blue (guint32 pixel)
{
  return (int) (pixel & 0xff);
}

static void
test_steps_change_the_look (void)
{
  g_autoptr (Show) show = show_new (
    "",
    "<polygonBumper name='S' x='2' y='2' points='0 0, 8 0, 0 8' colour='#0000ff'/>"
    "<actionList name='L' x='9' y='9' owner='S' autostart='true'>"
    "<wait/><set property='colour' to='#ff0000'/><wait/><set property='opacity' to='0.5'/>"
    "<wait/><remove/></actionList>",
    "");

  g_assert_true (is_shade_of (get_pixel_after (show, 0.5, 4, 4), BLUE));
  g_assert_true (is_shade_of (get_pixel_after (show, 1, 4, 4), RED));
  g_assert_true (is_shade_of (get_pixel_after (show, 1, 4, 4), gb_colour_mix (RED, TABLE, 0.5)));
  g_assert_cmphex (get_pixel_after (show, 1, 4, 4), ==, TABLE);
}

static void
test_logic_shows_only_in_a_design (void)
{
  g_autoptr (Show) show = show_new ("", "<counter name='C' x='2' y='2'/>", "");

  g_assert_cmphex (get_pixel_after (show, 0, 2.5, 2.5), ==, TABLE);
  g_assert_cmphex (get_design_pixel (show, 2.5, 2.5), !=, TABLE);
}

static void
test_later_levels_are_faint (void)
{
  g_autoptr (Show) show = show_new (
    "",
    "<group name='G' x='9' y='9' level='2'/>"
    "<polygonBumper name='S' x='2' y='2' points='0 0, 8 0, 0 8' colour='#ff0000' group='G'/>",
    "");

  g_assert_cmphex (get_pixel_after (show, 0, 4.5, 4.5), ==, TABLE);
  g_assert_cmpint (get_red (get_design_pixel (show, 4.5, 4.5)), >, get_red (TABLE) + 20);
  g_assert_cmpint (get_red (get_design_pixel (show, 4.5, 4.5)), <, 128);
  change_record (show, find_record (show, "group"), "level=1");
  g_assert_true (is_shade_of (get_design_pixel (show, 4.5, 4.5), RED));
}

static void
test_hidden_gizmos (void)
{
  g_autoptr (Show) show = show_new (
    "",
    "<group name='G' x='9' y='9'/><circleBumper name='C' x='12' y='12'/>"
    "<polygonBumper name='S' x='2' y='2' points='0 0, 8 0, 0 8' colour='#ff0000' group='G'/>",
    "");

  g_assert_cmphex (get_design_pixel (show, 12.5, 12.5), !=, TABLE);
  change_record (show, find_record (show, "circleBumper"), "hidden=true");
  g_assert_cmphex (get_design_pixel (show, 12.5, 12.5), ==, TABLE);
  change_record (show, find_record (show, "group"), "hidden=true");
  g_assert_cmphex (get_design_pixel (show, 4.5, 4.5), ==, TABLE);
  gb_world_free (show->world);
  show->world = gb_world_new (show->loaded->board);
  g_assert_true (is_shade_of (get_pixel_after (show, 0, 4.5, 4.5), RED));
}

static void
test_a_removed_ball_is_gone (void)
{
  g_autoptr (Show) show = show_new (
    "",
    "<ball name='B' x='4' y='4' radius='1'/>"
    "<actionList name='L' x='9' y='9' owner='B' autostart='true'><wait/><remove/></actionList>",
    "");

  g_assert_cmphex (get_pixel_after (show, 0.5, 4, 4), !=, TABLE);
  g_assert_cmphex (get_pixel_after (show, 1, 4, 4), ==, TABLE);
}

static void
test_scenery_covers_a_display (void)
{
  g_autoptr (Show) show =
    show_new ("",
              "<polygonBumper name='S' x='2' y='2' points='0 0, 8 0, 0 8' colour='#ff0000'/>"
              "<display name='D' x='1' y='1' width='9' height='6'/>",
              "");

  g_assert_true (is_shade_of (get_pixel_after (show, 0, 4, 4), RED));
}

/* The ball starts at the height, and is looked at as it passes (5, 10). */
static guint32
get_ball_pixel (const char *ramp, int y)
{
  g_autofree char *gizmos =
    g_strdup_printf ("<ball name='B' x='5' y='%d' yVelocity='-4'/>%s", y, ramp);
  g_autoptr (Show) show = show_new ("", gizmos, "");

  while (gb_world_get_ball_position (show->world, 0).y > 10 && test_get_seconds (show->world) < 9)
    gb_world_tick (show->world);
  return get_pixel_after (show, 0, 5, 10);
}

static void
test_balls_pass_over_and_under_a_ramp (void)
{
  const char *ramp = "<ramp name='R' x='5' y='2' points='0 12, 0 0' climb='0' colour='#ff0000'/>";
  guint32 alone = get_ball_pixel ("", 15), on = get_ball_pixel (ramp, 15);
  guint32 beneath = get_ball_pixel (ramp, 12);

  g_assert_cmpint (ABS (get_blue (on) - get_blue (alone)), <, 12);
  g_assert_cmpint (get_blue (alone) - get_blue (beneath), >, 35);
}

static void
test_text_is_filled_in (void)
{
  g_autoptr (Canvas) score = draw_text ("{score}", ""), zero = draw_text ("0", "");
  g_autoptr (Canvas) markup = draw_text ("<span>0</span>", "");

  g_assert_cmpint (get_greatest_difference (score, zero), ==, 0);
  g_assert_cmpint (get_greatest_difference (markup, zero), >, 50);
}

static void
test_text_stays_in_its_box (void)
{
  g_autoptr (Canvas) none = draw_text ("", "");
  g_autoptr (Canvas) much = draw_text ("A good many more words than one line could ever hold", "");

  g_assert_cmpint (get_greatest_difference (none, much), >, 50);
  cairo_set_source_surface (much, cairo_get_target (none), 0, 0);
  cairo_rectangle (much, 40, 40, 160, 40);
  cairo_fill (much);
  g_assert_cmpint (get_greatest_difference (none, much), ==, 0);
}

static void
test_banner_comes_and_goes (void)
{
  g_autoptr (Show) show = show_new (
    "", "<actionList name='L' x='9' y='9' autostart='true'><banner text='Go'/></actionList>", "");
  g_autoptr (Canvas) before = draw_after (show, 0), during = draw_after (show, 0.5);
  g_autoptr (Canvas) after = draw_after (show, 1);

  g_assert_cmpint (get_greatest_difference (before, during), >, 200);
  g_assert_cmpint (get_greatest_difference (before, after), ==, 0);
}

static void
test_frame_of_a_huge_board (void)
{
  g_autoptr (Show) show = show_new ("width='1000' height='1000'", "", "");
  GbView fitted = gb_view_fit (gb_box_sized (1000, 1000), 400, 400, 1, 16);
  g_autoptr (Canvas) canvas = canvas_new (&fitted);

  gb_scene_draw_design (show->scene, canvas, &fitted, get_flat_theme ());
  g_assert_false (is_shade_of (get_pixel (canvas, &fitted, -1.5 / fitted.scale, 500),
                               get_flat_theme ()->surround));
}

static void
test_closest_zoom (void)
{
  g_autoptr (Show) show = show_new (
    "width='1000' height='1000'",
    "<polygonBumper name='S' x='999' y='0' points='0 0, 0 1000, -999 1000' colour='#ff0000'/>", "");
  const GbView close = { 400, 400, 1, 400, { -998.5 * 400, -900 * 400 } };
  g_autoptr (Canvas) canvas = canvas_new (&close);

  gb_scene_draw_run (show->scene, canvas, &close, get_flat_theme (), show->world, 1);
  g_assert_true (is_shade_of (get_pixel (canvas, &close, 998.6, 900.5), RED));
  g_assert_true (is_shade_of (get_pixel (canvas, &close, 999.4, 900.5), TABLE));
}

static void
test_an_overview_catches_up (void)
{
  g_autoptr (GString) gizmos =
    g_string_new ("<polygonBumper name='S' x='2' y='2' points='0 0, 8 0, 0 8' colour='#0000ff'/>"
                  "<actionList name='L' x='9' y='9' owner='S' autostart='true'>"
                  "<wait/><set property='colour' to='#ff0000'/></actionList>");
  g_autoptr (Canvas) frame = canvas_new (&view);
  g_autoptr (Show) show = NULL;

  for (int i = 0; i < 2100; i++)
    g_string_append_printf (gizmos, "<lamp name='L%d' x='%d' y='%d'/>", i, i % 20, 12 + i / 300);
  show = show_new ("", gizmos->str, "");
  for (int second = 0; second < 2; second++) {
    test_run (show->world, 0.5 + second, GB_ID_NONE);
    while (!gb_scene_draw_run (show->scene, frame, &view, get_flat_theme (), show->world, 1))
      continue;
    g_assert_true (is_shade_of (get_pixel (frame, &view, 4, 4), second == 0 ? BLUE : RED));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/run/steps-change-the-look", test_steps_change_the_look);
  g_test_add_func ("/render/run/a-removed-ball-is-gone", test_a_removed_ball_is_gone);
  g_test_add_func ("/render/run/scenery-covers-a-display", test_scenery_covers_a_display);
  g_test_add_func ("/render/run/balls-pass-over-and-under-a-ramp",
                   test_balls_pass_over_and_under_a_ramp);
  g_test_add_func ("/render/run/a-banner-comes-and-goes", test_banner_comes_and_goes);
  g_test_add_func ("/render/design/alone-shows-logic", test_logic_shows_only_in_a_design);
  g_test_add_func ("/render/design/alone-leaves-out-what-is-hidden", test_hidden_gizmos);
  g_test_add_func ("/render/design/later-levels-are-faint", test_later_levels_are_faint);
  g_test_add_func ("/render/design/a-huge-board-has-a-frame", test_frame_of_a_huge_board);
  g_test_add_func ("/render/run/a-huge-board-bears-the-closest-zoom", test_closest_zoom);
  g_test_add_func ("/render/text/is-filled-in-and-plain", test_text_is_filled_in);
  g_test_add_func ("/render/text/stays-in-its-box", test_text_stays_in_its_box);
  g_test_add_func ("/render/run/an-overview-catches-up", test_an_overview_catches_up);
  return g_test_run ();
}
