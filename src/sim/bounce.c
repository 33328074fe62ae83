#include "sim/bounce.h"

#include "sim/surfaces.h"
#include "sim/touches.h"

static void
redirect (GbBall *ball, GbVec velocity, double time)
{
  GbVec from = gb_ball_get_position_at (ball, time);

  ball->velocity = gb_limit_speed (velocity);
  ball->position = gb_vec_step (from, gb_ball_get_path_velocity (ball), GB_TICK_SECONDS - time);
}

static gboolean
is_rattling (const GbBall *ball)
{
  return ball->rattled
         || MAX (ball->n_bounces, MAX (ball->strain, ball->n_collisions)) > GB_MAX_DISTINCT_IMPACTS;
}

/* The change in sliding speed that friction makes, at most enough to start rolling. */
static double
get_rub (double slip, double friction, double normal_change)
{
  double limit = friction * normal_change;

  return CLAMP (-slip / (1 + GB_SPIN_PER_PUSH), -limit, limit);
}

/* A path's velocity is true only at mid-tick, and reflecting it at any other time would make or
 * lose energy. So this works on the true velocity, relative to the surface. */
void
gb_bounce_off_solid (GbWorld *world, GbBallId ball, guint32 solid, double time)
{
  GbBall *self = &world->balls.at[ball];
  const GbGizmo *gizmo = gb_world_get_gizmo (world, gb_world_get_solid (world, solid)->body);
  GbSurface surface =
    gb_surfaces_see (world, solid, gb_ball_get_position_at (self, time), self->radius, time);
  GbVec lag = gb_vec_scale (world->gravity, time - GB_TICK_SECONDS / 2);
  GbVec relative = gb_vec_sub (self->velocity, surface.velocity);
  double closing = -gb_vec_dot (gb_vec_add (relative, lag), surface.normal);
  double slide = gb_vec_cross (surface.normal, gb_vec_add (relative, lag));
  double elasticity = self->elasticity * gizmo->elasticity;
  double own_escape = gb_surface_get_escape_speed (&surface, relative, GB_TICK_SECONDS);
  double escape = MAX (own_escape, self->curving_speed);
  gboolean bounced = closing > world->rest_speed + 2 * escape;
  double parting, least_parting, paid, rub;

  if (!bounced
      && (closing < -GB_REST_TICKS * GB_TICK_SECONDS * gb_vec_dot (world->gravity, surface.normal)
          || escape > 0))
    elasticity = gb_world_is_lossless (world, elasticity) ? 1 : 0;
  parting = closing > 0 ? elasticity * closing : -closing;

  /* The new path must clear the surface for the rest of the tick. */
  least_parting = gb_surface_get_escape_speed (&surface, relative, GB_TICK_SECONDS - time)
                  + gb_vec_dot (lag, surface.normal) + GB_NO_SPEED;
  paid = MAX (fabs (closing), parting);
  parting = MAX (parting, least_parting);

  /* A smooth curve only turns a ball. So parting speed that the impact did not pay for comes out of
   * the slide, and closing speed that is only due to following a hollow by chords goes back in. */
  if (surface.spin == 0) {
    double turned = CLAMP (parting, MIN (closing, 2 * escape), paid);

    slide = copysign (sqrt (MAX (slide * slide + (turned * turned - parting * parting), 0)), slide);
  }

  rub = get_rub (slide - self->spin, MAX (self->friction, gizmo->friction), closing + parting);
  self->spin -= GB_SPIN_PER_PUSH * rub;
  self->curving_speed = surface.hollow.curvature > 0 && !bounced ? own_escape : 0;
  relative = gb_vec_turn (gb_vec (parting, slide + rub), surface.normal);
  redirect (self, gb_vec_add (gb_vec_sub (relative, lag), surface.velocity), time);
  gb_touches_announce (world, ball, solid, time, surface.normal,
                       bounced && !is_rattling (self) ? closing : 0);
}

/* Gravity lags alike for both, so it drops out. */
gboolean
gb_bounce_pair (GbWorld *world, GbBallId ball, GbBallId other, double time)
{
  GbBall *a = &world->balls.at[ball], *b = &world->balls.at[other];
  GbVec normal =
    gb_vec_unit (gb_vec_sub (gb_ball_get_position_at (a, time), gb_ball_get_position_at (b, time)));
  GbVec relative = gb_vec_sub (a->velocity, b->velocity);
  double closing = -gb_vec_dot (relative, normal);
  double share = a->inverse_mass / (a->inverse_mass + b->inverse_mass);
  GbBearing *bearing = gb_touches_get_pair (world, ball, other);

  if (closing > 0) {
    double elasticity =
      closing > gb_world_get_rest_speed (world, a, b) ? a->elasticity * b->elasticity : 0;
    double push = (1 + elasticity) * closing;
    double rub = get_rub (gb_vec_cross (normal, relative) - a->spin - b->spin,
                          MAX (a->friction, b->friction), push);
    GbVec change = gb_vec_turn (gb_vec (push, rub), normal);

    redirect (a, gb_vec_step (a->velocity, change, share), time);
    redirect (b, gb_vec_step (b->velocity, change, share - 1), time);
    a->spin -= GB_SPIN_PER_PUSH * rub * share;
    b->spin -= GB_SPIN_PER_PUSH * rub * (1 - share);
  }

  if (!bearing->announced
      || (closing > world->rest_speed && !is_rattling (a) && !is_rattling (b))) {
    gb_world_report_hit (world, (GbHitReport){ GB_ID_NONE, ball, gb_ball_get_position_at (a, time),
                                               MAX (closing, 0) });
    gb_world_note_ball_hit (world, other);
    gb_world_note_ball_hit (world, ball);
  }
  bearing->announced = TRUE;
  return gb_vec_dot (gb_vec_sub (gb_ball_get_path_velocity (b), gb_ball_get_path_velocity (a)),
                     normal)
         <= GB_NO_SPEED;
}

void
gb_bounce_halt (GbWorld *world, GbBall *ball, double time)
{
  if (ball->halted)
    return;
  ball->position = gb_ball_get_position_at (ball, time);
  ball->halted = TRUE;

  /* It does not fall for the rest of the tick, so it must not gain the speed of falling. In a heap
   * there is no telling what it has gained, and speed kept there would build up and never be spent.
   */
  if (ball->crowded && ball->n_collisions > 0 && !gb_vec_equal (world->gravity, gb_vec (0, 0)))
    ball->velocity = gb_vec (0, 0);
  else if (!ball->pressed)
    ball->velocity = gb_vec_step (ball->velocity, world->gravity, time - GB_TICK_SECONDS);

  /* Contacts that could not all hold would otherwise wind up from tick to tick. */
  for (guint32 i = 0; ball->n_bounces > 1 && i < ball->touches.len; i++) {
    GbLink *touch = gb_links_get (&world->touches, ball->touches, i);

    touch->bearing.impulse = touch->bearing.grip = 0;
  }
}
