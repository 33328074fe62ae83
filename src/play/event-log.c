#include "play/event-log.h"

#include "model/kind.h"

/* Hits and their events come in much the same order, so a short search keeps a busy tick cheap. */
#define MAX_HITS_TRIED 16

struct GbEventLog {
  GbLoggedEvent *ring;
  guint capacity, oldest, length;
  guint64 from_ticks, to_ticks; /* the stretch lies between these two moments */
};

GbEventLog *
gb_event_log_new (guint capacity)
{
  GbEventLog *log = g_new (GbEventLog, 1);

  *log = (GbEventLog){ .ring = g_new (GbLoggedEvent, capacity), .capacity = capacity };
  return log;
}

void
gb_event_log_free (GbEventLog *log)
{
  g_free (log->ring);
  g_free (log);
}

static GbLoggedEvent *
get_slot (const GbEventLog *log, guint index)
{
  return &log->ring[(log->oldest + index) % log->capacity];
}

static GbLoggedEvent *
append (GbEventLog *log)
{
  if (log->length < log->capacity)
    return get_slot (log, log->length++);
  log->from_ticks = get_slot (log, 0)->ticks - 1;
  log->oldest = (log->oldest + 1) % log->capacity;
  return get_slot (log, log->length - 1);
}

/* The cursor is the hit that was last matched. */
static void
find_place (GbLoggedEvent *logged, const GbWorld *world, guint *cursor)
{
  GbId gizmo = logged->event.source.gizmo;
  GbBallId ball = gb_world_find_ball (world, gizmo);
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (world, &n_hits);

  for (guint tried = 0; tried < MIN (n_hits, MAX_HITS_TRIED); tried++) {
    guint index = (*cursor + tried) % n_hits;

    if (hits[index].gizmo == gizmo || hits[index].ball == ball) {
      logged->ball = hits[index].ball;
      logged->place = hits[index].position;
      *cursor = index;
      return;
    }
  }
}

void
gb_event_log_note_tick (GbEventLog *log, const GbCountedWorld *counted)
{
  const GbWorld *world = counted->world;
  guint n_events = 0, cursor = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  if (gb_world_get_ticks (world) != log->to_ticks + 1)
    return;
  log->to_ticks++;
  for (guint i = 0; i < n_events; i++) {
    GbLoggedEvent *logged = append (log);

    *logged = (GbLoggedEvent){ .event = events[i],
                               .ticks = log->to_ticks,
                               .times = gb_counted_world_get_times (counted, events[i].source),
                               .ball = GB_BALL_NONE };
    if (!gb_source_is_key (events[i].source) && events[i].source.event == GB_EVENT_HIT)
      find_place (logged, world, &cursor);
  }
}

void
gb_event_log_move_to (GbEventLog *log, guint64 ticks)
{
  if (ticks >= log->from_ticks && ticks <= log->to_ticks)
    return;
  log->length = 0;
  log->from_ticks = log->to_ticks = ticks;
}

void
gb_event_log_drop_after (GbEventLog *log, guint64 ticks)
{
  log->length = gb_event_log_count_until (log, ticks);
  log->from_ticks = MIN (log->from_ticks, ticks);
  log->to_ticks = MIN (log->to_ticks, ticks);
}

guint
gb_event_log_get_length (const GbEventLog *log)
{
  return log->length;
}

const GbLoggedEvent *
gb_event_log_get (const GbEventLog *log, guint index)
{
  g_return_val_if_fail (index < log->length, NULL);

  return get_slot (log, index);
}

guint
gb_event_log_count_until (const GbEventLog *log, guint64 ticks)
{
  guint count = 0;

  for (guint stride = 1U << g_bit_storage (log->length); stride > 0; stride /= 2)
    if (count + stride <= log->length && get_slot (log, count + stride - 1)->ticks <= ticks)
      count += stride;
  return count;
}

const GbLoggedEvent *
gb_event_log_find (const GbEventLog *log, guint32 serial)
{
  guint32 index = log->length > 0 ? serial - get_slot (log, 0)->event.serial : 0;

  return index < log->length ? get_slot (log, index) : NULL;
}

guint
gb_event_log_trace_causes (const GbEventLog *log, guint32 serial, GbLoggedEvent *chain, guint room)
{
  guint length = 0;

  for (const GbLoggedEvent *link = gb_event_log_find (log, serial); link != NULL && length < room;
       link = gb_event_log_find (log, link->event.cause))
    chain[length++] = *link;
  return length;
}
