#include "kinds/badge.h"
#include "model/step.h"

/* Translators: an event, which follows a gizmo’s name, as in “List1 finishes”. */
static const GbTerm events[] = { [GB_LIST_EVENT_FINISHED] = { "finished", N_ ("finishes") },
                                 { 0 } };

static const GbTerm actions[] = {
  [GB_LIST_ACTION_START] = { "start", N_ ("start") },
  [GB_LIST_ACTION_STOP] = { "stop", N_ ("stop") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  { "owner", N_ ("Owner"), N_ ("The gizmo that its steps concern unless they name another"),
    .type = GB_VALUE_REFERENCE, GB_SECTION_RULES, offsetof (GbActionList, owner), .fixed = TRUE },
  { "autostart", N_ ("Starts by itself"), N_ ("Whether it runs as soon as it comes into play"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (GbActionList, autostart) },
  { "steps", N_ ("Steps"), N_ ("What it does, from top to bottom"), .type = GB_VALUE_STEPS,
    GB_SECTION_RULES, offsetof (GbActionList, steps) },
  { 0 },
};

static void
list_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_badge_add_plate (look);
  for (int row = 0; row < 3; row++) {
    double y = 0.3 + 0.2 * row;

    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (gb_vec (0.27, y), 0.055));
    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_capsule (gb_vec (0.43, y), gb_vec (0.74, y), 0.04));
  }
}

/* Starting a list that is running starts it again from the top. */
static void
list_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  GB_EFFECT (effects, run_steps, action == GB_LIST_ACTION_START);
}

static gboolean
list_waits (const GbGizmo *gizmo)
{
  return !((const GbActionList *) gizmo)->autostart;
}

const GbKind gb_kind_action_list = {
  .schema = { GB_RECORD_GIZMO, "actionList", N_ ("Action list"),
              N_ ("Runs steps one after another"), sizeof (GbActionList), properties },
  GB_KIND_BADGE (GB_TRAIT_ACTION_LIST),
  .hue = GB_HUE_BLUE,
  .events = events,
  .actions = actions,
  .look = list_look,
  .waits = list_waits,
  .state_size = sizeof (GbState),
  .act = list_act,
};
