/* What the kinds that are either on or off share. */
#pragma once

#include "kinds/common.h"

/* The first actions of such a kind. */
enum {
  GB_POWER_TOGGLE,
  GB_POWER_ON,
  GB_POWER_OFF,
  GB_N_POWER_ACTIONS,
};

/* The first events of one that tells when it is switched. */
enum {
  GB_POWER_TURNED_ON,
  GB_POWER_TURNED_OFF,
  GB_N_POWER_EVENTS,
};

/* clang-format off */
#define GB_EVENTS_ON_OFF { "turnedOn", N_("turns on") }, { "turnedOff", N_("turns off") }

#define GB_ACTIONS_ON_OFF \
  { "toggle", N_("toggle") }, { "on", N_("turn on") }, { "off", N_("turn off") }

#define GB_ACTIONS_START_STOP \
  { "toggle", N_("toggle") }, { "start", N_("start") }, { "stop", N_("stop") }
/* clang-format on */

/* A kind that needs more puts this first in a struct of its own. */
typedef struct {
  GbState base;
  gboolean on;
} GbPowerState;

static inline gboolean
gb_power_is_on (const GbState *state)
{
  return ((const GbPowerState *) state)->on;
}

/* Whether a thing is on after one of those actions. */
static inline gboolean
gb_power_switch (gboolean is_on, guint action)
{
  return action == GB_POWER_TOGGLE ? !is_on : action == GB_POWER_ON;
}

void gb_power_act (const GbGizmo *gizmo, GbState *state, guint action, double value,
                   GbEffects *effects);

/* The same, and raises the event if there was a change. */
void gb_power_act_and_tell (GbState *state, guint action, GbEffects *effects);

/* 1 or 0. */
double gb_power_get_value (const GbGizmo *gizmo, const GbState *state);
