/* Remembers what each ball touches, so that resting or rolling on a gizmo, or passing through a
 * sensor, is one hit. */
#pragma once

#include "sim/state.h"

/* Whether the ball has announced a touch with the solid, or another of the same part. */
gboolean gb_touches_has_part (const GbWorld *world, const GbBall *ball, const GbSolid *solid);

/* Whether the ball can meet the solid just now. */
gboolean gb_touches_can_meet (const GbWorld *world, const GbBall *ball, const GbSolid *solid);

/* Notes a hit, if the touch is new or if it is a real bounce, which has a speed. */
void gb_touches_announce (GbWorld *world, GbBallId ball, guint32 solid, double time, GbVec normal,
                          double speed);

/* The same for a sensor that the ball is found to be in. A quiet touch notes nothing. */
void gb_touches_find_in (GbWorld *world, GbBallId ball, guint32 sensor, gboolean quiet);

/* Makes the ball's touches with solids those in scratch.surfaces, which come first and in the same
 * order, and notes the sensors that it has left. */
void gb_touches_renew (GbWorld *world, GbBallId ball);

/* For a ball that is taken away: it leaves the sensors that it is in. */
void gb_touches_end (GbWorld *world, GbBallId ball);

/* Only for two balls whose zones meet. */
static inline GbBearing *
gb_touches_get_pair (const GbWorld *world, GbBallId a, GbBallId b)
{
  const GbLink *link = gb_links_find (&world->zones.links, gb_world_get_zone (world, a)->neighbours,
                                      world->zones.n_movers + b);

  return &world->zones.pairs.at[link->pair].bearing;
}
