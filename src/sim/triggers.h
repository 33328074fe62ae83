/* The last phase of a tick: what was noted runs the actions wired to it, in the order of noting. */
#pragma once

#include "sim/state.h"

void gb_triggers_run (GbWorld *world);
