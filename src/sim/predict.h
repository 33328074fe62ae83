/* Sweeps the rest of a ball's path against everything near it. */
#pragma once

#include "sim/state.h"

/* The first impact from now to the end of the tick; its time is INFINITY if there is none. The
 * ball's zone must hold its path. */
GbImpact gb_predict (GbWorld *world, GbBallId ball, double now);
