#include "analysis/examiner.h"

#include "edit/review.h"

#define DATA_KEY "examiner"
#define QUIET_MILLISECONDS 150

struct _GbExaminer {
  GObject parent;

  GbDocument *document;
  GArray *verdicts; /* NULL while they are out of date */
  guint n_failures;
  GbReview *review;
};

G_DEFINE_FINAL_TYPE (GbExaminer, gb_examiner, G_TYPE_OBJECT)

static guint changed_signal;

static GArray *
examine (const GbBoard *board, GCancellable *cancellable)
{
  return gb_checks_run (board, board, cancellable);
}

static void
on_examined (gpointer data, GArray *verdicts)
{
  GbExaminer *self = data;

  self->verdicts = verdicts;
  self->n_failures = gb_verdicts_count_failures (verdicts);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_over (GbExaminer *self)
{
  gb_review_stop (self->review);
  g_clear_pointer (&self->verdicts, g_array_unref);
  if (gb_board_get_counts (gb_document_get_board (self->document)).checks > 0)
    gb_review_start (self->review, QUIET_MILLISECONDS);
  else
    self->n_failures = 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
release (GbExaminer *self)
{
  g_clear_pointer (&self->review, gb_review_free);
  g_clear_pointer (&self->verdicts, g_array_unref);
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
  self->review = gb_review_new (document, examine, on_examined, self);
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
