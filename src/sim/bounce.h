/* What an impact does to velocities. Each of these starts a new path at the given time. */
#pragma once

#include "sim/state.h"

void gb_bounce_off_solid (GbWorld *world, GbBallId ball, guint32 solid, double time);

/* Returns FALSE if one of them has halted and the other's path still leads into it. */
gboolean gb_bounce_pair (GbWorld *world, GbBallId ball, GbBallId other, double time);

/* Keeps the ball where it is for the rest of the tick, with its momentum and energy unless it is in
 * a heap. */
void gb_bounce_halt (GbWorld *world, GbBall *ball, double time);
