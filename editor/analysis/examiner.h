/* Reruns a document's checks in the background after each edit.
 *
 * It emits "changed" when its verdicts have been renewed, and when they have gone out of date. */
#pragma once

#include "analysis/verdict.h"
#include "edit/document.h"

#define GB_TYPE_EXAMINER (gb_examiner_get_type ())
G_DECLARE_FINAL_TYPE (GbExaminer, gb_examiner, GB, EXAMINER, GObject)

/* Lends the document's own. */
GbExaminer *gb_examiner_get (GbDocument *document);

/* NULL while it is being run. */
const GbVerdict *gb_examiner_get_verdict (GbExaminer *self, GbId check);

/* As of the last time that all were run. */
guint gb_examiner_count_failures (GbExaminer *self);
