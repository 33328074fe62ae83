/* The line that a table is symmetrical about. */
#pragma once

#include "edit/id-set.h"
#include "model/board.h"

/* The x between the lowest pair of flippers, or else halfway across what a launch lane leaves of
 * the board. */
double gb_board_find_table_middle (const GbBoard *board);

/* That, unless an image of these gizmos would be off the board, as for one that is over the lane.
 * It is then the middle of the board. */
double gb_board_find_mirror_line (const GbBoard *board, const GbIdSet *ids);
