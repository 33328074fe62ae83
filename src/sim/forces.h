/* Lets fields pull on the balls that are in them, right after gravity has. */
#pragma once

#include "sim/state.h"

void gb_forces_apply (GbWorld *world);
