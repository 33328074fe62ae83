/* The gizmos of a board as they are to be drawn at one moment. */
#pragma once

#include "sim/world.h"

typedef struct {
  const GbGizmo *gizmo;
  const GbState *state; /* NULL for the one that it starts with */
  GbFrame frame;
  int depth; /* as gb_gizmo_get_depth() gives it */
  double opacity;
  double flash;        /* from 0 to 1 */
  gboolean is_turning; /* is at an angle that may not come again */
} GbActor;

/* An empty GArray of GbActor. */
GArray *gb_cast_new (void);

/* Negative if the first is behind the second. */
int gb_actor_compare_depth (const GbActor *a, const GbActor *b);

/* Adds the gizmo as it is built, in its starting pose, if it shows. */
void gb_cast_add_design (GArray *cast, const GbGizmo *gizmo, double opacity);

/* Adds the gizmo if it is scenery and shows. */
void gb_cast_add_scenery (GArray *cast, const GbWorld *world, GbId gizmo);

/* Adds those that show of what gb_world_find_movers() has found. */
void gb_cast_add_movers (GArray *cast, const GbWorld *world, const GPtrArray *movers, double share);

/* Adds those that may show in the box. */
void gb_cast_add_balls (GArray *cast, const GbWorld *world, GbBox box, double share);

/* From back to front. */
void gb_cast_sort (GArray *cast);
