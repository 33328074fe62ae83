/* The worker only notes its progress and the caller's thread looks at the note, so no report can
 * be left on its way when the load ends. */
#include "formats/load.h"

#define PROGRESS_MILLISECONDS 100
#define PROGRESS_STEPS 1000

typedef struct {
  char *path;
  int progress_steps; /* atomic */
  GbProgressFunc progress;
  GAsyncReadyCallback callback;
  gpointer data;
  GSource *timer;
} Job;

static void
free_job (Job *job)
{
  g_free (job->path);
  g_source_unref (job->timer);
  g_free (job);
}

static void
note_progress (double share, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->progress_steps, (int) (share * PROGRESS_STEPS));
}

static void
load_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  GbLoaded *loaded = gb_load_file_watched (
    ((Job *) job)->path, (GbLoadWatch){ cancellable, note_progress, job }, &error);

  if (loaded != NULL)
    g_task_return_pointer (task, loaded, (GDestroyNotify) gb_loaded_free);
  else
    g_task_return_error (task, error);
}

static gboolean
tell_progress (gpointer task)
{
  Job *job = g_task_get_task_data (task);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job->progress ((double) g_atomic_int_get (&job->progress_steps) / PROGRESS_STEPS, job->data);
  return G_SOURCE_CONTINUE;
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = data;

  g_source_destroy (job->timer);
  job->callback (source, result, job->data);
}

void
gb_load_file_async (const char *path, GCancellable *cancellable, GbProgressFunc progress,
                    GAsyncReadyCallback callback, gpointer data)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, job);

  *job = (Job){
    g_strdup (path), 0, progress, callback, data, g_timeout_source_new (PROGRESS_MILLISECONDS),
  };
  g_task_set_task_data (task, job, (GDestroyNotify) free_job);
  g_source_set_callback (job->timer, tell_progress, task, NULL);
  if (progress != NULL)
    g_source_attach (job->timer, g_task_get_context (task));

  /* A read from a slow disk or a pipe cannot be interrupted, and need not be waited for. */
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

GbLoaded *
gb_load_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
