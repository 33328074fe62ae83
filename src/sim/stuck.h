/* Tells a ball that is stuck from one that waits, and knocks it loose on boards that ask for it. */
#pragma once

#include "sim/state.h"

/* Call it before the balls move. */
void gb_stuck_free_balls (GbWorld *world);
