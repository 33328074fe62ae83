#include "sim/supply.h"

#include "sim/entry.h"
#include "sim/live.h"

void
gb_supply_set_material (GbBall *ball, const GbTranslatable *design)
{
  ball->inverse_mass = 1 / design->mass;
  ball->elasticity = design->gizmo.elasticity;
  ball->friction = design->gizmo.friction;
}

/* Keeps the slot's list of touches, which owns a place in the pool. */
static void
make_ball (GbWorld *world, GbBallId id, guint32 body, const GbGizmo *design)
{
  GbBall *ball = &world->balls.at[id];

  *ball = (GbBall){ .radius = ((const GbTranslatable *) design)->radius,
                    .touches = ball->touches,
                    .status = GB_BALL_GONE,
                    .body = body };
  world->ball_lives.at[id] =
    (GbBallLife){ .design = design, .holder = GB_NO_INDEX, .spawner = GB_NO_INDEX };
  gb_supply_set_material (ball, (const GbTranslatable *) design);
}

static GbBallId
add_slot (GbWorld *world)
{
  GB_ARRAY_PUSH (world->balls) = (GbBall){ .status = GB_BALL_GONE };
  GB_ARRAY_PUSH (world->ball_lives) = (GbBallLife){ 0 };
  gb_zones_add (&world->zones);
  return world->balls.len - 1;
}

void
gb_supply_add (GbWorld *world, guint32 body)
{
  make_ball (world, add_slot (world), body, world->layout->bodies.at[body].gizmo);
}

void
gb_supply_start (GbWorld *world, GbBallId ball)
{
  guint32 body = world->balls.at[ball].body;
  const GbTranslatable *built = (const GbTranslatable *) world->layout->bodies.at[body].gizmo;
  GbFrame drift = gb_live_get_drift (world, body).frame;

  if (world->balls.at[ball].status != GB_BALL_GONE)
    return;
  gb_supply_set_material (&world->balls.at[ball],
                          (const GbTranslatable *) gb_world_get_gizmo (world, body));
  gb_entry_launch (world, ball,
                   (GbLaunch){ gb_frame_apply (drift, built->gizmo.position),
                               gb_vec_turn (built->velocity, drift.axis), built->gizmo.layer,
                               GB_NO_INDEX });
}

GbBallId
gb_supply_spawn (GbWorld *world, guint32 spawner, guint32 like, const GbGizmo *usual,
                 GbVec position, GbVec velocity)
{
  GbLaunch launch = { position, velocity, gb_world_get_gizmo (world, spawner)->layer, spawner };
  GbBallId ball;

  if (world->free_balls.len == 0 && world->balls.len < GB_MAX_BALLS) {
    ball = add_slot (world);
    GB_ARRAY_PUSH (world->free_balls) = ball;
  }
  if (world->free_balls.len == 0)
    return GB_BALL_NONE;

  ball = world->free_balls.at[world->free_balls.len - 1];
  make_ball (world, ball, like, like != GB_NO_INDEX ? world->layout->bodies.at[like].gizmo : usual);
  if (!gb_entry_try_launch (world, ball, launch))
    return GB_BALL_NONE;
  world->free_balls.len--;
  world->ball_lives.at[ball].spawner = spawner;
  world->ball_lives.at[ball].serial = ++world->n_spawned;
  gb_world_get_agent (world, spawner)->has_spawned = TRUE;
  return ball;
}

static void
unhold (GbWorld *world, GbBallId ball)
{
  GbBall *balls = world->balls.at;
  GbState *state = gb_world_get_state (world, world->ball_lives.at[ball].holder);
  GbBallId *pointer = &state->first_held, before = GB_BALL_NONE;

  while (*pointer != ball) {
    before = *pointer;
    pointer = &balls[before].slot;
  }
  *pointer = balls[ball].slot;
  if (state->last_held == ball)
    state->last_held = before;
  world->ball_lives.at[ball].holder = GB_NO_INDEX;
  balls[ball].status = GB_BALL_GONE;
}

/* Returns FALSE if it is gone already. */
static gboolean
take_away (GbWorld *world, GbBallId ball)
{
  GbBallStatus status = world->balls.at[ball].status;

  if (status == GB_BALL_HELD)
    unhold (world, ball);
  else if (status != GB_BALL_GONE)
    gb_entry_withdraw (world, ball);
  return status != GB_BALL_GONE;
}

void
gb_supply_fetch (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity)
{
  guint32 holder = world->ball_lives.at[ball].holder;
  int layer = holder != GB_NO_INDEX ? gb_world_get_gizmo (world, holder)->layer
                                    : gb_world_get_zone (world, ball)->layer;

  if (take_away (world, ball))
    gb_entry_launch (world, ball, (GbLaunch){ position, velocity, layer, GB_NO_INDEX });
}

void
gb_supply_release (GbWorld *world, GbBallId ball, GbVec velocity)
{
  const GbBall *self = &world->balls.at[ball];
  guint32 holder = world->ball_lives.at[ball].holder;
  GbBox room =
    gb_box_grow (gb_settings_get_box (gb_board_get_settings (world->layout->board)), -self->radius);
  GbVec position = { CLAMP (self->position.x, room.min.x, room.max.x),
                     CLAMP (self->position.y, room.min.y, room.max.y) };

  unhold (world, ball);
  world->ball_lives.at[ball].cause = world->cause;
  gb_entry_launch (
    world, ball,
    (GbLaunch){ position, velocity, gb_world_get_gizmo (world, holder)->layer, holder });
}

void
gb_supply_remove (GbWorld *world, GbBallId ball)
{
  if (take_away (world, ball) && ball >= world->layout->n_balls)
    GB_ARRAY_PUSH (world->removed_balls) = ball;
}

void
gb_supply_recall (GbWorld *world, guint32 spawner)
{
  for (GbBallId ball = world->layout->n_balls; ball < world->balls.len; ball++)
    if (world->ball_lives.at[ball].spawner == spawner)
      gb_supply_remove (world, ball);
  gb_world_get_agent (world, spawner)->has_spawned = FALSE;
}

void
gb_supply_recycle (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->removed_balls)
    GB_ARRAY_PUSH (world->free_balls) = world->removed_balls.at[i];
  world->removed_balls.len = 0;
}
