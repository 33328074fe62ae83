/* Remembers what each ball touches, so that resting or rolling on a gizmo, or passing through a
 * sensor, is one hit. */
#pragma once

#include "sim/state.h"

/* Whether the ball has announced a touch with any solid of the body. */
gboolean gb_touches_has_body (const GbWorld *world, const GbBall *ball, guint32 body);

/* Notes a hit, if the touch is new or if it is a real bounce. */
void gb_touches_announce (GbWorld *world, GbBallId ball, guint32 solid, gboolean bounced);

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
