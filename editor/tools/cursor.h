/* Works the toolbox from the keyboard, with a cursor that stands in for the pointer. A direction is
 * that of an arrow key, such as (-1, 0). */
#pragma once

#include "tools/toolbox.h"

/* Pulls the handle that has the focus, or else moves the selection, or else the cursor. */
void gb_cursor_arrow (GbToolbox *self, const GbView *view, GbVec direction);

/* Right and down make the selected gizmo a step larger, and left and up smaller. */
void gb_cursor_resize (GbToolbox *self, GbVec direction);

/* Both go to another gizmo, which the select tool selects: the nearest that way, or the next (1) or
 * previous (-1) in the order that gizmos and wires were made. */
void gb_cursor_jump (GbToolbox *self, const GbView *view, GbVec direction, gboolean extend);
void gb_cursor_cycle (GbToolbox *self, const GbView *view, int way);

/* Gives the focus to the next (1) or previous (-1) handle of the selected gizmo. */
void gb_cursor_cycle_handles (GbToolbox *self, const GbView *view, int way);

/* What Enter does, which is mostly to click. */
void gb_cursor_activate (GbToolbox *self, const GbView *view);
