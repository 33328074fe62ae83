/* Moving gizmos in steps: whole cells, or quarters for balls. */
#pragma once

#include "edit/document.h"

/* The coarsest step that any of the gizmos needs, in L. */
double gb_snap_get_step (const GPtrArray *gizmos);

/* The nearest offset that is a whole number of steps and keeps the gizmos on the board. */
GbVec gb_snap_offset (const GPtrArray *gizmos, GbVec offset, const GbSettings *settings);

/* Moved copies. */
GPtrArray *gb_snap_shift (const GPtrArray *gizmos, GbVec offset);

/* The change that puts the gizmos in the place of those with their ids. */
GbChange *gb_snap_plan_move (GbDocument *document, const GPtrArray *shifted);
