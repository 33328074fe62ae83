/* The gizmos of a board as they are to be drawn at one moment. */
#pragma once

#include "sim/world.h"

typedef struct {
  const GbGizmo *gizmo;
  GbFrame frame;
  double glow;    /* from 0 to 1 */
  double radians; /* how far a ball has spun, or 0 */
} GbActor;

/* An empty GArray of GbActor. */
GArray *gb_cast_new (void);

/* As it is built, in its starting pose. */
GbActor gb_actor_at_start (const GbGizmo *gizmo);

static inline gboolean
gb_gizmo_is_scenery (const GbGizmo *gizmo)
{
  return !gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE | GB_TRAIT_MOVES);
}

/* Adds the balls and moving gizmos that may show in the box, at a share of the way from the
 * previous tick to the latest. */
void gb_cast_add_moving (GArray *cast, const GbWorld *world, GbBox box, double share);

/* From back to front. */
void gb_cast_sort (GArray *cast);
