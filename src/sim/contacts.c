#include "sim/contacts.h"

#include "sim/balls.h"
#include "sim/sleep.h"
#include "sim/surfaces.h"
#include "sim/touches.h"

/* The share of its depth in a solid that a ball climbs out by in one tick. */
#define PUSH_OUT_SHARE 0.2

/* A lossless ball rests only on what it truly touches. */
#define LOSSLESS_TOUCH_GAP 1e-6

static inline void
put_on_alert (GbWorld *world, GbBallId ball)
{
  if (world->balls.at[ball].alert)
    return;
  world->balls.at[ball].alert = TRUE;
  GB_ARRAY_PUSH (world->scratch.alert) = ball;
}

static inline void
press (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];
  GbScratch *scratch = &world->scratch;

  if (self->pressed)
    return;
  self->pressed = TRUE;
  scratch->motions.at[ball] = (GbMotion){ self->velocity, self->spin, self->inverse_mass };
  scratch->batches_used.at[ball] = 0;
  GB_ARRAY_PUSH (scratch->pressed) = ball;
  put_on_alert (world, ball);
}

/* Where two solids meet flush, the corner of the next lies on the plane of this one. Taking that
 * corner for a contact would trip the ball at the seam. */
static gboolean
is_hidden (const GbScratch *scratch, guint32 index, double radius)
{
  const GbSurface *surface = &scratch->surfaces.at[index];

  GB_ARRAY_FOR_EACH (i, scratch->surfaces) {
    const GbSurface *other = &scratch->surfaces.at[i];
    double depth_behind =
      (surface->gap + radius) * gb_vec_dot (surface->normal, other->normal) - (other->gap + radius);
    gboolean nearer = other->gap < surface->gap || (other->gap == surface->gap && i < index);

    if (nearer && depth_behind > -1e-9 && gb_vec_equal (surface->velocity, other->velocity))
      return TRUE;
  }
  return FALSE;
}

/* The speed up to which closing in on the surface is leaning on it and not an impact. It follows
 * the acceleration toward the surface, so a ball that merely drifts there bounces however slowly.
 */
static double
get_leaning_speed (const GbWorld *world, const GbBall *ball, const GbSurface *surface,
                   const GbLink *touch)
{
  double pull = -gb_vec_dot (world->gravity, surface->normal) * GB_TICK_SECONDS;
  double push = -gb_vec_dot (ball->support, surface->normal);

  if (touch->impulse > 0 || ball->crowded)
    return world->rest_speed;
  return CLAMP (GB_REST_TICKS * (pull + MAX (push, 0)), 0, world->rest_speed);
}

static void
consider_surface (GbWorld *world, GbBallId ball, guint32 index)
{
  const GbBall *self = &world->balls.at[ball];
  const GbSurface *surface = &world->scratch.surfaces.at[index];
  GbLink *touch = gb_links_get (&world->touches, self->touches, index);
  const GbGizmo *gizmo =
    gb_world_get_gizmo (world, gb_world_get_solid (world, surface->solid)->body);
  GbVec relative = gb_vec_sub (self->velocity, surface->velocity);
  double escape = gb_surface_get_escape_speed (surface, relative, GB_TICK_SECONDS);
  double leaning = get_leaning_speed (world, self, surface, touch);
  gboolean lossless = gb_world_is_lossless (world, self->elasticity * gizmo->elasticity);
  GbLink last = *touch;

  touch->impulse = touch->grip = 0;
  if (lossless && !self->crowded)
    leaning = MIN (leaning, world->rest_speed / GB_REST_TICKS) + GB_NO_SPEED;
  if (-gb_vec_dot (relative, surface->normal) > leaning + escape || escape > world->rest_speed
      || (lossless && surface->gap > LOSSLESS_TOUCH_GAP)
      || is_hidden (&world->scratch, index, self->radius))
    return;

  press (world, ball);
  GB_ARRAY_PUSH (world->scratch.solid_contacts) = (GbContact){
    .ball = ball,
    .normal = surface->normal,
    .least_speed = gb_vec_dot (surface->velocity, surface->normal) + escape
                   - surface->gap * (surface->gap < 0 ? PUSH_OUT_SHARE : 1) * GB_TICKS_PER_SECOND,
    .mass = 1 / self->inverse_mass,
    .impulse = (double) last.impulse,
    .friction = MAX (self->friction, gizmo->friction),
    .grip = (double) last.grip,
    .surface_slide = gb_vec_cross (surface->normal, surface->velocity),
    .link = self->touches.first + index,
  };
}

static void
look_at_solids (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  gb_surfaces_find (world, ball, self->previous, 0);
  if (world->scratch.surfaces.len > 0 || self->touches.len > 0)
    gb_touches_renew (world, ball);
  GB_ARRAY_FOR_EACH (i, world->scratch.surfaces)
    consider_surface (world, ball, i);
}

static inline GbContacts *
choose_batch (GbScratch *scratch, GbBallId a, GbBallId b)
{
  guint used = scratch->batches_used.at[a] | scratch->batches_used.at[b];
  int batch = __builtin_ctz (~used | 1U << (GB_BATCHES - 1));

  scratch->batches_used.at[a] |= (guint8) (1 << batch);
  scratch->batches_used.at[b] |= (guint8) (1 << batch);
  return &scratch->pair_contacts[batch];
}

/* Returns whether the two touching balls lean on each other. */
static inline gboolean
consider_pair (GbWorld *world, GbBallId ball, GbBallId other, guint32 link)
{
  const GbBall *a = &world->balls.at[ball], *b = &world->balls.at[other];
  const GbLink *last = &world->zones.links.at[link];
  GbVec offset = gb_vec_sub (a->previous, b->previous);
  double distance = gb_vec_length (offset);
  double gap = distance - a->radius - b->radius;
  GbVec normal = distance > 0 ? gb_vec_scale (offset, 1 / distance) : gb_vec (0, -1);
  GbContacts *batch;

  if (gap < -GB_TOUCH_GAP)
    GB_ARRAY_PUSH (world->scratch.overlaps) = (GbPair){ ball, other };
  if (gb_vec_dot (gb_vec_sub (b->velocity, a->velocity), normal)
      > gb_world_get_rest_speed (world, a, b))
    return FALSE;

  press (world, ball);
  press (world, other);
  batch = choose_batch (&world->scratch, ball, other);
  GB_ARRAY_PUSH (*batch) = (GbContact){
    .ball = ball,
    .other = other,
    .normal = normal,
    .least_speed = -MAX (gap, 0.0) * GB_TICKS_PER_SECOND,
    .mass = 1 / (a->inverse_mass + b->inverse_mass),
    .impulse = (double) last->impulse,
    .friction = MAX (a->friction, b->friction),
    .grip = (double) last->grip,
    .link = link,
  };
  return TRUE;
}

/* A pair of awake balls is the business of the one with the lower number. */
static inline void
look_at_ball (GbWorld *world, GbBallId ball, GbBallId other, guint32 link)
{
  const GbBall *a = &world->balls.at[ball], *b = &world->balls.at[other];
  double touching = a->radius + b->radius + GB_TOUCH_GAP;
  double distance2 = gb_vec_length2 (gb_vec_sub (a->previous, b->previous));
  gboolean touches = distance2 < touching * touching;
  GbVec closing;
  double reach;

  if (G_UNLIKELY (b->status == GB_BALL_ASLEEP) && touches)
    gb_sleep_wake_and_move (world, other);
  if (other > ball) {
    GbLink *memory = &world->zones.links.at[link];

    if (touches && consider_pair (world, ball, other, link))
      return;
    *memory = (GbLink){ memory->other, .announced = memory->announced & touches };
  }

  closing = gb_vec_sub (a->velocity, b->velocity);
  reach = touching + (fabs (closing.x) + fabs (closing.y)) * GB_TICK_SECONDS;
  if (distance2 < reach * reach)
    put_on_alert (world, ball);
}

static inline void
look_around (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];
  const GbZone *zone = gb_world_get_zone (world, ball);
  gboolean any_asleep = world->awake.len < world->balls.len;
  guint32 own_member = world->zones.n_movers + ball;
  gboolean near_mover = FALSE;

  for (guint32 i = 0; i < zone->neighbours.len; i++) {
    guint32 link = zone->neighbours.first + i;
    guint32 member = world->zones.links.at[link].other;
    GbBallId other = member - world->zones.n_movers;

    if (member < world->zones.n_movers)
      near_mover = TRUE;
    else if (member > own_member || (any_asleep && world->balls.at[other].status == GB_BALL_ASLEEP))
      look_at_ball (world, ball, other, link);
  }

  if (near_mover || self->touches.len > 0
      || !(gb_ball_is_clear_at (self, self->position)
           & gb_ball_is_clear_at (self, self->previous))) {
    look_at_solids (world, ball);
    if (near_mover || !gb_ball_is_clear_at (self, self->position))
      put_on_alert (world, ball);
  }
}

void
gb_contacts_find (GbWorld *world)
{
  GbScratch *scratch = &world->scratch;

  scratch->alert.len = 0;
  GB_ARRAY_RESERVE (scratch->motions, world->balls.len);
  GB_ARRAY_RESERVE (scratch->batches_used, world->balls.len);
  GB_ARRAY_FOR_EACH (i, world->awake)
    look_around (world, world->awake.at[i]);
}
