#include "edit/review.h"

#include "model/worker.h"

struct GbReview {
  GbDocument *document;
  GbReviewFunc find;
  GbFindingsFunc take;
  gpointer owner;
  guint timer;
  GCancellable *cancellable; /* of the latest job */
};

typedef struct {
  GbReview review; /* a copy, since the job may outlive it */
  GbBoard *board;
  GArray *findings;
} Job;

static void
work (gpointer data)
{
  Job *job = data;

  job->findings = job->review.find (job->board, job->review.cancellable);
  gb_board_free (job->board);
}

static void
finish (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GCancellable) cancellable = job->review.cancellable;
  g_autoptr (GArray) findings = job->findings;

  if (!g_cancellable_is_cancelled (cancellable))
    job->review.take (job->review.owner, g_steal_pointer (&findings));
}

static void
on_pause_over (gpointer data)
{
  GbReview *review = data;
  Job *job = g_new (Job, 1);

  review->timer = 0;
  review->cancellable = g_cancellable_new ();
  *job = (Job){ *review, gb_board_copy (gb_document_get_board (review->document)) };
  g_object_ref (job->review.cancellable);
  gb_worker_run (work, finish, job);
}

GbReview *
gb_review_new (GbDocument *document, GbReviewFunc find, GbFindingsFunc take, gpointer owner)
{
  return g_memdup2 (&(GbReview){ document, find, take, owner }, sizeof (GbReview));
}

void
gb_review_start (GbReview *review, guint pause_milliseconds)
{
  gb_review_stop (review);
  review->timer = g_timeout_add_once (pause_milliseconds, on_pause_over, review);
}

void
gb_review_stop (GbReview *review)
{
  g_clear_handle_id (&review->timer, g_source_remove);
  g_cancellable_cancel (review->cancellable);
  g_clear_object (&review->cancellable);
}

void
gb_review_free (GbReview *review)
{
  gb_review_stop (review);
  g_free (review);
}
