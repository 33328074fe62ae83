#include "sim/overlap.h"

#include "sim/balls.h"
#include "sim/surfaces.h"

#define RELAXED_SHARE 0.8

/* Well under the smallest radius, so that a nudge cannot cross a thin wall. */
#define MAX_NUDGE 0.01
#define ALLOWED_DEPTH 1e-9

/* Returns whether the point was in any solid. */
static gboolean
push_out_of_solids (GbWorld *world, GbBallId ball, GbVec *point)
{
  const GbSurface *deepest = NULL;

  gb_balls_keep_in_zone (world, ball, *point);
  gb_surfaces_find (world, ball, *point, GB_TICK_SECONDS);
  GB_ARRAY_FOR_EACH (i, world->scratch.surfaces)
    if (world->scratch.surfaces.at[i].gap < (deepest != NULL ? deepest->gap : -ALLOWED_DEPTH))
      deepest = &world->scratch.surfaces.at[i];
  if (deepest != NULL)
    *point = gb_vec_step (*point, deepest->normal, -deepest->gap);
  return deepest != NULL;
}

static void
nudge (GbWorld *world, GbBallId ball, GbVec direction, double length)
{
  GbBall *self = &world->balls.at[ball];
  GbVec point = gb_vec_step (self->position, direction, length);

  for (int tries = 0; tries < 3; tries++) {
    if (!push_out_of_solids (world, ball, &point)) {
      self->position = point;
      return;
    }
  }
}

void
gb_overlap_relax (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->scratch.overlaps) {
    GbPair pair = world->scratch.overlaps.at[i];
    const GbBall *a = &world->balls.at[pair.ball], *b = &world->balls.at[pair.other];
    GbVec offset = gb_vec_sub (a->position, b->position);
    double excess = a->radius + b->radius - GB_TOUCH_GAP / 2 - gb_vec_length (offset);
    double length = MIN (RELAXED_SHARE * excess, MAX_NUDGE);
    double share = a->inverse_mass / (a->inverse_mass + b->inverse_mass);

    if (excess <= 0)
      continue;
    nudge (world, pair.ball, gb_vec_unit (offset), length * share);
    nudge (world, pair.other, gb_vec_unit (offset), length * (share - 1));
  }
  world->scratch.overlaps.len = 0;
}
