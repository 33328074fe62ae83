/* Finds the impulses with which all of a tick's contacts hold at once, by projected Gauss-Seidel
 * passes that start from the last tick's answer. Uses the contacts up. */
#pragma once

#include "sim/state.h"

void gb_solver_run (GbWorld *world);
