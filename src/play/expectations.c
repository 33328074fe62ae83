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

gboolean
gb_event_can_be_checked (const GbEvent *event)
{
  return gb_source_is_counted (event->source);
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
    check->times = (int) CLAMP (logged->times, 1, GB_MAX_VALUE);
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
