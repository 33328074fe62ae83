/* Keeps a board small enough to be saved, without writing it out for every edit. The room is how
 * many bytes its file is known to have to spare, which is 0 until it has been measured. */
#pragma once

#include "edit/index.h"

/* Judges a change that has not been applied. It measures only if the room might not suffice. */
gboolean gb_room_check (gsize *room, const GbIndex *index, const GbChange *change, GError **error);

/* Takes off the most that the change can add. */
void gb_room_spend (gsize *room, const GbIndex *index, const GbChange *change);
