#include "play/expectations.h"

#include "model/error.h"
#include "model/limits.h"

#include <glib/gi18n.h>

/* A check allows a tenth more time than the run took, in whole seconds, to outlast small edits. */
#define LEEWAY 1.1

static GbCheck *
new_check (const GbTimeline *timeline, guint64 ticks, GbExpectation expectation, GError **error)
{
  const GbInputs *inputs = gb_timeline_get_inputs (timeline);
  GbCheck *check;

  if (ticks > gb_seconds_to_ticks (GB_MAX_SECONDS)) {
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A check lasts at most %d seconds"),
                 GB_MAX_SECONDS);
    return NULL;
  }
  check = gb_check_new ();
  check->expectation = expectation;
  check->seconds = CLAMP (ceil (LEEWAY * (double) ticks / GB_TICKS_PER_SECOND), 1, GB_MAX_SECONDS);
  g_array_append_vals (check->inputs, inputs->data, gb_inputs_count_before (inputs, ticks));
  return check;
}

/* If the log has lost the start of the run this is too few, and the check still passes. */
static int
count_times (const GbEventLog *log, const GbLoggedEvent *last)
{
  int times = 0;

  for (guint i = 0; i < gb_event_log_get_length (log); i++) {
    const GbEvent *event = &gb_event_log_get (log, i)->event;

    if (event->serial > last->event.serial)
      break;
    times += !event->is_echo && event->source.gizmo == last->event.source.gizmo
             && event->source.event == last->event.source.event;
  }
  return MAX (times, 1);
}

gboolean
gb_event_can_be_checked (const GbEvent *event)
{
  return !gb_source_is_key (event->source) && event->source.event != GB_EVENT_STEP;
}

GbCheck *
gb_check_new_for_event (const GbTimeline *timeline, const GbLoggedEvent *logged,
                        GbExpectation expectation, GError **error)
{
  const GbBoard *board = gb_world_get_board (gb_timeline_get_world (timeline));
  const GbGizmo *gizmo = gb_board_get_gizmo (board, logged->event.source.gizmo);
  const GbTerm *event = &gb_gizmo_get_kind (gizmo)->events[logged->event.source.event];
  GbCheck *check = new_check (timeline, logged->ticks, expectation, error);

  if (check == NULL)
    return NULL;
  gb_record_take_owned (&check->record, gb_schema_find (&gb_check_schema, "gizmo"),
                        g_strdup (gizmo->name));
  gb_record_take_owned (&check->record, gb_schema_find (&gb_check_schema, "event"),
                        g_strdup (event->key));
  if (expectation == GB_EXPECT_EVENT)
    check->times = count_times (gb_timeline_get_log (timeline), logged);
  return check;
}

GbCheck *
gb_check_new_for_score (const GbTimeline *timeline, GError **error)
{
  const GbWorld *world = gb_timeline_get_world (timeline);
  GbCheck *check;

  if (gb_world_get_score (world) <= 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Nothing has been scored yet"));
    return NULL;
  }
  check = new_check (timeline, gb_world_get_ticks (world), GB_EXPECT_SCORE, error);
  if (check == NULL)
    return NULL;
  check->score = MIN ((double) gb_world_get_score (world), GB_MAX_VALUE);
  return check;
}
