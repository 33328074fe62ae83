/* Brings balls into play and takes them out. No ball enters overlapping anything: one that would is
 * blocked, and glides to the nearest free spot first, or stays put if there is none. */
#pragma once

#include "sim/state.h"

/* For a ball that is out of play. */
void gb_entry_launch (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity);

/* Leaves the ball held, and wakes whatever it may have supported. */
void gb_entry_withdraw (GbWorld *world, GbBallId ball);

void gb_entry_ease_blocked (GbWorld *world);
