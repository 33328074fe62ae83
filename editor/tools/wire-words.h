/* How a wire is put into words. */
#pragma once

#include "model/board.h"

/* All that a gizmo or a key can raise. */
const GbTerm *gb_source_get_events (GbSource source, const GbBoard *board);

const GbTerm *gb_wire_get_action (const GbBoard *board, const GbWire *wire);

/* What a wire does, as in "is hit → score the value (100)". */
char *gb_wire_tell (const GbBoard *board, const GbWire *wire);

/* Its value and its delay if they matter and are not the usual, as in "5 after 0.5 s". Empty
 * otherwise. */
char *gb_wire_describe (const GbBoard *board, const GbWire *wire);
