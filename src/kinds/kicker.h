/* What pop bumpers and slingshots share: a coil that kicks a ball away, and lights up as it does.
 */
#pragma once

#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  double kick_speed;
  double scatter;
} GbKicker;

typedef struct {
  GbState base;
  guint64 generator;
  int lit_ticks;
} GbKickerState;

/* clang-format off */
#define GB_PROPERTIES_KICK(usual) \
  { "kick", N_("Kick"), N_("How fast it sends away a ball that would be slower"), N_("L/s"), \
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbKicker, kick_speed), .max = GB_MAX_SPEED, \
    .initial = (usual) }, \
  { "scatter", N_("Scatter"), N_("How much its kicks vary in speed and aim, so that no ball loops"), \
    .section = GB_SECTION_MOTION, offsetof (GbKicker, scatter), .max = 1, .initial = 0.25 }
/* clang-format on */

/* Does nothing while the game is tilted. */
void gb_kicker_kick (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects);
gboolean gb_kicker_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects);

static inline gboolean
gb_kicker_is_lit (const GbState *state)
{
  return ((const GbKickerState *) state)->lit_ticks > 0;
}
