/* The limits on groups and on steps. A board past one of them neither opens nor is saved. */
#pragma once

#include "model/board.h"
#include "model/names.h"
#include "model/step.h"

/* Whether the gizmo is one of the groups around itself. */
gboolean gb_nesting_is_cycle (const GbGizmo *gizmo, const GbNames *names);

/* Fails if the gizmo, with the groups around it, makes more than GB_MAX_NESTING groups. A cycle
 * does. */
gboolean gb_nesting_check_groups (const GbGizmo *gizmo, const GbNames *names, GError **error);

/* Whether a list may have the step at that index. */
gboolean gb_nesting_check_step (const GbStep *step, guint index, GError **error);
gboolean gb_nesting_check_steps (const GbSteps *steps, GError **error);

/* All of the above, for every group and list. */
gboolean gb_nesting_check_board (const GbBoard *board, GError **error);
