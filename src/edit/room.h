/* Keeps a board small enough to be saved, without writing it out for every edit. The room is how
 * many bytes its file is known to have to spare. */
#pragma once

#include "edit/index.h"

/* Errs on the low side, and is far quicker than writing the board. */
gsize gb_room_estimate (const GbBoard *board);

/* Judges a change that has not been applied, given the board that it would make. If that fits, sets
 * the room to what it would leave. */
gboolean gb_room_check (gsize *room, const GbIndex *index, const GbChange *change,
                        const GbBoard *after, GError **error);
