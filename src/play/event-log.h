/* The events of an unbroken stretch of a run. When it is full, the oldest make way. */
#pragma once

#include "play/counted-world.h"

typedef struct GbEventLog GbEventLog;

typedef struct {
  GbEvent event;
  guint64 ticks; /* that had run, with its own */
  guint times;   /* that its source had happened in the whole run by then */
  GbBallId ball; /* GB_BALL_NONE, unless it is a hit that the world reported */
  GbVec place;   /* of that ball */
} GbLoggedEvent;

GbEventLog *gb_event_log_new (guint capacity);
void gb_event_log_free (GbEventLog *log);

/* Adds the events of the world's last tick, if that is the next one after the stretch. */
void gb_event_log_note_tick (GbEventLog *log, const GbCountedWorld *counted);

/* If the tick after so many is neither in the stretch nor next, starts a new stretch with it. */
void gb_event_log_move_to (GbEventLog *log, guint64 ticks);
void gb_event_log_drop_after (GbEventLog *log, guint64 ticks);

/* Events are numbered from 0, the oldest, and lent until the log changes. */
guint gb_event_log_get_length (const GbEventLog *log);
const GbLoggedEvent *gb_event_log_get (const GbEventLog *log, guint index);

/* How many are from ticks up to that moment. */
guint gb_event_log_count_until (const GbEventLog *log, guint64 ticks);

/* By serial. NULL if it is not in the log. */
const GbLoggedEvent *gb_event_log_find (const GbEventLog *log, guint32 serial);

/* Fills the chain with the event and then each one's cause, as far as there is room and the log
 * reaches, and returns how many that makes. */
guint gb_event_log_trace_causes (const GbEventLog *log, guint32 serial, GbLoggedEvent *chain,
                                 guint room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbEventLog, gb_event_log_free)
