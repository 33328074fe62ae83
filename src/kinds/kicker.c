#include "kinds/kicker.h"

#define LIT_TICKS (GB_TICKS_PER_SECOND / 8)

void
gb_kicker_kick (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  GbVec velocity = GB_EFFECT (effects, see_ball, hit.ball).velocity;
  double shortfall = ((const GbKicker *) gizmo)->kick_speed - gb_vec_dot (velocity, hit.normal);

  if (effects->scoreboard->tilted)
    return;
  ((GbKickerState *) state)->lit_ticks = LIT_TICKS;
  if (shortfall > 0)
    GB_EFFECT (effects, set_ball_velocity, hit.ball, gb_vec_step (velocity, hit.normal, shortfall));
}

gboolean
gb_kicker_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  GbKickerState *self = (GbKickerState *) state;

  self->lit_ticks = MAX (self->lit_ticks - 1, 0);
  return self->lit_ticks > 0;
}
