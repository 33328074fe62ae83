/* A run as a line of moments, from its start to the furthest that is known, with the present
 * somewhere on it. A moment is the number of ticks that have run. It has no clock. */
#pragma once

#include "play/event-log.h"

typedef struct GbTimeline GbTimeline;

/* Takes a world that has not run. It keeps only the inputs, so going back means starting over. */
GbTimeline *gb_timeline_new (GbWorld *start);
void gb_timeline_free (GbTimeline *timeline);

/* Call it before the first tick, to keep snapshots, of so many bytes at most, and a log of events.
 */
void gb_timeline_keep_history (GbTimeline *timeline, gsize max_bytes);

/* Goes back to the start of a run that is known up to the end. The inputs may be NULL. */
void gb_timeline_reset (GbTimeline *timeline, const GbInputs *inputs, guint64 end);

/* The present, which has not yet been sent its own moment's inputs. A seek or a reset frees it. */
const GbWorld *gb_timeline_get_world (const GbTimeline *timeline);
guint64 gb_timeline_get_end (const GbTimeline *timeline);
const GbInputs *gb_timeline_get_inputs (const GbTimeline *timeline);

/* NULL if it keeps no history. */
const GbEventLog *gb_timeline_get_log (const GbTimeline *timeline);

/* The kept world from which the moment is quickest to reach. Copy it before the next tick. */
const GbWorld *gb_timeline_find_world (const GbTimeline *timeline, guint64 ticks);

/* Of its snapshots, in bytes. */
gsize gb_timeline_get_size (const GbTimeline *timeline);

/* The next three are not for use during a seek. */
void gb_timeline_tick (GbTimeline *timeline);

/* Makes the present the end, and forgets what lay ahead. */
void gb_timeline_cut (GbTimeline *timeline);

/* At the present, which must be the end. A move of the pointer replaces one at the same moment. */
void gb_timeline_add_input (GbTimeline *timeline, GbInput input);

/* Sets out for a moment, or for the end if that is sooner. The present stays as it is until
 * gb_timeline_advance_seek(), which runs a tick at most, returns FALSE for having arrived. */
void gb_timeline_begin_seek (GbTimeline *timeline, guint64 ticks);
gboolean gb_timeline_advance_seek (GbTimeline *timeline);

/* The moment that is sought, or else the present. */
guint64 gb_timeline_get_goal (const GbTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbTimeline, gb_timeline_free)
