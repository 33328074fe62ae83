/* Turns real time into ticks, so that a game's speed does not depend on when or how often it is
 * asked. Times are in microseconds. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 start;
  double ticks_per_second;
  gint64 ticks_run; /* since the start */
} GbPace;

/* The speed is in seconds of the run to a real second. */
void gb_pace_start (GbPace *pace, gint64 now, double speed);

/* Counts a tick as run, if one is due. A backlog of over a quarter of a second is dropped: it is
 * better to have stood still than to race through what the player cannot follow. */
gboolean gb_pace_take_tick (GbPace *pace, gint64 now);

/* How far the moment is into the tick after the last one run, from 0 to 1. */
double gb_pace_get_share (const GbPace *pace, gint64 now);
