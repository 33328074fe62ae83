/* Where wires run on the canvas. A route is an arc, so that opposite wires do not coincide. */
#pragma once

#include "edit/document.h"
#include "render/view.h"

/* The point of a gizmo that wires attach to. For the outer walls it is the one nearest to toward.
 */
GbVec gb_route_get_anchor (const GbBoard *board, GbId gizmo, GbVec toward);

GbShape gb_route_between (const GbBoard *board, GbId source, GbId target);
GbShape gb_route_to_point (const GbBoard *board, GbId source, GbVec point);

/* The wires on show, which are those of the gizmos in view, listed as by gb_id_set_list(). */
GbId *gb_route_list_wires (GbDocument *document, const GbView *view);

/* Its value and its delay if they are not the usual, as in "5 after 0.5 s". Empty otherwise. */
char *gb_route_describe (const GbWire *wire);
