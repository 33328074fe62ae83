/* What the pointer is on. Each gives GB_ID_NONE for nothing. */
#pragma once

#include "edit/document.h"
#include "sim/world.h"
#include "tools/pointer.h"

/* Whether it is neither locked nor hidden. Nothing else is ever picked. */
gboolean gb_pick_is_within_reach (GbDocument *document, const GbGizmo *gizmo);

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

/* The gizmo that is nearest to a point in a direction. */
GbId gb_pick_towards (GbDocument *document, GbVec from, GbVec direction);

/* The next (1) or previous (-1) gizmo or wire by id, going round. */
GbId gb_pick_next (GbDocument *document, GbId from, int way, gboolean wires_too);
