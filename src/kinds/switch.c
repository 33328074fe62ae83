#include "kinds/badge.h"
#include "kinds/power.h"

typedef struct {
  GbGizmo gizmo;
  gboolean on;
} Switch;

enum {
  EVENT_PASSED_ON = GB_N_POWER_EVENTS,
  EVENT_PASSED_OFF
};
enum {
  ACTION_PASS = GB_N_POWER_ACTIONS
};

static const GbTerm events[] = {
  GB_EVENTS_ON_OFF,
  [EVENT_PASSED_ON] = { "whenOn", N_ ("passes a trigger while on") },
  [EVENT_PASSED_OFF] = { "whenOff", N_ ("passes a trigger while off") },
  { 0 },
};

static const GbTerm actions[] = {
  GB_ACTIONS_ON_OFF, [ACTION_PASS] = { "pass", N_ ("pass the trigger on") }, { 0 }
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  { "on", N_ ("On"), N_ ("Whether it is on"), .type = GB_VALUE_SWITCH, GB_SECTION_RULES,
    offsetof (Switch, on), .setters = { "off", "on" } },
  { 0 },
};

static void
switch_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec off = gb_vec (0.36, 0.5), on = gb_vec (0.64, 0.5);

  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_capsule (off, on, 0.17));
  gb_look_add (look, GB_ROLE_DARK, gb_shape_circle (gb_power_is_on (state) ? on : off, 0.12));
}

static void
switch_start (const GbGizmo *gizmo, GbState *state)
{
  ((GbPowerState *) state)->on = ((const Switch *) gizmo)->on;
}

static void
switch_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  if (action == ACTION_PASS)
    GB_EFFECT (effects, emit, gb_power_is_on (state) ? EVENT_PASSED_ON : EVENT_PASSED_OFF);
  else
    gb_power_act_and_tell (state, action, effects);
}

static void
switch_report (GbGizmo *copy, const GbState *state)
{
  ((Switch *) copy)->on = gb_power_is_on (state);
}

const GbKind gb_kind_switch = {
  /* Translators: a noun. */
  .schema = { GB_RECORD_GIZMO, "switch", N_ ("Switch"),
              N_ ("Remembers on or off, and passes triggers one way or the other; its value is 1 "
                  "or 0"),
              sizeof (Switch), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_YELLOW,
  .events = events,
  .actions = actions,
  .look = switch_look,
  .waits = gb_always_waits,
  .state_size = sizeof (GbPowerState),
  .start = switch_start,
  .act = switch_act,
  .value = gb_power_get_value,
  .report = switch_report,
};
