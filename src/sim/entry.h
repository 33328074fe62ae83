/* Brings balls into play and takes them out. No ball enters overlapping anything: one that would is
 * blocked, and glides to the nearest free spot first, or stays put if there is none. */
#pragma once

#include "sim/state.h"

/* For a ball that is gone. The second leaves it so, and returns FALSE, if it would be blocked. */
void gb_entry_launch (GbWorld *world, GbBallId ball, GbLaunch launch);
gboolean gb_entry_try_launch (GbWorld *world, GbBallId ball, GbLaunch launch);

/* For a ball that is in play or blocked. Leaves it gone, and wakes whatever it may have supported.
 */
void gb_entry_withdraw (GbWorld *world, GbBallId ball);

/* Both do nothing to a ball that is out of play. */
void gb_entry_move (GbWorld *world, GbBallId ball, GbLaunch launch);
void gb_entry_set_velocity (GbWorld *world, GbBallId ball, GbVec velocity);

/* Wakes the balls around a body that has changed. The second is for one that has appeared: its
 * sensors also notice the balls that they cover, and its solids ease them out. */
void gb_entry_stir (GbWorld *world, guint32 body);
void gb_entry_make_room (GbWorld *world, guint32 body);

void gb_entry_ease_blocked (GbWorld *world);
