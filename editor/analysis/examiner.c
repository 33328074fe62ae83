#include "analysis/examiner.h"

#define DATA_KEY "examiner"

/* A drag is a stream of edits, of which only the last is worth a run. */
#define QUIET_MILLISECONDS 150

struct _GbExaminer {
  GObject parent;

  GbDocument *document;
  GArray *verdicts; /* NULL while they are out of date */
  guint n_failures;
  guint quiet_timeout;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (GbExaminer, gb_examiner, G_TYPE_OBJECT)

static guint changed_signal;

static void
examine (GTask *task, gpointer source, gpointer board, GCancellable *cancellable)
{
  GArray *verdicts = gb_checks_run (board, board, cancellable);

  g_task_return_pointer (task, verdicts, verdicts != NULL ? (GDestroyNotify) g_array_unref : NULL);
}

static void
on_examined (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *verdicts = g_task_propagate_pointer (G_TASK (result), NULL);
  GbExaminer *self = data;

  /* It was cancelled, and the examiner may have gone. */
  if (verdicts == NULL)
    return;
  self->verdicts = verdicts;
  self->n_failures = gb_verdicts_count_failures (verdicts);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_quiet (gpointer data)
{
  GbExaminer *self = data;
  g_autoptr (GTask) task = NULL;

  self->quiet_timeout = 0;
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_examined, self);
  g_task_set_task_data (task, gb_board_copy (gb_document_get_board (self->document)),
                        (GDestroyNotify) gb_board_free);
  g_task_run_in_thread (task, examine);
}

static void
forget (GbExaminer *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->quiet_timeout, g_source_remove);
  g_clear_pointer (&self->verdicts, g_array_unref);
}

static void
start_over (GbExaminer *self)
{
  forget (self);
  if (gb_board_get_counts (gb_document_get_board (self->document)).checks > 0)
    self->quiet_timeout = g_timeout_add_once (QUIET_MILLISECONDS, on_quiet, self);
  else
    self->n_failures = 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
release (GbExaminer *self)
{
  forget (self);
  g_object_unref (self);
}

GbExaminer *
gb_examiner_get (GbDocument *document)
{
  GbExaminer *self = g_object_get_data (G_OBJECT (document), DATA_KEY);

  if (self != NULL)
    return self;
  self = g_object_new (GB_TYPE_EXAMINER, NULL);
  self->document = document;
  g_object_set_data_full (G_OBJECT (document), DATA_KEY, self, (GDestroyNotify) release);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (start_over), self);
  start_over (self);
  return self;
}

const GbVerdict *
gb_examiner_get_verdict (GbExaminer *self, GbId check)
{
  for (guint i = 0; self->verdicts != NULL && i < self->verdicts->len; i++)
    if (g_array_index (self->verdicts, GbVerdict, i).check->record.id == check)
      return &g_array_index (self->verdicts, GbVerdict, i);
  return NULL;
}

guint
gb_examiner_count_failures (GbExaminer *self)
{
  return self->n_failures;
}

static void
gb_examiner_class_init (GbExaminerClass *class)
{
  changed_signal = g_signal_new ("changed", GB_TYPE_EXAMINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gb_examiner_init (GbExaminer *self)
{
}
