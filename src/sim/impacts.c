#include "sim/impacts.h"

#include "sim/balls.h"
#include "sim/bounce.h"
#include "sim/movers.h"
#include "sim/predict.h"
#include "sim/sleep.h"
#include "sim/surfaces.h"
#include "sim/touches.h"

/* Impacts can come ever faster, as in a wedge or a collapsing pile. A ball that has had this many
 * in one tick halts for the rest of it, since ignoring the next would let it through. */
#define MAX_BOUNCES 32
#define MAX_COLLISIONS 24

static inline gboolean
comes_before (const GbImpact *a, const GbImpact *b)
{
  return a->time < b->time || (a->time == b->time && a->ball < b->ball);
}

static void
enqueue (GbScratch *scratch, GbImpact impact)
{
  guint32 hole = scratch->impacts.len;

  GB_ARRAY_PUSH (scratch->impacts) = impact;
  for (; hole > 0 && comes_before (&impact, &scratch->impacts.at[(hole - 1) / 2]);
       hole = (hole - 1) / 2)
    scratch->impacts.at[hole] = scratch->impacts.at[(hole - 1) / 2];
  scratch->impacts.at[hole] = impact;
}

static GbImpact
dequeue (GbScratch *scratch)
{
  GbImpact *heap = scratch->impacts.at;
  guint32 length = --scratch->impacts.len;
  GbImpact first = heap[0], last = heap[length];
  guint32 hole = 0;

  for (guint32 child = 1; child < length; child = 2 * hole + 1) {
    child += child + 1 < length && comes_before (&heap[child + 1], &heap[child]);
    if (!comes_before (&heap[child], &last))
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  return first;
}

static void
expect (GbWorld *world, GbBallId ball, double now)
{
  GbImpact impact = gb_predict (world, ball, now);

  if (impact.time < INFINITY)
    enqueue (&world->scratch, impact);
}

/* For a ball whose path, or whose surroundings, have changed. */
static void
expect_anew (GbWorld *world, GbBallId ball, double now)
{
  world->balls.at[ball].version++;
  gb_balls_keep_in_zone (world, ball, gb_ball_get_position_at (&world->balls.at[ball], now));
  expect (world, ball, now);
}

/* A halted ball cannot give way, so whatever would squeeze it waits. */
static void
stall (GbWorld *world, GbMover *mover, double now)
{
  const GbZone *zone = &world->zones.members.at[mover - world->movers.at];

  gb_movers_stall (world, mover, now);
  for (guint32 i = 0; i < zone->neighbours.len; i++) {
    GbBallId ball =
      gb_links_get (&world->zones.links, zone->neighbours, i)->other - world->zones.n_movers;

    world->balls.at[ball].version++;
    world->balls.at[ball].alert = TRUE;
    expect (world, ball, now);
  }
}

static void
meet_solid (GbWorld *world, const GbImpact *impact)
{
  GbBall *ball = &world->balls.at[impact->ball];
  const GbSolid *solid = gb_world_get_solid (world, impact->solid);

  if (solid->senses) {
    GbSurface surface =
      gb_surfaces_see (world, impact->solid, gb_ball_get_position_at (ball, impact->time),
                       ball->radius, impact->time);

    gb_touches_announce (
      world, impact->ball, impact->solid, impact->time, surface.normal,
      MAX (gb_vec_dot (gb_vec_sub (surface.velocity, ball->velocity), surface.normal), 0));
    if (gb_gizmo_is (gb_world_get_gizmo (world, solid->body),
                     GB_TRAIT_HOLDS_BALLS | GB_TRAIT_MAY_TAKE_BALLS))
      gb_bounce_halt (world, ball, impact->time);
  } else if (ball->halted) {
    ball->velocity = gb_vec (0, 0); /* it is pinned, and would only be rattled ever faster */
    stall (world, gb_movers_get (world, solid), impact->time);
    return;
  } else if (ball->n_bounces++ == MAX_BOUNCES) {
    gb_bounce_halt (world, ball, impact->time);
  } else {
    gb_bounce_off_solid (world, impact->ball, impact->solid, impact->time);
  }
  expect_anew (world, impact->ball, impact->time);
}

static void
meet_ball (GbWorld *world, const GbImpact *impact)
{
  GbBall *pair[] = { &world->balls.at[impact->ball], &world->balls.at[impact->other] };
  gboolean parted;

  gb_sleep_disturb (world, impact->other);
  pair[0]->alert = pair[1]->alert = TRUE;
  parted = gb_bounce_pair (world, impact->ball, impact->other, impact->time);
  for (int i = 0; i < 2; i++)
    if (!pair[i]->halted && (pair[i]->n_collisions++ == MAX_COLLISIONS || !parted))
      gb_bounce_halt (world, pair[i], impact->time);

  /* Both zones must be right before either ball looks for the other. */
  gb_balls_keep_in_zone (world, impact->other, gb_ball_get_position_at (pair[1], impact->time));
  pair[1]->version++;
  expect_anew (world, impact->ball, impact->time);
  expect (world, impact->other, impact->time);
}

static void
prefetch_gizmo (const GbGizmo *gizmo)
{
  __builtin_prefetch (gizmo);
  __builtin_prefetch (&gizmo->friction);
}

void
gb_impacts_run (GbWorld *world)
{
  GbScratch *scratch = &world->scratch;

  GB_ARRAY_FOR_EACH (i, scratch->alert)
    expect (world, scratch->alert.at[i], 0);

  /* On a large board, each bounce would otherwise wait for its gizmo's material. */
  GB_ARRAY_FOR_EACH (i, scratch->impacts)
    if (scratch->impacts.at[i].other == GB_BALL_NONE)
      prefetch_gizmo (
        gb_world_get_gizmo (world, gb_world_get_solid (world, scratch->impacts.at[i].solid)->body));

  while (scratch->impacts.len > 0) {
    GbImpact impact = dequeue (scratch);

    if (impact.version != world->balls.at[impact.ball].version)
      continue;
    if (impact.other == GB_BALL_NONE)
      meet_solid (world, &impact);
    else if (impact.other_version == world->balls.at[impact.other].version)
      meet_ball (world, &impact);
    else
      expect (world, impact.ball, impact.time);
  }
}
