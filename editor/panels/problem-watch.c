#include "panels/problem-watch.h"

#include "edit/review.h"

#define PAUSE_MILLISECONDS 250

struct _GbProblemWatch {
  GObject parent;

  GArray *problems;
  GbReview *review;
};

G_DEFINE_FINAL_TYPE (GbProblemWatch, gb_problem_watch, G_TYPE_OBJECT)

static guint updated_signal;

static void
on_found (gpointer data, GArray *problems)
{
  GbProblemWatch *self = data;

  g_clear_pointer (&self->problems, g_array_unref);
  self->problems = problems;
  g_signal_emit (self, updated_signal, 0);
}

static void
on_document_changed (GbProblemWatch *self)
{
  gb_review_start (self->review, PAUSE_MILLISECONDS);
}

static void
gb_problem_watch_finalize (GObject *object)
{
  gb_review_free (GB_PROBLEM_WATCH (object)->review);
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
  self->review = gb_review_new (document, gb_problems_find, on_found, self);
  g_object_set_data_full (G_OBJECT (document), "problem-watch", self, g_object_unref);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  gb_review_start (self->review, 0);
  return self;
}

const GArray *
gb_problem_watch_get_problems (GbProblemWatch *self)
{
  return self->problems;
}
