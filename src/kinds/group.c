#include "model/group.h"
#include "kinds/badge.h"

static const GbTerm events[] = { [GB_GROUP_EVENT_ADDED] = { "added", N_ ("comes into play") },
                                 { 0 } };

/* The default comes first, and the order of GbSwitch has it so. */
static const GbTerm actions[] = {
  [GB_SWITCH_ENABLE] = { "enable", N_ ("enable") },
  [GB_SWITCH_DISABLE] = { "disable", N_ ("disable") },
  [GB_SWITCH_SHOW] = { "show", N_ ("show") },
  [GB_SWITCH_HIDE] = { "hide", N_ ("hide") },
  [GB_SWITCH_ADD] = { "add", N_ ("add afresh") },
  [GB_SWITCH_REMOVE] = { "remove", N_ ("remove") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  GB_PROPERTY_ORIENTATION,
  { "level", N_ ("Level"), N_ ("If not 0, the group is in play only during that level of the game"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (GbGroup, level), .max = 1000,
    .fixed = TRUE },
  GB_PROPERTIES_VISIBILITY,
  { 0 },
};

static void
group_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_box ((GbBox){ { 0.22, 0.22 }, { 0.56, 0.56 } }, 0.05));
  gb_look_add (look, GB_ROLE_BODY, gb_shape_circle (gb_vec (0.6, 0.6), 0.23));
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (gb_vec (0.6, 0.6), 0.18));
}

static void
group_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  GB_EFFECT (effects, switch_self, (GbSwitch) action);
}

const GbKind gb_kind_group = {
  .schema = { GB_RECORD_GIZMO, "group", N_ ("Group"),
              N_ ("Moves, hides and removes its members as one, and can be a level"),
              sizeof (GbGroup), properties },
  GB_KIND_BADGE (GB_TRAIT_GROUP),
  .hue = GB_HUE_SLATE,
  .events = events,
  .actions = actions,
  .look = group_look,
  .state_size = sizeof (GbState),
  .act = group_act,
};
