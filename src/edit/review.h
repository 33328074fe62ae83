/* Goes over a document's board on a worker, once the edits have paused: a drag is a stream of
 * edits, of which only the last is worth the work. */
#pragma once

#include "edit/document.h"

#include <gio/gio.h>

typedef struct GbReview GbReview;

/* Runs on the worker, with a copy of the board. NULL if it is cancelled. */
typedef GArray *(*GbReviewFunc) (const GbBoard *board, GCancellable *cancellable);

/* Takes the findings, on the main thread. */
typedef void (*GbFindingsFunc) (gpointer owner, GArray *findings);

/* The document must outlive it. */
GbReview *gb_review_new (GbDocument *document, GbReviewFunc find, GbFindingsFunc take,
                         gpointer owner);

/* After each of these, nothing is heard of a review that was under way. */
void gb_review_start (GbReview *review, guint pause_milliseconds);
void gb_review_stop (GbReview *review);
void gb_review_free (GbReview *review);
