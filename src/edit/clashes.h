/* Whether a change would put a gizmo off the board or onto another. Only new faults count. */
#pragma once

#include "edit/tree.h"

/* The gizmos are those whose place, shape or entrance the change alters, by their ids on the board
 * as it would be. If they go as one, they are not compared with each other. */
gboolean gb_clashes_check (const GbIndex *index, GbTree after, const GbIdSet *gizmos,
                           gboolean go_as_one, GError **error);
