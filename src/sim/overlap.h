/* Eases apart the balls that have sunk into each other. It moves them without changing their
 * velocities, so it adds no speed, and never moves one into a solid. */
#pragma once

#include "sim/state.h"

void gb_overlap_relax (GbWorld *world);
