#include "sim/live.h"

#include "model/value.h"
#include "sim/agents.h"
#include "sim/balls.h"
#include "sim/entry.h"
#include "sim/movers.h"
#include "sim/supply.h"
#include "sim/triggers.h"

void
gb_live_report (const GbWorld *world, guint32 body, GbGizmo *copy)
{
  const GbKind *kind = gb_gizmo_get_kind (copy);

  if (world->layout->bodies.at[body].agent != GB_NO_INDEX) {
    copy->enabled = gb_world_get_agent (world, body)->enabled;
    copy->visible = gb_world_get_agent (world, body)->visible;
  }
  if (gb_gizmo_is (copy, GB_TRAIT_TRANSLATABLE)) {
    const GbBall *ball = &world->balls.at[world->layout->bodies.at[body].number];

    if (ball->status != GB_BALL_GONE) {
      copy->position = ball->position;
      ((GbTranslatable *) copy)->velocity = gb_balls_get_true_velocity (world, ball);
    }
  }
  if (kind->report != NULL)
    kind->report (copy, gb_world_get_state (world, body));
}

/* Snapshots share the copy, so it is changed in place only while no other has it. */
static GbGizmo *
get_own_copy (GbWorld *world, guint32 body)
{
  GbAgent *agent = gb_world_get_agent (world, body);

  if (agent->changed == NULL
      || !g_atomic_ref_count_compare (&agent->changed->record.references, 1)) {
    GbGizmo *copy = gb_gizmo_copy (gb_world_get_gizmo (world, body));

    gb_gizmo_unref (agent->changed);
    agent->changed = copy;
  }
  gb_live_report (world, body, agent->changed);
  return agent->changed;
}

double
gb_live_get_number (GbWorld *world, guint32 body, const GbProperty *property)
{
  return gb_record_get_number (&get_own_copy (world, body)->record, property);
}

static void
move_with_members (GbWorld *world, guint32 agent, gboolean jumps)
{
  const GbAgentPlan *plans = world->layout->agents.at;

  if (jumps) {
    gb_entry_stir (world, plans[agent].body);
    gb_movers_jump (world, plans[agent].body);
    gb_entry_make_room (world, plans[agent].body);
  } else {
    gb_movers_rouse (world, plans[agent].body);
  }
  for (guint32 child = plans[agent].first_child; child != GB_NO_INDEX;
       child = plans[child].next_sibling)
    move_with_members (world, child, jumps);
}

static void
update_ball (GbWorld *world, GbBallId ball, const GbTranslatable *gizmo, const GbProperty *property)
{
  gboolean is_velocity = property->offset == offsetof (GbTranslatable, velocity.x)
                         || property->offset == offsetof (GbTranslatable, velocity.y);

  gb_supply_set_material (&world->balls.at[ball], gizmo);
  if (gb_property_is_pose (property))
    gb_supply_fetch (world, ball, gizmo->gizmo.position, gizmo->velocity);
  else if (is_velocity)
    gb_entry_set_velocity (world, ball, gizmo->velocity);
}

void
gb_live_set_number (GbWorld *world, guint32 body, const GbProperty *property, double number,
                    gboolean jumps)
{
  GbGizmo *gizmo = get_own_copy (world, body);
  const GbKind *kind = gb_gizmo_get_kind (gizmo);

  if (property->setters[0] != NULL) {
    if (gb_record_get_number (&gizmo->record, property) != number)
      gb_triggers_act (world, body,
                       (guint) gb_terms_find (kind->actions, property->setters[number != 0]), 1);
    return;
  }

  /* An orientation may wind on past a full turn. */
  if (property->offset == offsetof (GbGizmo, orientation))
    gizmo->orientation = CLAMP (number, -GB_MAX_VALUE, GB_MAX_VALUE);
  else if (gb_property_is_number (property))
    gb_value_set (&gizmo->record, property, number, NULL);
  else
    gb_record_set_number (&gizmo->record, property, number);

  if (property->offset == offsetof (GbGizmo, enabled)) {
    gb_agents_switch (world, body, gizmo->enabled ? GB_SWITCH_ENABLE : GB_SWITCH_DISABLE);
  } else if (property->offset == offsetof (GbGizmo, visible)) {
    gb_agents_switch (world, body, gizmo->visible ? GB_SWITCH_SHOW : GB_SWITCH_HIDE);
  } else if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE)) {
    update_ball (world, world->layout->bodies.at[body].number, (const GbTranslatable *) gizmo,
                 property);
  } else if (gb_property_is_pose (property)) {
    move_with_members (world, world->layout->bodies.at[body].agent, jumps);
  } else if (property->section != GB_SECTION_LOOK) {
    gb_agents_rouse (world, body);
    gb_entry_stir (world, body);
  }
}

void
gb_live_set_text (GbWorld *world, guint32 body, const GbProperty *property, const char *text)
{
  gb_record_take_owned (&get_own_copy (world, body)->record, property, g_strdup (text));
}

GbDrift
gb_live_get_drift (const GbWorld *world, guint32 body)
{
  const GbLayout *layout = world->layout;
  GbDrift drift = { GB_FRAME_IDENTITY, 0 };

  if (layout->bodies.at[body].agent == GB_NO_INDEX)
    return drift;
  for (guint32 group = gb_world_get_plan (world, body)->parent; group != GB_NO_INDEX;
       group = layout->agents.at[group].parent) {
    const GbGizmo *built = layout->bodies.at[layout->agents.at[group].body].gizmo;
    const GbGizmo *now = world->agents.at[group].changed;
    double degrees = now != NULL ? now->orientation - built->orientation : 0;

    if (now == NULL)
      continue;
    drift.frame = gb_frame_nest (gb_frame_about (gb_gizmo_get_pivot (built), gb_direction (degrees),
                                                 gb_vec_sub (now->position, built->position)),
                                 drift.frame);
    drift.degrees += degrees;
  }
  return drift;
}

GbFrame
gb_live_get_frame (const GbWorld *world, guint32 body)
{
  return gb_frame_nest (gb_live_get_drift (world, body).frame,
                        gb_gizmo_get_frame (gb_world_get_gizmo (world, body)));
}
