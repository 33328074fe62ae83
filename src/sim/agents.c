#include "sim/agents.h"

#include "model/group.h"
#include "sim/effects.h"
#include "sim/entry.h"
#include "sim/lists.h"
#include "sim/movers.h"
#include "sim/supply.h"

typedef enum {
  RENEWAL_NONE,
  RENEWAL_REMOVE, /* the balls that it spawned go too, and those that it holds fall free */
  RENEWAL_RESTART,
} Renewal;

void
gb_agents_rouse (GbWorld *world, guint32 body)
{
  GbAgent *agent;

  if (gb_gizmo_get_kind (world->layout->bodies.at[body].gizmo)->tick == NULL)
    return;
  agent = gb_world_get_agent (world, body);
  if (!agent->ticking)
    GB_ARRAY_PUSH (world->ticking) = body;
  agent->ticking = TRUE;
}

void
gb_agents_tick (GbWorld *world)
{
  GbWorldEffects effects = gb_world_effects (world);
  guint32 n_due = world->ticking.len, n_kept = 0;

  /* Those that are roused meanwhile wait for the next tick. */
  GB_ARRAY_FOR_EACH (i, world->ticking) {
    guint32 body = world->ticking.at[i];
    GbAgent *agent = gb_world_get_agent (world, body);
    const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
    gboolean goes_on = i >= n_due;

    effects.body = body;
    world->cause = agent->cause;
    agent->ticking = FALSE;
    if (i < n_due && agent->active)
      goes_on =
        gb_gizmo_get_kind (gizmo)->tick (gizmo, gb_world_get_state (world, body), &effects.base);
    if (goes_on && !agent->ticking) {
      agent->ticking = TRUE;
      world->ticking.at[n_kept++] = body;
    }
    if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES))
      gb_movers_rouse (world, body);
  }
  world->ticking.len = n_kept;
}

static gboolean
is_of_this_level (const GbWorld *world, const GbGizmo *gizmo)
{
  int level = gb_gizmo_is (gizmo, GB_TRAIT_GROUP) ? ((const GbGroup *) gizmo)->level : 0;

  return level == 0 || level == world->scoreboard.level;
}

double
gb_agents_get_opacity (const GbWorld *world, guint32 body)
{
  const GbLayout *layout = world->layout;
  double opacity = 1;

  if (layout->bodies.at[body].agent == GB_NO_INDEX)
    return layout->bodies.at[body].gizmo->opacity;
  for (guint32 agent = layout->bodies.at[body].agent; agent != GB_NO_INDEX;
       agent = layout->agents.at[agent].parent) {
    const GbGizmo *gizmo = gb_world_get_gizmo (world, layout->agents.at[agent].body);

    opacity *=
      world->agents.at[agent].visible && is_of_this_level (world, gizmo) ? gizmo->opacity : 0;
  }
  return opacity;
}

/* It keeps the balls that it holds until they are let go. */
static void
restart (GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = world->layout->bodies.at[body].gizmo;
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbAgent *agent = gb_world_get_agent (world, body);

  g_clear_pointer (&agent->changed, gb_gizmo_unref);
  agent->passable = FALSE;
  if (kind->state_size > 0) {
    GbState *state = gb_world_get_state (world, body);
    GbState queue = { .first_held = state->first_held, .last_held = state->last_held };

    memset (state, 0, kind->state_size);
    *state = queue;
    if (kind->start != NULL)
      kind->start (gizmo, state);
  }
  gb_movers_jump (world, body);
}

static void
leave_play (GbWorld *world, guint32 body)
{
  if (gb_gizmo_is (gb_world_get_gizmo (world, body), GB_TRAIT_TRANSLATABLE))
    gb_supply_remove (world, world->layout->bodies.at[body].number);
  else if (gb_gizmo_is (gb_world_get_gizmo (world, body), GB_TRAIT_ACTION_LIST))
    gb_lists_stop (world, body);
  else
    gb_entry_stir (world, body);
}

static void
enter_play (GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);

  gb_agents_rouse (world, body);
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    GB_ARRAY_PUSH (world->scratch.entering) = world->layout->bodies.at[body].number;
  else if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
    gb_world_note (world, GB_NOTE_EVENT, body, GB_GROUP_EVENT_ADDED);
  else if (gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST) && ((const GbActionList *) gizmo)->autostart)
    gb_lists_start (world, body);
  else
    gb_entry_make_room (world, body);
}

static gboolean
holds_balls (const GbWorld *world, guint32 body)
{
  return gb_gizmo_get_kind (gb_world_get_gizmo (world, body))->state_size > 0
         && gb_world_get_state (world, body)->first_held != GB_BALL_NONE;
}

static void
refresh (GbWorld *world, guint32 index, Renewal renewal)
{
  const GbAgentPlan *plans = world->layout->agents.at, *plan = &plans[index];
  GbAgent *agent = &world->agents.at[index];
  gboolean active = agent->enabled
                    && is_of_this_level (world, gb_world_get_gizmo (world, plan->body))
                    && (plan->parent == GB_NO_INDEX || world->agents.at[plan->parent].active);

  if (agent->active && (!active || renewal == RENEWAL_RESTART)) {
    agent->active = FALSE;
    leave_play (world, plan->body);
  }
  if (renewal != RENEWAL_NONE && agent->has_spawned)
    gb_supply_recall (world, plan->body);
  if (renewal != RENEWAL_NONE && holds_balls (world, plan->body))
    GB_ARRAY_PUSH (world->scratch.emptied) = plan->body;
  if (renewal == RENEWAL_RESTART)
    restart (world, plan->body);
  if (active && !agent->active) {
    agent->active = TRUE;
    enter_play (world, plan->body);
  }

  for (guint32 child = plan->first_child; child != GB_NO_INDEX; child = plans[child].next_sibling) {
    const GbGizmo *design = world->layout->bodies.at[plans[child].body].gizmo;

    if (renewal == RENEWAL_RESTART) {
      world->agents.at[child].enabled = design->enabled;
      world->agents.at[child].visible = design->visible;
    }
    refresh (world, child, renewal);
  }
}

/* Balls come last, so that they find their surroundings as those will be. */
static void
admit_balls (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->scratch.entering)
    gb_supply_start (world, world->scratch.entering.at[i]);
  GB_ARRAY_FOR_EACH (i, world->scratch.emptied)
    while (holds_balls (world, world->scratch.emptied.at[i]))
      gb_supply_release (
        world, gb_world_get_state (world, world->scratch.emptied.at[i])->first_held, gb_vec (0, 0));
  world->scratch.entering.len = world->scratch.emptied.len = 0;
}

void
gb_agents_switch (GbWorld *world, guint32 body, GbSwitch how)
{
  GbAgent *agent = gb_world_get_agent (world, body);

  if (how != GB_SWITCH_SHOW && how != GB_SWITCH_HIDE)
    agent->enabled = how == GB_SWITCH_ENABLE || how == GB_SWITCH_ADD;
  if (how != GB_SWITCH_ENABLE && how != GB_SWITCH_DISABLE)
    agent->visible = how == GB_SWITCH_SHOW || how == GB_SWITCH_ADD;
  refresh (world, world->layout->bodies.at[body].agent,
           how == GB_SWITCH_ADD      ? RENEWAL_RESTART
           : how == GB_SWITCH_REMOVE ? RENEWAL_REMOVE
                                     : RENEWAL_NONE);
  admit_balls (world);
}

static gboolean
has_level (const GbLayout *layout, int level)
{
  GB_ARRAY_FOR_EACH (i, layout->levels)
    if (((const GbGroup *) layout->bodies.at[layout->levels.at[i]].gizmo)->level == level)
      return TRUE;
  return FALSE;
}

static void
refresh_level (GbWorld *world, int level, Renewal renewal)
{
  GB_ARRAY_FOR_EACH (i, world->layout->levels) {
    const GbBody *body = &world->layout->bodies.at[world->layout->levels.at[i]];

    if (((const GbGroup *) body->gizmo)->level != level)
      continue;
    if (renewal == RENEWAL_RESTART)
      world->agents.at[body->agent].enabled = world->agents.at[body->agent].visible = TRUE;
    refresh (world, body->agent, renewal);
  }
}

gboolean
gb_agents_set_level (GbWorld *world, int level)
{
  int old_level = world->scoreboard.level;

  if (!has_level (world->layout, level))
    return FALSE;
  world->scoreboard.level = level;
  refresh_level (world, old_level, RENEWAL_REMOVE);
  refresh_level (world, level, RENEWAL_RESTART);
  admit_balls (world);
  return TRUE;
}

void
gb_agents_set_solid (GbWorld *world, guint32 body, gboolean solid)
{
  GbAgent *agent = gb_world_get_agent (world, body);

  if (agent->passable == !solid)
    return;
  agent->passable = !solid;
  gb_entry_make_room (world, body);
}

void
gb_agents_start (GbWorld *world)
{
  const GbLayout *layout = world->layout;

  GB_ARRAY_FOR_EACH (index, layout->agents) {
    const GbGizmo *gizmo = layout->bodies.at[layout->agents.at[index].body].gizmo;

    GB_ARRAY_PUSH (world->agents) =
      (GbAgent){ .enabled = gizmo->enabled, .visible = gizmo->visible };
    if (gb_gizmo_get_kind (gizmo)->state_size > 0)
      gb_world_get_state (world, layout->agents.at[index].body)->first_held = GB_BALL_NONE;
  }
  GB_ARRAY_FOR_EACH (index, layout->agents)
    if (layout->agents.at[index].parent == GB_NO_INDEX)
      refresh (world, index, RENEWAL_RESTART);

  GB_ARRAY_FOR_EACH (index, layout->agents) {
    const GbGizmo *gizmo = layout->bodies.at[layout->agents.at[index].body].gizmo;

    if (world->agents.at[index].active && gb_gizmo_get_kind (gizmo)->open != NULL)
      gb_gizmo_get_kind (gizmo)->open (gizmo, &world->scoreboard);
  }

  world->scratch.entering.len = 0;
  GB_ARRAY_FOR_EACH (ball, world->balls)
    if (gb_world_is_active (world, world->balls.at[ball].body))
      gb_supply_start (world, ball);
}
