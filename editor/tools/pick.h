/* What the pointer is on. Each gives GB_ID_NONE for nothing. */
#pragma once

#include "edit/document.h"
#include "sim/world.h"
#include "tools/pointer.h"

/* The frame of the board stands for the outer walls. */
GbId gb_pick_gizmo (GbDocument *document, const GbPointer *pointer);

/* A wire wins over a near miss, but not over a gizmo that is hit. */
GbId gb_pick_gizmo_or_wire (GbDocument *document, const GbPointer *pointer);

/* The same for a run of the document's board, in which the balls have moved on. */
GbId gb_pick_in_run (GbDocument *document, const GbWorld *world, const GbPointer *pointer);

/* Adds the gizmos that the box touches, of those in play during the level, or of all for 0. */
void gb_pick_in_box (GbDocument *document, GbBox box, int level, GbIdSet *ids);
