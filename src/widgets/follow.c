#include "widgets/follow.h"

#include "desktop/settings.h"
#include "model/limits.h"

/* In pixels to the L. */
#define SMALLEST_WHOLE_SCALE 12
#define FOLLOWING_SCALE 24

/* A board with more balls, or more that move, is about all of them and is best seen whole. */
#define MAX_BALLS 200
#define MAX_MOVING_BALLS 12
#define MIN_MOVING_SPEED 0.5

/* Shares of the view from its middle to its edge: the ball roams freely within the first, and
 * cannot outrun the view past the second. */
#define FREE_SHARE 0.3
#define LIMIT_SHARE 0.85

#define EASING_SECONDS 0.15
#define REST_AFTER_PAN_SECONDS 3

typedef struct {
  GbBallId ball;
  gboolean is_aimed; /* we have set the zoom since the run began */
  gboolean is_users; /* the user has chosen the zoom */
  gboolean is_crowded;
  GbVec centre; /* finer than the view's own, which is in whole pixels */
  guint64 ticks, resume_ticks;
} Follow;

static gboolean
is_moving (const GbBallReport *ball)
{
  return ball->status == GB_BALL_AWAKE && gb_vec_length (ball->velocity) > MIN_MOVING_SPEED;
}

/* Stays with one ball while it moves, so that the view does not dart between two. */
static void
choose_ball (Follow *self, const GbWorld *world)
{
  guint n_balls = gb_world_count_balls (world), n_moving = 0;
  GbBallId best = GB_BALL_NONE;
  int best_claim = 0;

  for (GbBallId id = 0; id < MIN (n_balls, MAX_BALLS); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    int claim = ball.status == GB_BALL_GONE ? 0 : 1 + (id == self->ball) + 2 * is_moving (&ball);

    n_moving += is_moving (&ball);
    if (claim > best_claim) {
      best = id;
      best_claim = claim;
    }
  }
  self->ball = best;
  self->is_crowded |= n_balls > MAX_BALLS || n_moving > MAX_MOVING_BALLS;
}

static double
follow_along (double centre, double ball, double reach, double easing)
{
  centre +=
    (CLAMP (centre, ball - reach * FREE_SHARE, ball + reach * FREE_SHARE) - centre) * easing;
  return CLAMP (centre, ball - reach * LIMIT_SHARE, ball + reach * LIMIT_SHARE);
}

/* 0 for the whole board. */
static double
choose_scale (const Follow *self, GbBoardView *view, const GbWorld *world)
{
  GbView shown = gb_board_view_get_view (view);
  GbBox board = gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world)));

  if (self->is_users)
    return gb_board_view_get_zoom (view);
  if (self->is_crowded
      || gb_view_fit (board, shown.width, shown.height, 1, 0).scale >= SMALLEST_WHOLE_SCALE)
    return 0;
  return FOLLOWING_SCALE;
}

static void
track (Follow *self, GbPlayView *view, double scale, double seconds)
{
  GbView shown = gb_board_view_get_view (GB_BOARD_VIEW (view));
  GbBallReport ball =
    gb_world_get_ball (gb_game_get_world (gb_play_view_get_game (view)), self->ball);
  GbVec at = gb_vec_mix (ball.previous_position, ball.position, gb_play_view_get_share (view));
  double easing = 1 - exp (-seconds / EASING_SECONDS);

  if (!self->is_aimed)
    self->centre = at;
  self->is_aimed = TRUE;
  self->centre = gb_vec (follow_along (self->centre.x, at.x, shown.width / scale / 2, easing),
                         follow_along (self->centre.y, at.y, shown.height / scale / 2, easing));
  gb_board_view_look_at (GB_BOARD_VIEW (view), self->centre, scale);
}

static void
on_refreshed (GbPlayView *view, Follow *self)
{
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (view));
  guint64 ticks = gb_world_get_ticks (world);
  double scale, seconds;

  if (gtk_widget_get_width (gb_board_view_get_area (GB_BOARD_VIEW (view))) == 0)
    return;
  if (ticks < self->ticks)
    *self = (Follow){ .ball = GB_BALL_NONE, .is_users = self->is_users };
  seconds = (double) (ticks - self->ticks) * GB_TICK_SECONDS;
  self->ticks = ticks;

  choose_ball (self, world);
  scale = g_settings_get_boolean (gb_app_settings_get (), "follow-ball")
            ? choose_scale (self, GB_BOARD_VIEW (view), world)
            : 0;
  if (scale == 0 && self->is_aimed && !self->is_users) {
    self->is_aimed = FALSE;
    gb_board_view_glide_to (GB_BOARD_VIEW (view), self->centre, 0);
  } else if (scale != 0 && self->ball != GB_BALL_NONE && !self->is_crowded
             && ticks >= self->resume_ticks) {
    track (self, view, scale, seconds);
  }
}

static void
on_panned (GbBoardView *view, Follow *self)
{
  GbView shown = gb_board_view_get_view (view);

  self->is_users = TRUE;
  self->centre = gb_box_centre (gb_view_get_visible (&shown));
  self->resume_ticks = self->ticks + REST_AFTER_PAN_SECONDS * GB_TICKS_PER_SECOND;
}

/* So that the very first frame is already aimed. */
static void
on_resized (GbPlayView *view)
{
  on_refreshed (view, g_object_get_data (G_OBJECT (view), "follow"));
}

void
gb_follow_attach (GbPlayView *view)
{
  Follow *self = g_new0 (Follow, 1);

  self->ball = GB_BALL_NONE;
  g_object_set_data_full (G_OBJECT (view), "follow", self, g_free);
  g_signal_connect (view, "refreshed", G_CALLBACK (on_refreshed), self);
  g_signal_connect_swapped (gb_board_view_get_area (GB_BOARD_VIEW (view)), "resize",
                            G_CALLBACK (on_resized), view);
  g_signal_connect (view, "panned", G_CALLBACK (on_panned), self);
}
