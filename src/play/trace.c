#include "play/trace.h"

#define MAX_BUSY_MICROSECONDS 6000

/* Each report costs a frame, and on a heavy board frames would crowd out the work. */
#define REPORT_MICROSECONDS 300000

#define NO_MOMENT G_MAXUINT64

struct _GbTrace {
  GObject parent;

  GbGame *game;
  guint period_ticks;
  GbBallId first_ball;
  guint n_balls;

  /* A moment can be in only one slot, where it displaces whatever is a whole span away. */
  guint n_slots;
  guint64 *moments;
  GbMotion *motions; /* n_balls to a slot */

  GbWorld *rerun; /* NULL unless it is filling */
  guint64 first_missing, last_missing;
  guint idle;
  gint64 next_report_time;
};

G_DEFINE_FINAL_TYPE (GbTrace, gb_trace, G_TYPE_OBJECT)

static guint filled_signal;

static gsize
get_slot (GbTrace *self, guint64 ticks)
{
  return ticks / self->period_ticks % self->n_slots;
}

static void
note (GbTrace *self, const GbWorld *world)
{
  guint64 ticks = gb_world_get_ticks (world);
  gsize slot = get_slot (self, ticks);

  if (ticks % self->period_ticks != 0)
    return;
  self->moments[slot] = ticks;
  for (guint i = 0; i < self->n_balls; i++)
    self->motions[slot * self->n_balls + i] = gb_motion_measure (world, self->first_ball + i);
}

static void
note_present (GbTrace *self)
{
  note (self, gb_game_get_world (self->game));
}

static void
stop_filling (GbTrace *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->rerun, gb_world_free);
}

static void
forget_from (GbTrace *self, guint64 ticks)
{
  stop_filling (self);
  for (guint slot = 0; slot < self->n_slots; slot++)
    if (self->moments[slot] >= ticks)
      self->moments[slot] = NO_MOMENT;
}

static void
on_branched (GbTrace *self)
{
  forget_from (self, gb_world_get_ticks (gb_game_get_world (self->game)) + 1);
}

/* Returns whether there is more to do. */
static gboolean
rerun_for_a_while (GbTrace *self)
{
  gint64 deadline = g_get_monotonic_time () + MAX_BUSY_MICROSECONDS;

  while (g_get_monotonic_time () < deadline) {
    guint64 ticks = gb_world_get_ticks (self->rerun);

    if (ticks >= self->first_missing)
      note (self, self->rerun);
    if (ticks >= self->last_missing) {
      stop_filling (self);
      return FALSE;
    }
    gb_world_send_inputs (self->rerun, gb_game_get_inputs (self->game));
    gb_world_tick (self->rerun);
  }
  return TRUE;
}

static gboolean
on_idle (gpointer data)
{
  GbTrace *self = data;
  gboolean has_more = rerun_for_a_while (self);

  if (!has_more || g_get_monotonic_time () >= self->next_report_time) {
    self->next_report_time = g_get_monotonic_time () + REPORT_MICROSECONDS;
    g_signal_emit (self, filled_signal, 0);
  }
  return has_more;
}

static gboolean
find_missing (GbTrace *self, guint64 from, guint64 to)
{
  guint period = self->period_ticks;

  self->first_missing = NO_MOMENT;
  for (guint64 ticks = (from + period - 1) / period * period; ticks <= to; ticks += period) {
    if (gb_trace_get (self, ticks) == NULL) {
      self->first_missing = MIN (self->first_missing, ticks);
      self->last_missing = ticks;
    }
  }
  return self->first_missing != NO_MOMENT;
}

void
gb_trace_fill (GbTrace *self, guint64 from, guint64 to)
{
  const GbTimeline *timeline = gb_game_get_timeline (self->game);
  const GbWorld *nearest;

  g_return_if_fail (to - from <= (guint64) (self->n_slots - 1) * self->period_ticks);

  if (!find_missing (self, from, MIN (to, gb_timeline_get_end (timeline)))) {
    stop_filling (self);
    return;
  }
  nearest = gb_timeline_find_world (timeline, self->first_missing);
  if (self->rerun != NULL && gb_world_get_ticks (self->rerun) <= self->first_missing
      && gb_world_get_ticks (self->rerun) >= gb_world_get_ticks (nearest))
    return;

  stop_filling (self);
  self->rerun = gb_world_copy (nearest);
  if (rerun_for_a_while (self))
    self->idle = g_idle_add (on_idle, self);
}

const GbMotion *
gb_trace_get (GbTrace *self, guint64 ticks)
{
  gsize slot = get_slot (self, ticks);

  return self->moments[slot] == ticks ? &self->motions[slot * self->n_balls] : NULL;
}

void
gb_trace_follow (GbTrace *self, GbBallId first, guint n_balls)
{
  g_return_if_fail (n_balls > 0);

  if (first == self->first_ball && n_balls == self->n_balls)
    return;
  forget_from (self, 0);
  self->first_ball = first;
  self->n_balls = n_balls;
  self->motions = g_renew (GbMotion, self->motions, (gsize) self->n_slots * n_balls);
}

GbTrace *
gb_trace_new (GbGame *game, guint span_ticks, guint period_ticks)
{
  GbTrace *self = g_object_new (GB_TYPE_TRACE, NULL);

  self->game = g_object_ref (game);
  self->period_ticks = period_ticks;
  self->n_slots = span_ticks / period_ticks + 2;
  self->moments = g_new0 (guint64, self->n_slots);
  gb_trace_follow (self, 0, 1);

  g_signal_connect_object (game, "ticked", G_CALLBACK (note_present), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "branched", G_CALLBACK (on_branched), self, G_CONNECT_SWAPPED);
  return self;
}

static void
gb_trace_finalize (GObject *object)
{
  GbTrace *self = GB_TRACE (object);

  stop_filling (self);
  g_object_unref (self->game);
  g_free (self->moments);
  g_free (self->motions);
  G_OBJECT_CLASS (gb_trace_parent_class)->finalize (object);
}

static void
gb_trace_class_init (GbTraceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gb_trace_finalize;
  filled_signal =
    g_signal_new ("filled", GB_TYPE_TRACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gb_trace_init (GbTrace *self)
{
}
