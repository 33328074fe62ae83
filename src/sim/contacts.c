#include "sim/contacts.h"

#include "sim/balls.h"
#include "sim/sleep.h"
#include "sim/surfaces.h"
#include "sim/touches.h"

/* The share of its depth in something that a ball climbs out by in one tick. */
#define PUSH_OUT_SHARE 0.3

/* A lossless ball rests only on what it truly touches. */
#define LOSSLESS_TOUCH_GAP 1e-6

static inline void
ask_to_look (GbWorld *world, GbBallId ball)
{
  gb_indices_add_once (&world->scratch.unsure, ball, &world->balls.at[ball].unsure);
}

/* Returns its place among the pressed. */
static inline guint32
press (GbWorld *world, GbBallId ball)
{
  GbIndices *pressed = &world->scratch.pressed;
  GbBall *self = &world->balls.at[ball];

  self->pressed_slot = self->pressed ? self->pressed_slot : pressed->len;
  gb_indices_add_once (pressed, ball, &self->pressed);
  return self->pressed_slot;
}

/* A gap may close within the tick, and a depth beyond the allowed one must shrink: gently enough
 * for gravity to take back the speed that this gives. */
static inline double
get_least_parting (const GbWorld *world, double gap, double allowed_depth)
{
  double push_out = PUSH_OUT_SHARE * gb_max (-gap - allowed_depth, 0) * GB_TICKS_PER_SECOND;

  return gb_min (push_out, world->rest_speed / 2) - gb_max (gap, 0) * GB_TICKS_PER_SECOND;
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
                   GbBearing last)
{
  double pull = -gb_vec_dot (world->gravity, surface->normal) * GB_TICK_SECONDS;
  double push = -gb_vec_dot (ball->support, surface->normal);

  if (last.impulse > 0 || ball->crowded)
    return world->rest_speed;
  return CLAMP (GB_REST_TICKS * (pull + MAX (push, 0)), 0, world->rest_speed);
}

static void
consider_surface (GbWorld *world, GbBallId ball, guint32 index)
{
  const GbBall *self = &world->balls.at[ball];
  const GbSurface *surface = &world->scratch.surfaces.at[index];
  GbBearing *bearing = &gb_links_get (&world->touches, self->touches, index)->bearing;
  GbBearing last = *bearing;
  const GbGizmo *gizmo =
    gb_world_get_gizmo (world, gb_world_get_solid (world, surface->solid)->body);
  GbVec relative = gb_vec_sub (self->velocity, surface->velocity);
  double escape = gb_surface_get_escape_speed (surface, relative, GB_TICK_SECONDS);
  double leaning = get_leaning_speed (world, self, surface, last);
  gboolean lossless = gb_world_is_lossless (world, self->elasticity * gizmo->elasticity);

  bearing->impulse = bearing->grip = 0;
  if (lossless && !self->crowded)
    leaning = MIN (leaning, world->rest_speed / GB_REST_TICKS) + GB_NO_SPEED;
  if (-gb_vec_dot (relative, surface->normal) > leaning + escape || escape > world->rest_speed
      || (lossless && surface->gap > LOSSLESS_TOUCH_GAP)
      || is_hidden (&world->scratch, index, self->radius))
    return;

  GB_ARRAY_PUSH (world->scratch.solid_contacts) = (GbContact){
    .ball = press (world, ball),
    .normal = surface->normal,
    .least_speed = gb_vec_dot (surface->velocity, surface->normal) + escape
                   + get_least_parting (world, surface->gap, 0),
    .mass = 1 / self->inverse_mass,
    .impulse = last.impulse,
    .friction = MAX (self->friction, gizmo->friction),
    .grip = last.grip,
    .surface_slide = gb_vec_cross (surface->normal, surface->velocity),
    .memory = self->touches.first + index,
  };
}

static void
look_at_solids (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  if (!self->near_mover && self->touches.len == 0 && gb_ball_has_clear_path (self, self->previous))
    return;
  gb_surfaces_find (world, ball);
  if (world->scratch.surfaces.len > 0 || self->touches.len > 0)
    gb_touches_renew (world, ball);
  GB_ARRAY_FOR_EACH (i, world->scratch.surfaces)
    consider_surface (world, ball, i);
  if (!gb_ball_has_clear_path (self, self->previous))
    gb_world_alert (world, ball);
}

static inline GbContacts *
choose_batch (GbScratch *scratch, GbBall *a, GbBall *b)
{
  int batch = __builtin_ctz (~(guint) (a->batches | b->batches) | 1U << (GB_BATCHES - 1));

  a->batches |= (guint8) (1 << batch);
  b->batches |= (guint8) (1 << batch);
  return &scratch->pair_contacts[batch];
}

static void
wake (GbWorld *world, GbBallId sleeper)
{
  gb_sleep_wake_and_move (world, sleeper);
  GB_ARRAY_FOR_EACH (i, world->scratch.found)
    ask_to_look (world, world->scratch.found.at[i]);
}

/* Returns whether the balls lean on each other. */
static inline gboolean
consider_pair (GbWorld *world, GbBallId ball, GbBallId other, guint32 index)
{
  GbBall *a = &world->balls.at[ball], *b = &world->balls.at[other];
  GbBearing *last = &world->zones.pairs.at[index].bearing;
  GbVec offset = gb_vec_sub (a->previous, b->previous);
  double distance = gb_vec_length (offset);
  double gap = distance - a->radius - b->radius;
  GbVec normal = distance > 0 ? gb_vec_scale (offset, 1 / distance) : gb_vec (0, -1);
  GbContacts *batch;

  if (gap >= GB_TOUCH_GAP) {
    *last = (GbBearing){ 0 };
    return FALSE;
  }
  if (G_UNLIKELY (a->status != b->status))
    wake (world, a->status == GB_BALL_ASLEEP ? ball : other);
  if (G_UNLIKELY (gap < -2 * GB_TOUCH_GAP))
    gb_world_alert (world, ball);
  if (gb_vec_dot (gb_vec_sub (b->velocity, a->velocity), normal)
      > gb_world_get_rest_speed (world, a, b)) {
    last->impulse = last->grip = 0;
    return FALSE;
  }

  press (world, ball);
  press (world, other);
  batch = choose_batch (&world->scratch, a, b);
  GB_ARRAY_PUSH (*batch) = (GbContact){
    .ball = a->pressed_slot,
    .other = b->pressed_slot,
    .normal = normal,
    .least_speed = get_least_parting (world, gap, GB_TOUCH_GAP),
    .mass = 1 / (a->inverse_mass + b->inverse_mass),
    .impulse = last->impulse,
    .friction = gb_max (a->friction, b->friction),
    .grip = last->grip,
    .memory = index,
  };
  return TRUE;
}

/* Lists the pairs that can touch in this tick, or that remember a touch. It has no branch that
 * depends on where the balls are, since most pairs fail and it is hard to guess which. */
static void
sift_pairs (GbWorld *world, guint32 first, guint32 end)
{
  GbIndices *close = &world->scratch.close_pairs;
  guint32 n_movers = world->zones.n_movers, n_close = 0;

  GB_ARRAY_RESERVE (*close, end - first + 1);
  for (guint32 index = first; index < end; index++) {
    const GbPair *pair = &world->zones.pairs.at[index];
    const GbBall *a =
      &world->balls.at[(pair->first < n_movers ? pair->second : pair->first) - n_movers];
    const GbBall *b = &world->balls.at[pair->second - n_movers];
    GbVec closing = gb_vec_sub (a->velocity, b->velocity);
    double reach = a->radius + b->radius + GB_TOUCH_GAP
                   + (fabs (closing.x) + fabs (closing.y)) * GB_TICK_SECONDS;

    close->at[n_close] = index;
    n_close += (guint32) ((gb_vec_length2 (gb_vec_sub (a->previous, b->previous)) < reach * reach)
                          | pair->bearing.announced);
  }
  close->len = n_close;
}

static inline void
alert_if_hasty (GbWorld *world, GbBallId ball)
{
  if (gb_world_is_hasty (world, &world->balls.at[ball]))
    gb_world_alert (world, ball);
}

static void
look_at_pair (GbWorld *world, guint32 index)
{
  const GbPair *pair = &world->zones.pairs.at[index];
  GbBallId ball = pair->first - world->zones.n_movers, other = pair->second - world->zones.n_movers;

  if (pair->first < world->zones.n_movers) {
    const GbMover *mover = &world->movers.at[pair->first];

    if (gb_surfaces_may_meet_mover (&world->balls.at[other], mover)
        && gb_world_is_active (world, mover->body)) {
      world->balls.at[other].near_mover = TRUE;
      gb_world_alert (world, other);
      ask_to_look (world, other);
    }
  } else if (!consider_pair (world, ball, other, index)) {
    alert_if_hasty (world, ball);
    alert_if_hasty (world, other);
  }
}

void
gb_contacts_find (GbWorld *world)
{
  GbScratch *scratch = &world->scratch;

  scratch->alert.len = 0;
  GB_ARRAY_RESERVE (scratch->alert, world->balls.len + 1);
  GB_ARRAY_RESERVE (scratch->pressed, world->balls.len + 1);

  /* Waking an island makes more pairs lively. */
  for (guint32 first = 0, end; first < world->zones.n_lively_pairs; first = end) {
    end = world->zones.n_lively_pairs;
    sift_pairs (world, first, end);
    GB_ARRAY_FOR_EACH (i, scratch->close_pairs)
      look_at_pair (world, scratch->close_pairs.at[i]);
  }

  GB_ARRAY_FOR_EACH (i, scratch->unsure) {
    if (world->layout->solids.len >= GB_MIN_SOLIDS_TO_PREFETCH)
      gb_surfaces_prefetch (world, scratch->unsure.at + i, scratch->unsure.len - i);
    look_at_solids (world, scratch->unsure.at[i]);
  }
}
