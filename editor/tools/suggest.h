/* What a user most likely means by a wire from one gizmo to another. */
#pragma once

#include "edit/index.h"

/* The action is the first of these that the board does not have yet: the one that the source's kind
 * is meant for; what the newest wire from a gizmo of that kind does to the target; and the target's
 * actions in order. Numbered inputs and outlets are taken in turn. The wire has no id. */
GbWire *gb_suggest_wire (const GbIndex *index, GbId source, GbId target);
