/* What a ball has around it, other than balls. */
#pragma once

#include "sim/state.h"

/* The solid, seen from a ball of that radius at the point and time. */
GbSurface gb_surfaces_see (GbWorld *world, guint32 solid, GbVec point, double radius, double time);

/* Fills scratch.surfaces with what the ball touches when at the point, which is in its zone, and
 * renews its clear disc if it has to look at the fixed solids. Sensors are left out. */
void gb_surfaces_find (GbWorld *world, GbBallId ball, GbVec point, double time);

/* The least speed away from the surface at which a straight path stays off it for so long: a hollow
 * curves into the path, and so may something that turns. */
double gb_surface_get_escape_speed (const GbSurface *surface, GbVec relative_velocity,
                                    double seconds);

/* From the point to the body's outline as it is posed now; negative inside. */
double gb_surfaces_get_body_distance (const GbWorld *world, guint32 body, GbVec point);
