#include "sim/effects.h"

#include "sim/agents.h"
#include "sim/balls.h"
#include "sim/entry.h"
#include "sim/lists.h"
#include "sim/live.h"
#include "sim/sleep.h"
#include "sim/supply.h"
#include "sim/variation.h"

static GbWorld *
get_world (GbEffects *effects)
{
  return ((GbWorldEffects *) effects)->world;
}

static guint32
get_body (GbEffects *effects)
{
  return ((GbWorldEffects *) effects)->body;
}

static void
emit (GbEffects *effects, guint event)
{
  gb_world_note (get_world (effects), GB_NOTE_EVENT, get_body (effects), event);
}

static GbFrame
get_frame (GbEffects *effects)
{
  return gb_live_get_frame (get_world (effects), get_body (effects));
}

static const GbGizmo *
find_gizmo (GbEffects *effects, const char *name, GbFrame *frame)
{
  const GbWorld *world = get_world (effects);
  guint32 body = gb_layout_find_name (world->layout, name);

  if (body == GB_NO_INDEX || !gb_world_is_active (world, body)
      || gb_world_get_gizmo (world, body)->record.id == GB_ID_OUTER_WALLS)
    return NULL;
  *frame = gb_live_get_frame (world, body);
  return gb_world_get_gizmo (world, body);
}

static void
set_solid (GbEffects *effects, gboolean solid)
{
  gb_agents_set_solid (get_world (effects), get_body (effects), solid);
}

static void
switch_self (GbEffects *effects, GbSwitch how)
{
  gb_agents_switch (get_world (effects), get_body (effects), how);
}

static void
run_steps (GbEffects *effects, gboolean running)
{
  (running ? gb_lists_start : gb_lists_stop) (get_world (effects), get_body (effects));
}

static GbBallSighting
see_ball (GbEffects *effects, GbBallId ball)
{
  const GbWorld *world = get_world (effects);
  const GbBall *seen = &world->balls.at[ball];

  return (GbBallSighting){ seen->position, gb_balls_get_true_velocity (world, seen), seen->radius,
                           gb_world_get_zone (world, ball)->layer };
}

static void
set_ball_velocity (GbEffects *effects, GbBallId ball, GbVec velocity)
{
  GbWorld *world = get_world (effects);

  world->ball_lives.at[ball].cause = world->cause;
  gb_entry_set_velocity (world, ball, velocity);
}

static void
move_ball (GbEffects *effects, GbBallId ball, GbBallSighting to, const char *arrival)
{
  GbWorld *world = get_world (effects);

  /* Or portals that overlap would pass it round for ever. */
  if (world->ball_lives.at[ball].sent_tick == (guint32) world->ticks)
    return;
  world->ball_lives.at[ball].sent_tick = (guint32) world->ticks;
  gb_entry_move (
    world, ball,
    (GbLaunch){ to.position, to.velocity, to.layer, gb_layout_find_name (world->layout, arrival) });
}

static void
remove_ball (GbEffects *effects, GbBallId ball)
{
  if (gb_ball_is_in_play (&get_world (effects)->balls.at[ball]))
    gb_supply_remove (get_world (effects), ball);
}

static GbBallId
spawn_ball (GbEffects *effects, const char *like, const GbGizmo *usual, GbVec position,
            GbVec velocity)
{
  GbWorld *world = get_world (effects);
  guint32 model = gb_layout_find_name (world->layout, like);
  GbBallId ball;

  if (model != GB_NO_INDEX
      && !gb_gizmo_is (gb_world_get_gizmo (world, model), GB_TRAIT_TRANSLATABLE))
    model = GB_NO_INDEX;
  ball = gb_supply_spawn (world, get_body (effects), model, usual, position,
                          gb_variation_apply (world, velocity));
  if (ball != GB_BALL_NONE)
    world->ball_lives.at[ball].cause = world->cause;
  return ball;
}

static void
take_ball (GbWorld *world, guint32 holder, GbBallId ball, GbVec position)
{
  GbState *state = gb_world_get_state (world, holder);
  GbBall *balls = world->balls.at;

  gb_entry_withdraw (world, ball);
  balls[ball].status = GB_BALL_HELD;
  balls[ball].position = position;
  balls[ball].slot = GB_BALL_NONE;
  world->ball_lives.at[ball].holder = holder;
  balls[ball].carriage = (GbCarriage){ 0 };
  if (state->first_held == GB_BALL_NONE)
    state->first_held = ball;
  else
    balls[state->last_held].slot = ball;
  state->last_held = ball;
}

static gboolean
hold_ball (GbEffects *effects, GbBallId ball, GbVec position, int layer)
{
  GbWorld *world = get_world (effects);
  GbBallStatus status = world->balls.at[ball].status;

  if (status != GB_BALL_HELD && status != GB_BALL_GONE)
    take_ball (world, get_body (effects), ball, position);
  if (world->ball_lives.at[ball].holder != get_body (effects))
    return FALSE;
  gb_world_carry_ball (world, ball, position);
  gb_world_get_zone (world, ball)->layer = (guint8) layer;
  return TRUE;
}

static GbBallId
get_next_held (GbEffects *effects, GbBallId ball)
{
  const GbBall *held = &get_world (effects)->balls.at[ball];

  return held->status == GB_BALL_HELD ? held->slot : GB_BALL_NONE;
}

static GbCarriage *
get_carriage (GbEffects *effects, GbBallId ball)
{
  return &get_world (effects)->balls.at[ball].carriage;
}

static void
release_ball (GbEffects *effects, GbBallId ball, GbVec velocity)
{
  GbWorld *world = get_world (effects);
  if (ball != GB_BALL_NONE && world->ball_lives.at[ball].holder == get_body (effects))
    gb_supply_release (world, ball, gb_variation_apply (world, velocity));
}

static void
nudge (GbEffects *effects, GbVec velocity)
{
  GbWorld *world = get_world (effects);

  GB_ARRAY_FOR_EACH (ball, world->balls)
    gb_entry_set_velocity (
      world, ball,
      gb_vec_add (gb_balls_get_true_velocity (world, &world->balls.at[ball]), velocity));
}

static GbVec
get_gravity (GbEffects *effects)
{
  return get_world (effects)->gravity;
}

static void
set_gravity (GbEffects *effects, GbVec gravity)
{
  GbWorld *world = get_world (effects);

  gb_world_set_gravity (world, gravity);
  GB_ARRAY_FOR_EACH (ball, world->balls)
    gb_sleep_disturb (world, ball);
}

static gboolean
set_level (GbEffects *effects, int level)
{
  return gb_agents_set_level (get_world (effects), level);
}

static void
announce (GbEffects *effects)
{
  get_world (effects)->announcer = get_body (effects);
}

static GbVec
get_pointer (GbEffects *effects)
{
  GbWorld *world = get_world (effects);

  world->pointer_read_tick = world->ticks;
  return world->pointer;
}

const GbEffectFunctions gb_world_effect_functions = {
  emit,          get_frame,         find_gizmo,   set_solid,   switch_self, run_steps,
  see_ball,      set_ball_velocity, move_ball,    remove_ball, spawn_ball,  hold_ball,
  get_next_held, get_carriage,      release_ball, nudge,       get_gravity, set_gravity,
  set_level,     announce,          get_pointer,
};
