/* The motion of some of a game's balls over a stretch of time, for trails and plots.
 *
 * It notes the ticks that are played. What a seek skipped, or what came before it was asked to
 * follow those balls, it works out on request by running a snapshot again. */
#pragma once

#include "play/game.h"
#include "play/motion.h"

#define GB_TYPE_TRACE (gb_trace_get_type ())
G_DECLARE_FINAL_TYPE (GbTrace, gb_trace, GB, TRACE, GObject)

/* Has room for any span of so many ticks, of which it samples those that the period divides. */
GbTrace *gb_trace_new (GbGame *game, guint span_ticks, guint period_ticks);

/* If these are not the balls that it follows, it forgets what it has. */
void gb_trace_follow (GbTrace *self, GbBallId first, guint n_balls);

/* Works out what it lacks between two moments. If that takes more than a few milliseconds, it
 * carries on from the main loop and emits "filled" as it goes. */
void gb_trace_fill (GbTrace *self, guint64 from, guint64 to);

/* A motion for each ball that it follows, or NULL if it lacks that moment. */
const GbMotion *gb_trace_get (GbTrace *self, guint64 ticks);
