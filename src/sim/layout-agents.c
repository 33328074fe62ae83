/* Works out which bodies can change in a run, and in what ways. */
#include "model/group.h"
#include "model/limits.h"
#include "sim/layout.h"

/* Pointers to plans do not survive this. */
static GbAgentPlan *
make_agent (GbLayout *layout, guint32 index)
{
  GbBody *body = &layout->bodies.at[index];

  if (body->agent == GB_NO_INDEX) {
    body->agent = layout->agents.len;
    GB_ARRAY_PUSH (layout->agents) = (GbAgentPlan){ index,       layout->state_size, GB_NO_INDEX,
                                                    GB_NO_INDEX, GB_NO_INDEX,        GB_NO_INDEX };
    layout->state_size += (guint32) gb_gizmo_get_kind (body->gizmo)->state_size;
  }
  return &layout->agents.at[body->agent];
}

/* A list that is in no group goes with its owner's. */
static guint32
find_group (const GbLayout *layout, const GbGizmo *gizmo)
{
  guint32 group = gb_layout_find_name (layout, gizmo->group);

  if (group == GB_NO_INDEX && gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST)) {
    guint32 owner = gb_layout_find_name (layout, ((const GbActionList *) gizmo)->owner);

    if (owner != GB_NO_INDEX)
      group = gb_layout_find_name (layout, layout->bodies.at[owner].gizmo->group);
  }
  return group != GB_NO_INDEX && gb_gizmo_is (layout->bodies.at[group].gizmo, GB_TRAIT_GROUP)
           ? group
           : GB_NO_INDEX;
}

static void
make_agents (GbLayout *layout)
{
  GB_ARRAY_FOR_EACH (body, layout->bodies) {
    const GbGizmo *gizmo = layout->bodies.at[body].gizmo;

    if (gb_gizmo_get_kind (gizmo)->state_size > 0 || gb_gizmo_get_kind (gizmo)->parts != NULL
        || gb_gizmo_is (gizmo, GB_TRAIT_ANIMATED) || !gizmo->enabled || !gizmo->visible
        || find_group (layout, gizmo) != GB_NO_INDEX)
      make_agent (layout, body);
  }
  GB_ARRAY_FOR_EACH (list, layout->lists)
    make_agent (layout, layout->lists.at[list].body)->list = list;

  GB_ARRAY_FOR_EACH (index, layout->steps) {
    const GbStepPlan *step = &layout->steps.at[index];
    GbAgentPlan *agent;

    if (step->target == GB_NO_INDEX || step->property == NULL)
      continue;
    agent = make_agent (layout, step->target);
    agent->is_changed = TRUE;
    agent->is_driven |= gb_property_is_pose (step->property);
    agent->is_turned |= step->property->offset == offsetof (GbGizmo, orientation);
  }
}

/* A cycle is nested too deep, so this also cuts cycles. */
static gboolean
is_too_deep (const GbLayout *layout, guint32 agent)
{
  for (int depth = 0; depth <= GB_MAX_NESTING && agent != GB_NO_INDEX; depth++)
    agent = layout->agents.at[agent].parent;
  return agent != GB_NO_INDEX;
}

static void
link_groups (GbLayout *layout)
{
  GbAgentPlan *agents = layout->agents.at;

  GB_ARRAY_FOR_EACH (agent, layout->agents) {
    guint32 group = find_group (layout, layout->bodies.at[agents[agent].body].gizmo);

    agents[agent].parent = group != GB_NO_INDEX ? layout->bodies.at[group].agent : GB_NO_INDEX;
  }
  for (guint32 agent = layout->agents.len; agent-- > 0;) {
    if (is_too_deep (layout, agent))
      agents[agent].parent = GB_NO_INDEX;
    if (agents[agent].parent == GB_NO_INDEX)
      continue;
    agents[agent].next_sibling = agents[agents[agent].parent].first_child;
    agents[agents[agent].parent].first_child = agent;
  }
}

static void
note_action (GbLayout *layout, guint32 body)
{
  if (body != GB_NO_INDEX && gb_gizmo_is (layout->bodies.at[body].gizmo, GB_TRAIT_GROUP))
    make_agent (layout, body)->is_changed = TRUE;
}

/* The members of a group that nothing ever switches are as good as scenery. */
static void
find_changing_looks (GbLayout *layout)
{
  GB_ARRAY_FOR_EACH (agent, layout->agents) {
    const GbGizmo *gizmo = layout->bodies.at[layout->agents.at[agent].body].gizmo;
    gboolean affects_members = gb_gizmo_is (gizmo, GB_TRAIT_GROUP)
                               && (((const GbGroup *) gizmo)->level > 0 || gizmo->opacity < 1);

    layout->agents.at[agent].is_changed |=
      gb_gizmo_is (gizmo, GB_TRAIT_ANIMATED) || !gizmo->visible || affects_members;
  }
  GB_BOARD_FOR_EACH (record, layout->board)
    if (gb_record_as_wire (record) != NULL)
      note_action (layout, layout->bodies_by_id[gb_record_as_wire (record)->target]);
  GB_ARRAY_FOR_EACH (step, layout->steps)
    note_action (layout, layout->steps.at[step].target);
}

static void
inherit (const GbLayout *layout, GbAgentPlan *agent)
{
  for (guint32 above = agent->parent; above != GB_NO_INDEX;
       above = layout->agents.at[above].parent) {
    agent->is_changed |= layout->agents.at[above].is_changed;
    agent->is_driven |= layout->agents.at[above].is_driven;
    agent->is_turned |= layout->agents.at[above].is_turned;
  }
}

static void
classify (GbLayout *layout, guint32 index)
{
  GbBody *body = &layout->bodies.at[index];
  const GbGizmo *gizmo = body->gizmo;
  GbAgentPlan *agent = body->agent != GB_NO_INDEX ? &layout->agents.at[body->agent] : NULL;

  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    body->number = layout->n_balls++;
  if (agent == NULL || gizmo->record.id == GB_ID_OUTER_WALLS)
    return;

  inherit (layout, agent);
  layout->has_forces |= gb_gizmo_get_kind (gizmo)->force != NULL;
  if (gb_gizmo_get_kind (gizmo)->click != NULL)
    GB_ARRAY_PUSH (layout->clickables) = index;
  if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP) && ((const GbGroup *) gizmo)->level > 0)
    GB_ARRAY_PUSH (layout->levels) = index;

  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE | GB_TRAIT_BUILD_ONLY))
    return;
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES) || agent->is_driven)
    body->number = layout->n_movers++;
  else if (agent->is_changed)
    GB_ARRAY_PUSH (layout->fixtures) = (GbFixture){ gb_gizmo_get_bounds (gizmo), gizmo };
}

void
gb_layout_plan_agents (GbLayout *layout)
{
  make_agents (layout);
  link_groups (layout);
  find_changing_looks (layout);
  GB_ARRAY_FOR_EACH (body, layout->bodies)
    classify (layout, body);
}
