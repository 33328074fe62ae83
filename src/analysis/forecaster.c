#include "analysis/forecaster.h"

#include "model/worker.h"

/* The worker hands over what it has this often, so nothing is shared and nothing is locked. */
#define SHIFT_MICROSECONDS 30000
#define STALE_MILLISECONDS 100

/* The worker's during a shift, and the main thread's between shifts. */
typedef struct {
  GbForecaster *forecaster;
  GbBoard *board;
  double seconds;
  GbForecast *forecast;
  GPtrArray *fresh_stretches;
  gboolean is_shown, is_done;
  GCancellable *cancellable;
} Job;

struct _GbForecaster {
  GObject parent;

  GPtrArray *stretches;
  GCancellable *running; /* the job's; NULL if there is none */
  Job *waiting;
  guint stale_timeout;
};

G_DEFINE_FINAL_TYPE (GbForecaster, gb_forecaster, G_TYPE_OBJECT)

static guint changed_signal;

static GPtrArray *
new_stretches (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gb_stretch_free);
}

static void
free_job (Job *job)
{
  gb_board_free (job->board);
  g_clear_pointer (&job->forecast, gb_forecast_free);
  g_clear_pointer (&job->fresh_stretches, g_ptr_array_unref);
  g_object_unref (job->cancellable);
  g_free (job);
}

static void
work_shift (gpointer data)
{
  Job *job = data;
  gint64 end = g_get_monotonic_time () + SHIFT_MICROSECONDS;

  if (job->forecast == NULL)
    job->forecast = gb_forecast_new (job->board, job->seconds);
  job->fresh_stretches = new_stretches ();
  do {
    GbStretch *stretch = gb_forecast_advance (job->forecast, job->cancellable);

    job->is_done = stretch == NULL;
    if (stretch != NULL)
      g_ptr_array_add (job->fresh_stretches, stretch);
  } while (!job->is_done && g_get_monotonic_time () < end);

  /* Freeing a large world takes longer than the main thread can spare. */
  if (job->is_done)
    g_clear_pointer (&job->forecast, gb_forecast_free);
}

static void
drop_stretches (GbForecaster *self)
{
  g_clear_handle_id (&self->stale_timeout, g_source_remove);
  g_ptr_array_unref (self->stretches);
  self->stretches = new_stretches ();
}

static void on_shift_over (gpointer data);

static void
start_shift (GbForecaster *self, Job *job)
{
  job->forecaster = g_object_ref (self);
  self->running = job->cancellable;
  gb_worker_run (work_shift, on_shift_over, job);
}

static void
on_shift_over (gpointer data)
{
  Job *job = data;
  g_autoptr (GbForecaster) self = job->forecaster;
  gboolean is_wanted = !g_cancellable_is_cancelled (job->cancellable);

  if (is_wanted && !job->is_shown)
    drop_stretches (self);
  if (is_wanted)
    g_ptr_array_extend_and_steal (self->stretches, g_steal_pointer (&job->fresh_stretches));
  g_clear_pointer (&job->fresh_stretches, g_ptr_array_unref);
  job->is_shown = TRUE;

  self->running = NULL;
  if (job->is_done) {
    free_job (job);
    job = g_steal_pointer (&self->waiting);
  }
  if (job != NULL)
    start_shift (self, job);
  if (is_wanted)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_stale (gpointer data)
{
  GbForecaster *self = data;

  self->stale_timeout = 0;
  drop_stretches (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_work (GbForecaster *self)
{
  g_cancellable_cancel (self->running);
  g_clear_pointer (&self->waiting, free_job);
}

void
gb_forecaster_request (GbForecaster *self, const GbBoard *board, double seconds)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ .board = gb_board_copy (board), seconds, .cancellable = g_cancellable_new () };
  drop_work (self);
  if (self->stale_timeout == 0)
    self->stale_timeout = g_timeout_add_once (STALE_MILLISECONDS, on_stale, self);
  if (self->running != NULL)
    self->waiting = job;
  else
    start_shift (self, job);
}

void
gb_forecaster_stop (GbForecaster *self)
{
  drop_work (self);
  drop_stretches (self);
  g_signal_emit (self, changed_signal, 0);
}

GPtrArray *
gb_forecaster_get_stretches (GbForecaster *self)
{
  return self->stretches;
}

gboolean
gb_forecaster_is_busy (GbForecaster *self)
{
  return self->running != NULL;
}

static void
gb_forecaster_finalize (GObject *object)
{
  GbForecaster *self = GB_FORECASTER (object);

  g_clear_handle_id (&self->stale_timeout, g_source_remove);
  g_ptr_array_unref (self->stretches);

  G_OBJECT_CLASS (gb_forecaster_parent_class)->finalize (object);
}

static void
gb_forecaster_class_init (GbForecasterClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_forecaster_finalize;
  changed_signal = g_signal_new ("changed", GB_TYPE_FORECASTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gb_forecaster_init (GbForecaster *self)
{
  self->stretches = new_stretches ();
}

GbForecaster *
gb_forecaster_new (void)
{
  return g_object_new (GB_TYPE_FORECASTER, NULL);
}
