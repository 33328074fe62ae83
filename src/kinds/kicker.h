/* What pop bumpers and slingshots share: a coil that kicks a ball away, and lights up as it does.
 */
#pragma once

#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  double kick_speed;
} GbKicker;

typedef struct {
  GbState base;
  int lit_ticks;
} GbKickerState;

/* clang-format off */
#define GB_PROPERTY_KICK(usual) \
  { "kick", N_("Kick"), N_("The least speed at which it sends a ball away"), N_("L/s"), \
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbKicker, kick_speed), .max = GB_MAX_SPEED, \
    .initial = (usual) }
/* clang-format on */

/* Does nothing while the game is tilted. */
void gb_kicker_kick (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects);
gboolean gb_kicker_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects);

static inline gboolean
gb_kicker_is_lit (const GbState *state)
{
  return ((const GbKickerState *) state)->lit_ticks > 0;
}
