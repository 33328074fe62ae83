#include "panels/problem-watch.h"

#define PAUSE_MILLISECONDS 250

struct _GbProblemWatch {
  GObject parent;

  GbDocument *document;
  GArray *problems;
  guint timer;
  GCancellable *search; /* NULL between searches */
};

G_DEFINE_FINAL_TYPE (GbProblemWatch, gb_problem_watch, G_TYPE_OBJECT)

static guint updated_signal;

static void
find_in_thread (GTask *task, gpointer source, gpointer board, GCancellable *cancellable)
{
  GArray *problems = gb_problems_find (board, cancellable);

  g_task_return_pointer (task, problems, problems != NULL ? (GDestroyNotify) g_array_unref : NULL);
}

/* A search that was cancelled may have outlived the watch. */
static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *problems = g_task_propagate_pointer (G_TASK (result), NULL);
  GbProblemWatch *self = data;

  if (problems == NULL)
    return;
  g_clear_object (&self->search);
  g_clear_pointer (&self->problems, g_array_unref);
  self->problems = problems;
  g_signal_emit (self, updated_signal, 0);
}

static gboolean
start_search (gpointer data)
{
  GbProblemWatch *self = data;
  g_autoptr (GTask) task = NULL;

  self->timer = 0;
  self->search = g_cancellable_new ();
  task = g_task_new (NULL, self->search, on_found, self);
  g_task_set_task_data (task, gb_board_copy (gb_document_get_board (self->document)),
                        (GDestroyNotify) gb_board_free);
  g_task_run_in_thread (task, find_in_thread);
  return G_SOURCE_REMOVE;
}

static void
stop (GbProblemWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
on_document_changed (GbProblemWatch *self)
{
  stop (self);
  self->timer = g_timeout_add (PAUSE_MILLISECONDS, start_search, self);
}

static void
gb_problem_watch_finalize (GObject *object)
{
  stop (GB_PROBLEM_WATCH (object));
  g_clear_pointer (&GB_PROBLEM_WATCH (object)->problems, g_array_unref);

  G_OBJECT_CLASS (gb_problem_watch_parent_class)->finalize (object);
}

static void
gb_problem_watch_class_init (GbProblemWatchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_problem_watch_finalize;
  updated_signal = g_signal_new ("updated", GB_TYPE_PROBLEM_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gb_problem_watch_init (GbProblemWatch *self)
{
}

GbProblemWatch *
gb_problem_watch_get (GbDocument *document)
{
  GbProblemWatch *self = g_object_get_data (G_OBJECT (document), "problem-watch");

  if (self != NULL)
    return self;
  self = g_object_new (GB_TYPE_PROBLEM_WATCH, NULL);
  self->document = document;
  g_object_set_data_full (G_OBJECT (document), "problem-watch", self, g_object_unref);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  start_search (self);
  return self;
}

const GArray *
gb_problem_watch_get_problems (GbProblemWatch *self)
{
  return self->problems;
}
