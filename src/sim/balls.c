#include "sim/balls.h"

/* A larger zone is left less often but has more neighbours. Both lengths are in ball radii. */
#define ZONE_SKIN 0.4
#define ZONE_MAX_LEAD 4.9
#define ZONE_LEAD_SECONDS 0.15

void
gb_balls_rezone (GbWorld *world, GbBallId ball, GbVec from)
{
  const GbBall *self = &world->balls.at[ball];
  double speed = MAX (fabs (self->velocity.x), fabs (self->velocity.y));
  double lead_seconds =
    MIN (ZONE_LEAD_SECONDS, ZONE_MAX_LEAD * self->radius / (speed + GB_NO_SPEED));
  GbBox path = gb_box_include (gb_box_between (from, self->position),
                               gb_vec_step (from, self->velocity, lead_seconds));

  gb_zones_move (&world->zones, world->zones.n_movers + ball,
                 gb_box_grow (path, self->radius * (1 + ZONE_SKIN)));
}

/* The share of a velocity that is left after so long. Dividing is exact for the drag that goes by
 * distance, and cannot overshoot however strong the drag is. */
static inline double get_kept (const GbWorld *world, GbVec velocity, double seconds)
{
  return 1 / (1 + (world->drag_per_second + world->drag_per_length * gb_vec_length (velocity)) * seconds);
}

/* Takes the velocity from one mid-tick to the next, with half of gravity on each side of the drag.
 * Without drag the ball lands exactly on its parabola at every tick. */
static inline void move (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];
  GbVec half_fall = gb_vec_scale (world->gravity, GB_TICK_SECONDS / 2);
  GbVec velocity = gb_vec_add (self->velocity, half_fall);
  double kept = get_kept (world, velocity, GB_TICK_SECONDS);

  self->velocity = gb_limit_speed (gb_vec_step (half_fall, velocity, kept));
  self->previous = self->position;
  self->position = gb_vec_step (self->previous, self->velocity, GB_TICK_SECONDS);
  if (self->spin != 0) {
    self->spin *= kept;
    self->radians += self->spin / self->radius * GB_TICK_SECONDS;
  }
  if (!self->pressed) {
    self->support = gb_vec (0, 0);
    self->crowded = FALSE;
  }
  self->n_bounces = self->n_collisions = 0;
  self->alert = self->pressed = self->halted = FALSE;
  gb_balls_keep_in_zone (world, ball, self->previous);
}

void
gb_balls_move (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->awake)
    move (world, world->awake.at[i]);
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
  return gb_limit_speed (gb_vec_scale (velocity, get_kept (world, velocity, GB_TICK_SECONDS / 2)));
}

void gb_balls_set_true_velocity (const GbWorld *world, GbBall *ball, GbVec velocity)
{
  double half_tick = GB_TICK_SECONDS / 2;
  double kept_by_distance = MAX (1 - world->drag_per_length * gb_vec_length (velocity) * half_tick, 0.5);

  velocity = gb_vec_scale (velocity, (1 + world->drag_per_second * half_tick) / kept_by_distance);
  ball->velocity = gb_vec_step (velocity, world->gravity, -half_tick);
  ball->pressed = FALSE;
}

void
gb_balls_join_awake (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  self->status = GB_BALL_AWAKE;
  self->slot = world->awake.len;
  self->calm_checks = self->n_bounces = self->n_collisions = 0;
  self->alert = self->halted = FALSE;
  GB_ARRAY_PUSH (world->awake) = ball;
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
}
