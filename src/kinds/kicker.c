#include "kinds/kicker.h"

#include "geometry/random.h"
#include "geometry/trig.h"

#define LIT_TICKS (GB_TICKS_PER_SECOND / 8)
#define WIDEST_DEGREES 40

/* From -1 to 1. The hit is stirred in because two slingshots with the same luck cancel each
 * other's scatter, and can keep a ball between them for good. */
static double
draw_chance (GbKickerState *self, GbHit hit)
{
  self->generator += (guint64) (fabs (hit.speed) * 1e6);
  return 2 * gb_random_next (&self->generator) - 1;
}

void
gb_kicker_kick (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  const GbKicker *kicker = (const GbKicker *) gizmo;
  GbKickerState *self = (GbKickerState *) state;
  GbVec velocity = GB_EFFECT (effects, see_ball, hit.ball).velocity;
  double degrees = draw_chance (self, hit) * kicker->scatter * WIDEST_DEGREES;
  double speed = kicker->kick_speed * (1 + draw_chance (self, hit) * kicker->scatter);
  double shortfall = speed - gb_vec_dot (velocity, hit.normal);

  if (effects->scoreboard->tilted)
    return;
  self->lit_ticks = LIT_TICKS;
  if (shortfall > 0)
    GB_EFFECT (effects, set_ball_velocity, hit.ball,
               gb_vec_turn (gb_vec_step (velocity, hit.normal, shortfall), gb_direction (degrees)));
}

gboolean
gb_kicker_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  GbKickerState *self = (GbKickerState *) state;

  self->lit_ticks = MAX (self->lit_ticks - 1, 0);
  return self->lit_ticks > 0;
}
