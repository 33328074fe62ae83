/* Plays out the impacts of a tick in the order of their times, predicting afresh for each ball
 * whose path one of them changes. */
#pragma once

#include "sim/state.h"

void gb_impacts_run (GbWorld *world);
