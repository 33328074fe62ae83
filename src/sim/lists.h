/* Runs action lists. Steps that take no time follow each other within a tick, except that a repeat
 * goes round at most once a tick. A list that only waits for an event or a key costs nothing. */
#pragma once

#include "sim/state.h"

/* From the top, even if it is running. */
void gb_lists_start (GbWorld *world, guint32 body);
void gb_lists_stop (GbWorld *world, guint32 body);

/* What a step of this list listens for has happened. */
void gb_lists_tell (GbWorld *world, guint32 body, guint32 step);

/* Advances each running list that has not yet had its turn in this tick. */
void gb_lists_advance (GbWorld *world);
