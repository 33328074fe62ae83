#include "sim/balls.h"

/* A larger zone is left less often but makes more pairs. The skin is in ball radii. */
#define ZONE_SKIN 0.4
#define ZONE_LEAD_SECONDS 0.25

/* In a crowd a path is soon broken, and every bit of zone makes pairs. */
#define CROWDED_ZONE_LEAD_SECONDS 0.02
#define CROWD_NEIGHBOURS 8

static GbBox
plan_zone (const GbWorld *world, GbBallId ball, GbVec from)
{
  const GbBall *self = &world->balls.at[ball];
  double margin = self->radius * (1 + ZONE_SKIN);
  double speed = gb_max (fabs (self->velocity.x), fabs (self->velocity.y));
  double longest_lead = gb_max (0.99 * world->zones.usual_size - 2 * margin, self->radius);
  gboolean in_crowd =
    gb_world_get_zone (world, ball)->neighbours.len > CROWD_NEIGHBOURS || self->crowded;
  double seconds = gb_min (in_crowd ? CROWDED_ZONE_LEAD_SECONDS : ZONE_LEAD_SECONDS,
                           longest_lead / (speed + GB_NO_SPEED));

  return gb_box_grow (gb_box_include (gb_box_between (from, self->position),
                                      gb_vec_step (from, self->velocity, seconds)),
                      margin);
}

void
gb_balls_rezone (GbWorld *world, GbBallId ball, GbVec from)
{
  GbBall *self = &world->balls.at[ball];
  GbBox zone = plan_zone (world, ball, from);

  self->range = gb_box_grow (zone, -(self->radius + GB_TOUCH_GAP));
  gb_zones_move (&world->zones, world->zones.n_movers + ball, zone);
}

void
gb_balls_tighten_zone (GbWorld *world, GbBallId ball)
{
  const GbBall *self = &world->balls.at[ball];
  GbVec size = gb_box_size (self->range);
  double lead = (fabs (self->velocity.x) + fabs (self->velocity.y)) * CROWDED_ZONE_LEAD_SECONDS;

  if (self->crowded
      && size.x + size.y > 4 * ZONE_SKIN * self->radius + 3 * lead + 0.2 * self->radius)
    gb_balls_rezone (world, ball, self->previous);
  else
    gb_balls_keep_in_zone (world, ball, self->previous);
}

/* The share of a velocity that is left after so long. Dividing is exact for the drag that goes by
 * distance, and cannot overshoot however strong the drag is. */
static inline double
get_kept (GbDrag drag, double speed2, double seconds)
{
  return 1 / (1 + (drag.per_second + drag.per_length * sqrt (speed2)) * seconds);
}

static inline void
begin_tick (GbBall *ball)
{
  ball->strain = ball->n_collisions;
  ball->rattled = ball->n_bounces > GB_MAX_DISTINCT_IMPACTS;
  if (!ball->pressed) {
    ball->support = gb_vec (0, 0);
    ball->crowded = FALSE;
  }
  if (ball->n_bounces == 0)
    ball->curving_speed = 0;
  ball->n_bounces = ball->n_collisions = ball->batches = 0;
  ball->near_mover = ball->alert = ball->pressed = ball->halted = FALSE;
}

/* Takes each velocity from one mid-tick to the next, with half of gravity on each side of the drag.
 * Without drag a ball lands exactly on its parabola at every tick. */
void
gb_balls_move (GbWorld *world)
{
  const GbVec half_fall = gb_vec_scale (world->gravity, GB_TICK_SECONDS / 2);
  const GbDrag drag = world->drag;
  const GbIndices awake = world->awake;
  GbBall *balls = world->balls.at;
  GbBallId *unsure = GB_ARRAY_RESERVE (world->scratch.unsure, world->balls.len + 1);
  GbBallId *strayed = GB_ARRAY_RESERVE (world->scratch.found, world->balls.len + 1);
  double *kept = GB_ARRAY_RESERVE (world->scratch.kept_shares, awake.len);
  guint32 n_unsure = 0, n_strayed = 0;

  /* In a loop of their own, the slow roots and divisions are done several at a time. */
  GB_ARRAY_FOR_EACH (i, awake)
    kept[i] = gb_vec_length2 (gb_vec_add (balls[awake.at[i]].velocity, half_fall));
  GB_ARRAY_FOR_EACH (i, awake)
    kept[i] = get_kept (drag, kept[i], GB_TICK_SECONDS);

  GB_ARRAY_FOR_EACH (i, awake) {
    GbBall *ball = &balls[awake.at[i]];

    ball->velocity =
      gb_limit_speed (gb_vec_step (half_fall, gb_vec_add (ball->velocity, half_fall), kept[i]));
    ball->previous = ball->position;
    ball->position = gb_vec_step (ball->position, ball->velocity, GB_TICK_SECONDS);
    if (ball->spin != 0) {
      ball->spin *= kept[i];
      ball->radians += ball->spin / ball->radius * GB_TICK_SECONDS;
    }

    /* Listing without a branch keeps the loop running at full speed. */

    ball->unsure = (ball->alert | ball->pressed | ball->strain | ball->rattled | ball->crowded
                    | ball->touches.len | !gb_ball_is_clear_at (ball, ball->position))
                   != 0;
    unsure[n_unsure] = strayed[n_strayed] = awake.at[i];
    n_unsure += ball->unsure;
    n_strayed += !gb_box_has (ball->range, ball->position);
  }
  world->scratch.unsure.len = n_unsure;

  for (guint32 i = 0; i < n_unsure; i++)
    begin_tick (&balls[unsure[i]]);
  for (guint32 i = 0; i < n_strayed; i++)
    gb_balls_rezone (world, strayed[i], balls[strayed[i]].previous);
}

GbVec
gb_balls_get_true_velocity (const GbWorld *world, const GbBall *ball)
{
  GbVec pull = world->gravity;
  double borne = -gb_vec_dot (pull, ball->support);
  GbVec velocity;

  /* Out of play, the velocity is simply the one that the ball will enter with. */
  if (ball->status != GB_BALL_AWAKE)
    return ball->velocity;
  if (ball->pressed && borne > 0)
    pull = gb_vec_step (pull, ball->support, borne / gb_vec_length2 (ball->support));
  velocity = gb_vec_step (ball->velocity, pull, GB_TICK_SECONDS / 2);
  return gb_limit_speed (gb_vec_scale (
    velocity, get_kept (world->drag, gb_vec_length2 (velocity), GB_TICK_SECONDS / 2)));
}

void
gb_balls_set_true_velocity (const GbWorld *world, GbBall *ball, GbVec velocity)
{
  double half_tick = GB_TICK_SECONDS / 2;
  double kept_by_distance =
    MAX (1 - world->drag.per_length * gb_vec_length (velocity) * half_tick, 0.5);

  velocity = gb_vec_scale (velocity, (1 + world->drag.per_second * half_tick) / kept_by_distance);
  ball->velocity = gb_vec_step (velocity, world->gravity, -half_tick);
  ball->pressed = FALSE;
}

void
gb_balls_join_awake (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  self->status = GB_BALL_AWAKE;
  self->slot = world->awake.len;
  self->calm_checks = self->n_bounces = self->n_collisions = self->strain = self->batches = 0;
  self->halted = self->unsure = FALSE;
  self->alert = TRUE; /* so that the next tick looks around it */
  GB_ARRAY_PUSH (world->awake) = ball;
  gb_zones_set_lively (&world->zones, world->zones.n_movers + ball, TRUE);
}

void
gb_balls_leave_awake (GbWorld *world, GbBallId ball, GbBallStatus status)
{
  GbBall *self = &world->balls.at[ball];
  GbBallId last = world->awake.at[--world->awake.len];

  world->awake.at[self->slot] = last;
  world->balls.at[last].slot = self->slot;
  self->status = status;
  self->velocity = gb_vec (0, 0);
  self->spin = 0;
  self->previous = self->position;
  self->alert = FALSE;
  gb_zones_set_lively (&world->zones, world->zones.n_movers + ball, FALSE);
}
