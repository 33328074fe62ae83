/* Where a gizmo may be, which follows from its traits. None of this takes the outer walls. */
#pragma once

#include "model/board.h"

/* Things that merely touch must not be refused for a rounding error. */
#define GB_PLACEMENT_TOLERANCE 1e-6

/* The part of a gizmo that has to be on the board. */
GbBox gb_placement_get_footprint (const GbGizmo *gizmo);

gboolean gb_placement_fits (const GbGizmo *gizmo, const GbSettings *settings);

/* Whether the two may not both be where they are, if they are active together. */
gboolean gb_placement_clashes (const GbGizmo *a, const GbGizmo *b);

/* From a point on the board to the gizmo's turned box; negative inside. */
double gb_placement_get_box_distance (const GbGizmo *gizmo, GbVec point);

/* Where to look for a gizmo or a wire. The whole board for anything else. */
GbBox gb_placement_locate (const GbBoard *board, GbId id);

/* Rounds the sum, so that 0.1 + 0.2 is saved as 0.3. */
double gb_add_tidily (double number, double offset);

/* The corner of the board's cell that is nearest to the point. */
GbVec gb_placement_get_cell (GbVec point, const GbSettings *settings);

/* Rounds away the noise of arithmetic. */
double gb_placement_tidy (double number);

/* These change a gizmo that is not yet shared. The second fails for one with no orientation. */
void gb_placement_shift (GbGizmo *gizmo, GbVec offset);
gboolean gb_placement_turn (GbGizmo *gizmo, double degrees);

/* The point that it is turned about. */
GbVec gb_placement_get_centre (const GbGizmo *gizmo);

/* Takes it along with something that moves from one point to another and turns. What has no
 * orientation keeps its way up, like a car on a big wheel, and then it returns FALSE. */
gboolean gb_placement_carry (GbGizmo *gizmo, GbVec from, GbVec to, double degrees);
