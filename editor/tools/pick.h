/* What the pointer is on. Each gives GB_ID_NONE for nothing. */
#pragma once

#include "edit/document.h"
#include "sim/world.h"
#include "tools/pointer.h"

/* The frame of the board stands for the outer walls. */
GbId gb_pick_gizmo (GbDocument *document, const GbPointer *pointer);

/* Whether it is something wide that others stand on, such as a picture or a field, and is not
 * selected. A drag that starts on it is a rubber band. */
gboolean gb_pick_is_ground (GbDocument *document, GbId id);

/* A wire wins over a near miss and over the ground, but not over any other gizmo that is hit. */
GbId gb_pick_gizmo_or_wire (GbDocument *document, const GbPointer *pointer);

/* The same for a run of the document's board, in which the balls have moved on. */
GbId gb_pick_in_run (GbDocument *document, const GbWorld *world, const GbPointer *pointer);

/* Adds the gizmos that the box touches, of those in play during the level, or of all for 0. */
void gb_pick_in_box (GbDocument *document, GbBox box, int level, GbIdSet *ids);
