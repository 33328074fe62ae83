#include "kinds/power.h"

void
gb_power_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  ((GbPowerState *) state)->on = gb_power_switch (gb_power_is_on (state), action);
}

void
gb_power_act_and_tell (GbState *state, guint action, GbEffects *effects)
{
  gboolean was_on = gb_power_is_on (state);

  gb_power_act (NULL, state, action, 0, effects);
  if (gb_power_is_on (state) != was_on)
    GB_EFFECT (effects, emit, was_on ? GB_POWER_TURNED_OFF : GB_POWER_TURNED_ON);
}

double
gb_power_get_value (const GbGizmo *gizmo, const GbState *state)
{
  return gb_power_is_on (state);
}
