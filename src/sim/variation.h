/* Launches that differ from run to run of a survey. */
#pragma once

#include "sim/state.h"

/* The velocity itself in any other run. */
GbVec gb_variation_apply (GbWorld *world, GbVec velocity);
