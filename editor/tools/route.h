/* Where wires run on the canvas. A route is an arc, so that opposite wires do not coincide. */
#pragma once

#include "edit/document.h"
#include "render/view.h"

/* The point of a gizmo that wires attach to. For the outer walls it is the one nearest to toward.
 */
GbVec gb_route_get_anchor (const GbBoard *board, GbId gizmo, GbVec toward);

GbShape gb_route_between (const GbBoard *board, GbId source, GbId target);
GbShape gb_route_to_point (const GbBoard *board, GbId source, GbVec point);

/* Halfway along one. */
GbVec gb_route_get_middle (const GbShape *route);

/* The middle of a gizmo or of a wire. A key's wire is at its target, and a record with no place,
 * such as a check, is in the middle of the board. */
GbVec gb_route_locate (const GbBoard *board, GbId id);

typedef enum {
  GB_PROMINENCE_STUB,  /* in a crowd, where only its start shows, and it cannot be picked */
  GB_PROMINENCE_FADED, /* others are being attended to */
  GB_PROMINENCE_PLAIN,
  GB_PROMINENCE_INCOMING, /* to a gizmo that is selected or under the pointer */
  GB_PROMINENCE_OUTGOING,
  GB_PROMINENCE_CHOSEN, /* is itself selected or under the pointer */
} GbProminence;

typedef struct {
  const GbWire *wire;
  GbProminence prominence;
  GbShape shape; /* has no vertices for a key's wire */
} GbRoute;

/* The wires on show, as an array of GbRoute with the most prominent last. They are those of the
 * gizmos in view and of a small selection, up to a number that can be painted in a frame. */
GArray *gb_route_survey (GbDocument *document, const GbView *view, GbId hovered);

/* Whether its ends are far apart on the screen. */
gboolean gb_route_is_long (const GbRoute *route, const GbView *view);
