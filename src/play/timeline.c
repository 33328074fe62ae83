#include "play/timeline.h"

#include "play/snapshots.h"

#define MAX_LOGGED_EVENTS 250000

struct GbTimeline {
  GbCountedWorld *start; /* never run, so that going back need not compile the board again */
  GbCountedWorld *present;
  GbInputs *inputs;
  guint64 end;

  GbCountedWorld *seeker; /* on its way to the goal; NULL unless it is seeking */
  guint64 goal;

  GbSnapshots *snapshots; /* NULL without history, like the log */
  GbEventLog *log;
};

static guint64
get_ticks (const GbCountedWorld *counted)
{
  return gb_world_get_ticks (counted->world);
}

GbTimeline *
gb_timeline_new (GbWorld *start)
{
  GbTimeline *timeline = g_new0 (GbTimeline, 1);

  timeline->start = gb_counted_world_new (start);
  timeline->present = gb_counted_world_copy (timeline->start);
  timeline->inputs = gb_inputs_new ();
  return timeline;
}

void
gb_timeline_free (GbTimeline *timeline)
{
  gb_counted_world_free (timeline->start);
  gb_counted_world_free (timeline->present);
  g_array_unref (timeline->inputs);
  g_clear_pointer (&timeline->seeker, gb_counted_world_free);
  g_clear_pointer (&timeline->snapshots, gb_snapshots_free);
  g_clear_pointer (&timeline->log, gb_event_log_free);
  g_free (timeline);
}

void
gb_timeline_keep_history (GbTimeline *timeline, gsize max_bytes)
{
  g_return_if_fail (timeline->log == NULL && get_ticks (timeline->present) == 0);

  timeline->snapshots = gb_snapshots_new (max_bytes);
  timeline->log = gb_event_log_new (MAX_LOGGED_EVENTS);
}

void
gb_timeline_reset (GbTimeline *timeline, const GbInputs *inputs, guint64 end)
{
  /* They may be its own. */
  GbInputs *given = inputs != NULL ? gb_inputs_copy (inputs) : gb_inputs_new ();

  g_clear_pointer (&timeline->seeker, gb_counted_world_free);
  gb_counted_world_free (timeline->present);
  timeline->present = gb_counted_world_copy (timeline->start);
  gb_timeline_cut (timeline);

  g_array_unref (timeline->inputs);
  timeline->inputs = g_array_set_size (given, gb_inputs_count_before (given, end));
  timeline->end = end;
}

const GbWorld *
gb_timeline_get_world (const GbTimeline *timeline)
{
  return timeline->present->world;
}

guint64
gb_timeline_get_end (const GbTimeline *timeline)
{
  return timeline->end;
}

const GbInputs *
gb_timeline_get_inputs (const GbTimeline *timeline)
{
  return timeline->inputs;
}

const GbEventLog *
gb_timeline_get_log (const GbTimeline *timeline)
{
  return timeline->log;
}

static const GbCountedWorld *
choose_nearer (const GbCountedWorld *best, const GbCountedWorld *other, guint64 ticks)
{
  return other != NULL && get_ticks (other) <= ticks && get_ticks (other) >= get_ticks (best)
           ? other
           : best;
}

static const GbCountedWorld *
find_nearest (const GbTimeline *timeline, guint64 ticks)
{
  const GbCountedWorld *best = choose_nearer (timeline->start, timeline->present, ticks);

  if (timeline->snapshots != NULL)
    best = choose_nearer (best, gb_snapshots_find (timeline->snapshots, ticks), ticks);
  return choose_nearer (best, timeline->seeker, ticks);
}

const GbWorld *
gb_timeline_find_world (const GbTimeline *timeline, guint64 ticks)
{
  return find_nearest (timeline, ticks)->world;
}

gsize
gb_timeline_get_size (const GbTimeline *timeline)
{
  return timeline->snapshots != NULL ? gb_snapshots_get_size (timeline->snapshots) : 0;
}

static void
run_tick (GbTimeline *timeline, GbCountedWorld *counted)
{
  gb_world_send_inputs (counted->world, timeline->inputs);
  gb_world_tick (counted->world);
  if (timeline->log != NULL) {
    gb_counted_world_note_tick (counted);
    gb_snapshots_note_tick (timeline->snapshots, counted);
    gb_event_log_note_tick (timeline->log, counted);
  }
}

void
gb_timeline_tick (GbTimeline *timeline)
{
  g_return_if_fail (timeline->seeker == NULL);

  if (timeline->log != NULL)
    gb_event_log_move_to (timeline->log, get_ticks (timeline->present));
  run_tick (timeline, timeline->present);
  timeline->end = MAX (timeline->end, get_ticks (timeline->present));
}

void
gb_timeline_cut (GbTimeline *timeline)
{
  GbInputs *inputs = timeline->inputs;
  guint n_kept;

  g_return_if_fail (timeline->seeker == NULL);

  timeline->end = get_ticks (timeline->present);

  /* A survey's variation is not the player's doing, and outlasts even a cut at the very start. */
  n_kept = gb_inputs_count_before (inputs, timeline->end);
  if (n_kept == 0 && inputs->len > 0 && gb_inputs_get (inputs, 0)->variation != 0)
    n_kept = gb_inputs_get (inputs, 0)->ticks == 0;
  g_array_set_size (inputs, n_kept);
  if (timeline->log != NULL) {
    gb_snapshots_drop_after (timeline->snapshots, timeline->end);
    gb_event_log_drop_after (timeline->log, timeline->end);
  }
}

static gboolean
moves_pointer (const GbInput *input)
{
  return input->key == GB_KEY_NONE && input->variation == 0;
}

void
gb_timeline_add_input (GbTimeline *timeline, GbInput input)
{
  GbInputs *inputs = timeline->inputs;

  g_return_if_fail (get_ticks (timeline->present) == timeline->end);

  input.ticks = timeline->end;
  for (guint i = gb_inputs_count_before (inputs, input.ticks); i < inputs->len; i++) {
    if (moves_pointer (&input) && moves_pointer (gb_inputs_get (inputs, i))) {
      g_array_index (inputs, GbInput, i) = input;
      return;
    }
  }
  g_array_append_val (inputs, input);
}

void
gb_timeline_begin_seek (GbTimeline *timeline, guint64 ticks)
{
  const GbCountedWorld *nearest;

  timeline->goal = MIN (ticks, timeline->end);
  nearest = find_nearest (timeline, timeline->goal);
  if (nearest == timeline->seeker)
    return;
  g_clear_pointer (&timeline->seeker, gb_counted_world_free);
  timeline->seeker = gb_counted_world_copy (nearest);
}

gboolean
gb_timeline_advance_seek (GbTimeline *timeline)
{
  g_return_val_if_fail (timeline->seeker != NULL, FALSE);

  if (get_ticks (timeline->seeker) < timeline->goal) {
    run_tick (timeline, timeline->seeker);
    return TRUE;
  }
  gb_counted_world_free (timeline->present);
  timeline->present = g_steal_pointer (&timeline->seeker);
  return FALSE;
}

guint64
gb_timeline_get_goal (const GbTimeline *timeline)
{
  return timeline->seeker != NULL ? timeline->goal : get_ticks (timeline->present);
}
