#include "cli/run-log.h"

#include "formats/csv.h"
#include "model/limits.h"
#include "model/names.h"

struct GbRunLog {
  const GbWorld *world;
  GbCsv *trace, *events;
  GArray *balls; /* of GbId, in the board's order */
  GbNames *ball_names;
  double period_seconds;
  guint64 n_samples;
};

static gboolean
open_table (GbCsv **csv, const char *path, const char *header, GError **error)
{
  if (path != NULL)
    *csv = gb_csv_open (path, header, error);
  return path == NULL || *csv != NULL;
}

GbRunLog *
gb_run_log_open (const GbWorld *world, const char *trace_path, double period_seconds,
                 const char *events_path, GError **error)
{
  g_autoptr (GbRunLog) log = g_new0 (GbRunLog, 1);

  log->world = world;
  log->period_seconds = MAX (period_seconds, GB_TICK_SECONDS);
  log->balls = g_array_new (FALSE, FALSE, sizeof (GbId));
  log->ball_names = gb_names_new ();
  GB_BOARD_FOR_EACH (record, gb_world_get_board (world)) {
    if (gb_record_as_gizmo (record) != NULL
        && gb_world_find_ball (world, record->id) != GB_BALL_NONE) {
      g_array_append_val (log->balls, record->id);
      gb_names_add (log->ball_names, gb_record_as_gizmo (record));
    }
  }

  if (!open_table (&log->trace, trace_path, "time,ball,x,y,vx,vy", error)
      || !open_table (&log->events, events_path, "time,source,event,target,action", error))
    return NULL;
  return g_steal_pointer (&log);
}

void
gb_run_log_free (GbRunLog *log)
{
  g_clear_pointer (&log->trace, gb_csv_free);
  g_clear_pointer (&log->events, gb_csv_free);
  g_array_unref (log->balls);
  gb_names_free (log->ball_names);
  g_free (log);
}

static void
add_time (GbCsv *csv, const GbWorld *world)
{
  gb_csv_add_number (csv, (double) gb_world_get_ticks (world) / GB_TICKS_PER_SECOND);
}

/* Such as "Ball#3", with more marks if one of the board's own balls is called that. */
static char *
name_spawned_ball (const GbRunLog *log, const GbBallReport *ball)
{
  const GbGizmo *like = ball->gizmo;
  GString *name = g_string_new (like->name[0] != '\0' ? like->name : like->record.schema->tag);

  g_string_append_printf (name, "#%u", ball->serial);
  while (gb_names_find (log->ball_names, name->str) != NULL)
    g_string_append_c (name, '#');
  return g_string_free (name, FALSE);
}

static gboolean
note_ball (GbRunLog *log, const GbBallReport *ball, GError **error)
{
  g_autofree char *spawned_name = NULL;

  if (ball->status == GB_BALL_GONE)
    return TRUE;
  if (ball->serial > 0)
    spawned_name = name_spawned_ball (log, ball);
  add_time (log->trace, log->world);
  gb_csv_add_text (log->trace, spawned_name != NULL ? spawned_name : ball->gizmo->name);
  gb_csv_add_number (log->trace, ball->position.x);
  gb_csv_add_number (log->trace, ball->position.y);
  gb_csv_add_number (log->trace, ball->velocity.x);
  gb_csv_add_number (log->trace, ball->velocity.y);
  return gb_csv_end_row (log->trace, error);
}

static gboolean
note_balls (GbRunLog *log, GError **error)
{
  if (gb_world_get_ticks (log->world)
      < gb_seconds_to_ticks ((double) log->n_samples * log->period_seconds))
    return TRUE;
  log->n_samples++;

  for (guint i = 0; i < log->balls->len; i++) {
    GbBallId id = gb_world_find_ball (log->world, g_array_index (log->balls, GbId, i));
    GbBallReport ball = gb_world_get_ball (log->world, id);

    if (!note_ball (log, &ball, error))
      return FALSE;
  }
  for (GbBallId id = 0; id < gb_world_count_balls (log->world); id++) {
    GbBallReport ball = gb_world_get_ball (log->world, id);

    if (ball.serial > 0 && !note_ball (log, &ball, error))
      return FALSE;
  }
  return TRUE;
}

static void
add_source (GbCsv *csv, const GbWorld *world, GbSource source)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (world), source.gizmo);
  g_autofree char *key = gizmo == NULL ? gb_key_to_string (source.key) : NULL;

  gb_csv_add_text (csv, gizmo != NULL ? gizmo->name : key);
  gb_csv_add_text (csv, gb_world_name_event (world, source));
}

static gboolean
note_events (GbRunLog *log, GError **error)
{
  const GbBoard *board = gb_world_get_board (log->world);
  guint n_events = 0;
  const GbEvent *events = gb_world_get_events (log->world, &n_events);

  for (guint i = 0; i < n_events; i++) {
    const GbGizmo *target = gb_board_get_gizmo (board, events[i].target);

    add_time (log->events, log->world);
    add_source (log->events, log->world, events[i].source);
    gb_csv_add_text (log->events, target != NULL ? target->name : "");
    gb_csv_add_text (
      log->events, target != NULL ? gb_gizmo_get_kind (target)->actions[events[i].action].key : "");
    if (!gb_csv_end_row (log->events, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gb_run_log_note (GbRunLog *log, GError **error)
{
  return (log->trace == NULL || note_balls (log, error))
         && (log->events == NULL || note_events (log, error));
}

gboolean
gb_run_log_flush (GbRunLog *log, GError **error)
{
  return (log->trace == NULL || gb_csv_flush (log->trace, error))
         && (log->events == NULL || gb_csv_flush (log->events, error));
}
