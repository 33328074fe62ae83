/* Keeps the problems of a document up to date. They are found on another thread, once edits pause,
 * and then it emits "updated". */
#pragma once

#include "edit/document.h"
#include "edit/problems.h"

#define GB_TYPE_PROBLEM_WATCH (gb_problem_watch_get_type ())
G_DECLARE_FINAL_TYPE (GbProblemWatch, gb_problem_watch, GB, PROBLEM_WATCH, GObject)

/* It starts when it is first asked for, and belongs to the document. */
GbProblemWatch *gb_problem_watch_get (GbDocument *document);

/* Of GbProblem, which may name records that have since gone. NULL until the first are found. */
const GArray *gb_problem_watch_get_problems (GbProblemWatch *self);
