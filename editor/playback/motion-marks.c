#include "playback/motion-marks.h"

#include "desktop/settings.h"
#include "model/limits.h"
#include "play/trace.h"
#include "playback/playback.h"
#include "render/paint.h"

/* More than these would be a blur, and slow to draw. */
#define MAX_TRAILS 128
#define MAX_ARROWS 500

#define TRAIL_TICKS (2 * GB_TICKS_PER_SECOND)
#define TRAIL_PERIOD_TICKS 2
#define TRAIL_SHADES 8
#define TRAIL_STEP_PIXELS 3

/* An arrow reaches as far as its ball would go in this time. */
#define ARROW_SECONDS 0.15
#define ARROW_HEAD_PIXELS 8

static const char *const settings[] = {
  [GB_OVERLAY_ARROWS] = "velocity-arrows",
  [GB_OVERLAY_TRAILS] = "trails",
};

gboolean
gb_motion_overlay_is_shown (GbMotionOverlay overlay)
{
  return g_settings_get_boolean (gb_app_settings_get (), settings[overlay]);
}

void
gb_motion_overlay_set_shown (GbMotionOverlay overlay, gboolean shown)
{
  g_settings_set_boolean (gb_app_settings_get (), settings[overlay], shown);
}

/* Whether it got from one to the other by moving, and not by a portal or by being replaced. */
static gboolean
is_unbroken (const GbMotion *from, const GbMotion *to)
{
  double reach = 2 * MAX (from->speed, to->speed) * TRAIL_PERIOD_TICKS * GB_TICK_SECONDS + 0.1;

  return from->exists && to->exists && from->serial == to->serial
         && gb_vec_distance (from->position, to->position) <= reach;
}

static void
paint_trail (cairo_t *cr, const GbView *view, GbTrace *trace, guint ball, guint64 from, guint64 to)
{
  GbVec pen = gb_vec (0, 0);
  gboolean is_down = FALSE;

  for (guint64 ticks = from; ticks < to; ticks += TRAIL_PERIOD_TICKS) {
    const GbMotion *before = gb_trace_get (trace, ticks);
    const GbMotion *after = gb_trace_get (trace, ticks + TRAIL_PERIOD_TICKS);
    GbVec point;

    if (before == NULL || after == NULL || !is_unbroken (&before[ball], &after[ball])) {
      is_down = FALSE;
      continue;
    }
    if (!is_down) {
      pen = gb_view_to_pixels (view, before[ball].position);
      cairo_move_to (cr, pen.x, pen.y);
      is_down = TRUE;
    }
    point = gb_view_to_pixels (view, after[ball].position);
    if (gb_vec_distance (pen, point) >= TRAIL_STEP_PIXELS || ticks + TRAIL_PERIOD_TICKS == to) {
      cairo_line_to (cr, point.x, point.y);
      pen = point;
    }
  }
  cairo_stroke (cr);
}

static void
paint_trails (cairo_t *cr, const GbView *view, const GbTheme *theme, GbTrace *trace,
              const GbWorld *world)
{
  const guint64 shade_ticks = TRAIL_TICKS / TRAIL_SHADES;
  guint n_balls = MIN (gb_world_count_balls (world), MAX_TRAILS);
  guint64 to = gb_world_get_ticks (world) / TRAIL_PERIOD_TICKS * TRAIL_PERIOD_TICKS;

  gb_trace_fill (trace, to - MIN (to, TRAIL_TICKS), to);
  for (int shade = TRAIL_SHADES; shade > 0 && to > 0; shade--) {
    guint64 from = to - MIN (to, shade_ticks);

    gb_paint_set_colour (cr, theme->hues[GB_HUE_TEAL], 0.9 * shade / TRAIL_SHADES);
    for (guint ball = 0; ball < n_balls; ball++)
      paint_trail (cr, view, trace, ball, from, to);
    to = from;
  }
}

static void
paint_arrow (cairo_t *cr, GbVec tail, GbVec reach)
{
  GbVec tip = gb_vec_add (tail, reach);
  GbVec back = gb_vec_scale (gb_vec_unit (reach), -MIN (ARROW_HEAD_PIXELS, gb_vec_length (reach)));
  GbVec left = gb_vec_step (gb_vec_add (tip, back), gb_vec_perp (back), 0.5);
  GbVec right = gb_vec_step (gb_vec_add (tip, back), gb_vec_perp (back), -0.5);

  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_move_to (cr, left.x, left.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, right.x, right.y);
  cairo_stroke (cr);
}

static void
paint_arrows (cairo_t *cr, const GbView *view, const GbTheme *theme, const GbWorld *world,
              double share)
{
  GbBox visible = gb_view_get_visible (view);
  guint n_arrows = 0;

  gb_paint_set_colour (cr, theme->ink, 0.9);
  for (GbBallId id = 0; id < gb_world_count_balls (world) && n_arrows < MAX_ARROWS; id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    GbVec centre = gb_vec_mix (ball.previous_position, ball.position, share);
    GbVec reach = gb_vec_scale (ball.velocity, ARROW_SECONDS * view->scale);

    if (ball.opacity > 0 && gb_vec_length (reach) >= 2
        && gb_box_meets (visible, (GbBox){ centre, centre })) {
      paint_arrow (cr, gb_view_to_pixels (view, centre), reach);
      n_arrows++;
    }
  }
}

static void
on_paint (GbPlayView *play_view, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (play_view));
  GbTrace *trails = g_object_get_data (G_OBJECT (play_view), "trails");

  cairo_save (cr);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (trails != NULL)
    paint_trails (cr, view, theme, trails, world);
  if (gb_motion_overlay_is_shown (GB_OVERLAY_ARROWS))
    paint_arrows (cr, view, theme, world, gb_play_view_get_share (play_view));
  cairo_restore (cr);
}

/* Trails cost something on every tick, so they are traced only while they show. */
static void
follow_trails_setting (GbPlayView *play_view)
{
  GbTrace *trails = NULL;

  if (gb_motion_overlay_is_shown (GB_OVERLAY_TRAILS)) {
    trails = gb_trace_new (gb_play_view_get_game (play_view), TRAIL_TICKS, TRAIL_PERIOD_TICKS);
    gb_trace_follow (trails, 0, MAX_TRAILS);
    g_signal_connect_object (trails, "filled", G_CALLBACK (gb_board_view_redraw), play_view,
                             G_CONNECT_SWAPPED);
  }
  g_object_set_data_full (G_OBJECT (play_view), "trails", trails,
                          trails != NULL ? g_object_unref : NULL);
  gb_board_view_redraw (GB_BOARD_VIEW (play_view));
}

void
gb_motion_marks_attach (GbWorkbench *bench)
{
  g_signal_connect_after (bench->play_view, "paint", G_CALLBACK (on_paint), NULL);
  g_signal_connect_object (gb_app_settings_get (), "changed::trails",
                           G_CALLBACK (follow_trails_setting), bench->play_view, G_CONNECT_SWAPPED);
  g_signal_connect_object (gb_app_settings_get (), "changed::velocity-arrows",
                           G_CALLBACK (gb_board_view_redraw), bench->play_view, G_CONNECT_SWAPPED);
  follow_trails_setting (bench->play_view);
}
