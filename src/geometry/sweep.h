/* When a ball on a straight path first touches something, in seconds from now. INFINITY means
 * never. A ball that already touches gives 0 if it is closing in, and is let go if it is not. */
#pragma once

#include "geometry/edge.h"

/* offset runs from the other centre to the ball's; reach is the sum of the radii. */
static inline double
gb_sweep_circle (GbVec offset, GbVec velocity, double reach)
{
  double closing = -gb_vec_dot (offset, velocity);
  double excess = gb_vec_length2 (offset) - reach * reach;
  double discriminant = closing * closing - gb_vec_length2 (velocity) * excess;

  if (closing <= 0 || discriminant < 0)
    return INFINITY;
  return excess <= 0 ? 0 : excess / (closing + sqrt (discriminant));
}

double gb_sweep_edge (const GbEdge *edge, GbVec position, GbVec velocity, double radius);

/* The same for an edge that turns about (0, 0) at spin radians a second; the position and velocity
 * are in the edge's present frame. Looks no further than limit seconds. The ball may be found up
 * to GB_SWEEP_TURNING_TOLERANCE late, in L. */
double gb_sweep_turning_edge (const GbEdge *edge, double spin, GbVec position, GbVec velocity,
                              double radius, double limit);

#define GB_SWEEP_TURNING_TOLERANCE 1e-4

/* The most that a ball's straight path can seem to accelerate when seen from a turning body. */
static inline double
gb_sweep_get_swerve (double spin, double speed, double distance_from_pivot)
{
  return 2 * fabs (spin) * speed + spin * spin * distance_from_pivot;
}
