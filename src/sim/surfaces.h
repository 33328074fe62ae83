/* What a ball has around it, other than balls. */
#pragma once

#include "sim/state.h"

/* The solid, seen from a ball of that radius at the point and time. */
GbSurface gb_surfaces_see (GbWorld *world, guint32 solid, GbVec point, double radius, double time);

/* Fills scratch.surfaces with what the ball touches as the tick begins, sensors apart, and renews
 * its clearing unless that holds its path. */
void gb_surfaces_find (GbWorld *world, GbBallId ball);

/* A smaller board stays in the processor's cache. */
#define GB_MIN_SOLIDS_TO_PREFETCH 8192

/* Starts loading what the next few of these balls will look at. */
void gb_surfaces_prefetch (const GbWorld *world, const GbBallId *balls, guint32 n_balls);

/* A quick test for the whole tick, which may say yes in error. */
gboolean gb_surfaces_may_meet_mover (const GbBall *ball, const GbMover *mover);

/* The least speed away from the surface at which a straight path stays off it for so long: a hollow
 * curves into the path, and so may something that turns. */
double gb_surface_get_escape_speed (const GbSurface *surface, GbVec relative_velocity,
                                    double seconds);

/* From the body's local coordinates to the board's, as it is posed at the end of the tick. */
GbFrame gb_surfaces_get_frame (const GbWorld *world, guint32 body);

/* From the point to the whole part that the solid is an edge of, or to the body's outline; negative
 * inside. */
double gb_surfaces_get_part_distance (const GbWorld *world, const GbSolid *solid, GbVec point);
double gb_surfaces_get_outline_distance (const GbWorld *world, guint32 body, GbVec point);
