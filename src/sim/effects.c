#include "sim/effects.h"

#include "sim/balls.h"
#include "sim/entry.h"

static void
emit (GbEffects *effects, guint event)
{
  GbWorldEffects *self = (GbWorldEffects *) effects;

  gb_world_note (self->world, GB_NOTE_EVENT, self->body, event);
}

static GbBallSighting
see_ball (GbEffects *effects, GbBallId ball)
{
  const GbWorld *world = ((GbWorldEffects *) effects)->world;
  const GbBall *seen = &world->balls.at[ball];

  return (GbBallSighting){ seen->position, gb_balls_get_true_velocity (world, seen), seen->radius };
}

static void
hold_ball (GbEffects *effects, GbBallId ball, GbVec position)
{
  GbWorldEffects *self = (GbWorldEffects *) effects;
  GbState *state = gb_world_get_state (self->world, self->body);
  GbBall *balls = self->world->balls.at;

  /* Two holders can be touched in one tick, and the first keeps it. */
  if (balls[ball].status == GB_BALL_HELD)
    return;
  gb_entry_withdraw (self->world, ball);
  balls[ball].position = balls[ball].previous = position;
  balls[ball].slot = GB_BALL_NONE;
  if (state->first_held == GB_BALL_NONE)
    state->first_held = ball;
  else
    balls[state->last_held].slot = ball;
  state->last_held = ball;
}

static GbBallId
release_ball (GbEffects *effects, GbVec velocity)
{
  GbWorldEffects *self = (GbWorldEffects *) effects;
  GbWorld *world = self->world;
  GbState *state = gb_world_get_state (world, self->body);
  GbBallId ball = state->first_held;
  GbLink own_touch = { world->layout->bodies.at[self->body].first_solid,
                       .bearing.announced = TRUE };

  if (ball == GB_BALL_NONE)
    return GB_BALL_NONE;
  state->first_held = world->balls.at[ball].slot;

  /* It touches its holder already, so it is not caught again on its way out. */
  gb_links_add (&world->touches, &world->balls.at[ball].touches, own_touch);
  gb_entry_launch (world, ball, world->balls.at[ball].position, velocity);
  return ball;
}

const GbEffects gb_world_effect_functions = { emit, see_ball, hold_ball, release_ball };
