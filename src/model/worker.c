#include "model/worker.h"

#define MAX_FREED_AT_ONCE 20000

typedef struct {
  GbWorkFunc work, finish;
  gpointer job;
  GApplication *application;
} Errand;

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;

  errand->work (errand->job);
  g_task_return_boolean (task, TRUE);
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  const Errand *errand = data;

  errand->finish (errand->job);
  if (errand->application != NULL)
    g_application_release (errand->application);
}

void
gb_worker_run (GbWorkFunc work, GbWorkFunc finish, gpointer job)
{
  Errand *errand = g_new (Errand, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_worked, errand);

  *errand = (Errand){ work, finish, job, g_application_get_default () };
  if (errand->application != NULL)
    g_application_hold (errand->application);
  g_task_set_task_data (task, errand, g_free);
  g_task_run_in_thread (task, work_in_thread);
}

static gpointer
discard (gpointer data)
{
  g_autofree Errand *errand = data;

  errand->work (errand->job);
  return NULL;
}

static void
start_discarding (gpointer errand)
{
  g_thread_unref (g_thread_new ("discard", discard, errand));
}

/* It waits for a lull. Whatever else is being freed may share records with it, and would be left
 * holding the last reference to each. */
void
gb_worker_discard (gpointer remains, GDestroyNotify free_remains, guint n_records)
{
  if (n_records <= MAX_FREED_AT_ONCE)
    free_remains (remains);
  else
    g_idle_add_once (start_discarding,
                     g_memdup2 (&(Errand){ free_remains, NULL, remains }, sizeof (Errand)));
}
