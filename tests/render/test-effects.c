/* What a scene adds to a run only for show. */
#include "render/paint.h"
#include "render/sparks.h"
#include "show.h"

/* The ball reaches the bumper after half a second. */
#define SHOT                                                                                       \
  "<ball name='B' x='2.75' y='12.5' xVelocity='14'/><circleBumper name='C' x='10' y='12'/>"        \
  "<game name='G' x='0' y='0'/><switch name='S' x='1' y='0' on='true'/>"
#define DIRECT "<connect sourceGizmo='C' targetGizmo='G' value='500'/>"
#define THROUGH_LOGIC                                                                              \
  "<connect sourceGizmo='C' targetGizmo='S' action='pass'/>"                                       \
  "<connect sourceGizmo='S' event='whenOn' targetGizmo='G' value='500'/>"

static const GbBox above_bumper = { { 8, 9 }, { 12, 11.4 } };
static const GbBox behind_ball = { { 5, 12 }, { 5.9, 13 } };
static const GbBox around_bumper = { { 8, 11.9 }, { 12, 14 } };
static const GbBox everywhere = { { 0, 0 }, { 20, 20 } };

static Show *
shot_new (const char *wires)
{
  g_autofree char *gizmos =
    g_strdup_printf (SHOT "</gizmos><connections>%s</connections><gizmos>", wires);

  return show_new ("friction1='0' friction2='0'", gizmos, "");
}

/* Whether the scene's frame differs in the part from that of a scene which has seen nothing. */
static gboolean
shows_effects (Show *show, const GbTheme *theme, GbBox part)
{
  g_autoptr (GbScene) fresh = gb_scene_new (show->loaded->board, show->places);
  g_autoptr (Canvas) frame = canvas_new (&view), plain = canvas_new (&view);

  gb_view_clip (&view, frame, part);
  gb_view_clip (&view, plain, part);
  gb_scene_draw_run (show->scene, frame, &view, theme, show->world, 1);
  gb_scene_draw_run (fresh, plain, &view, theme, show->world, 1);
  return get_greatest_difference (frame, plain) > 0;
}

static void
watch (Show *show, const GbTheme *theme, double seconds)
{
  shows_effects (show, theme, everywhere);
  for (guint64 tick = 0; tick < gb_seconds_to_ticks (seconds); tick++) {
    gb_world_tick (show->world);
    gb_scene_note_tick (show->scene, show->world);
  }
}

static void
test_points_float (gconstpointer wires)
{
  const GbTheme *theme = gb_theme_load ("neon", NULL);
  g_autoptr (Show) scored = shot_new (wires), unscored = shot_new ("");

  watch (scored, theme, 0.9);
  watch (unscored, theme, 0.9);
  g_assert_cmpint (gb_world_get_score (scored->world), ==, 500);
  g_assert_true (shows_effects (scored, theme, above_bumper));
  g_assert_false (shows_effects (unscored, theme, above_bumper));
  watch (scored, theme, 0.7);
  g_assert_false (shows_effects (scored, theme, above_bumper));
}

static void
test_calm (void)
{
  const GbTheme *lively = gb_theme_load ("neon", NULL);
  const GbTheme *themes[] = { gb_theme_get_calm (lively), lively };

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++) {
    g_autoptr (Show) show = shot_new ("");

    watch (show, themes[i], 0.25);
    g_assert_cmpint (shows_effects (show, themes[i], behind_ball), ==, themes[i] == lively);
    watch (show, themes[i], 0.3);
    g_assert_cmpint (shows_effects (show, themes[i], around_bumper), ==, themes[i] == lively);
  }
}

static void
test_jumps (void)
{
  const GbTheme *theme = gb_theme_load ("neon", NULL);

  for (int ticks = -8; ticks <= 8; ticks += 16) {
    g_autoptr (Show) show = shot_new (DIRECT);
    guint64 goal;

    watch (show, theme, 0.6);
    g_assert_true (shows_effects (show, theme, everywhere));
    goal = (guint64) ((gint64) gb_world_get_ticks (show->world) + ticks);
    gb_world_free (show->world);
    show->world = gb_world_new (show->loaded->board);
    while (gb_world_get_ticks (show->world) < goal)
      gb_world_tick (show->world);
    g_assert_false (shows_effects (show, theme, everywhere));
  }
}

static void
test_spin_shows (void)
{
  for (const GbTerm *name = gb_theme_names; name->key != NULL; name++) {
    const GbTheme *theme = gb_theme_load (name->key, NULL);
    g_autoptr (GbGizmo) ball = gb_gizmo_new (&gb_kind_ball);
    g_autoptr (Canvas) level = canvas_new (&view), turned = canvas_new (&view);

    ball->position = gb_vec (1, 1);
    cairo_scale (level, 40, 40);
    cairo_scale (turned, 40, 40);
    gb_paint_gizmo (level, theme, ball, GB_POSE_REST);
    gb_paint_gizmo (turned, theme, ball, (GbPose){ .degrees = 60 });
    g_assert_cmpint (get_greatest_difference (level, turned), >, 30);
  }
}

static void
test_sparks_of_a_moved_gizmo (void)
{
  g_autoptr (Show) show = show_new (
    "",
    "<ball name='B' x='2.75' y='12.5' xVelocity='14'/><circleBumper name='C' x='10' y='2'/>"
    "<actionList name='L' x='0' y='0' owner='C' autostart='true'>"
    "<set property='y' to='12'/><set property='orientation' to='60'/></actionList>",
    "");
  GbSparks sparks = { 0 };

  test_run_until_hit (show->world, 1, find_record (show, "circleBumper"));
  gb_sparks_note_tick (&sparks, show->world);
  test_assert_near (sparks.bursts[0].normal, -1, 0, 0.02);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/render/effects/points-float-from-a-hit", DIRECT, test_points_float);
  g_test_add_data_func ("/render/effects/points-from-logic-float-from-their-cause", THROUGH_LOGIC,
                        test_points_float);
  g_test_add_func ("/render/effects/a-calm-theme-has-no-trails-or-sparks", test_calm);
  g_test_add_func ("/render/effects/end-when-time-jumps", test_jumps);
  g_test_add_func ("/render/effects/a-ball-shows-its-spin", test_spin_shows);
  g_test_add_func ("/render/effects/sparks-fly-from-where-a-gizmo-now-is",
                   test_sparks_of_a_moved_gizmo);
  return g_test_run ();
}
