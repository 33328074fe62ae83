/* What importing, exporting and editing all need to know about wires. */
#pragma once

#include "model/board.h"

/* Whether the gizmos that the wire joins are on the board. */
static inline gboolean
gb_board_has_ends (const GbBoard *board, const GbWire *wire)
{
  return gb_board_get (board, wire->target) != NULL
         && (gb_source_is_key (wire->source) || gb_board_get (board, wire->source.gizmo) != NULL);
}

/* A set that owns its wires, and finds one by what it joins. */
static inline GHashTable *
gb_wire_set_new (void)
{
  return g_hash_table_new_full ((GHashFunc) gb_wire_hash, (GEqualFunc) gb_wire_equal,
                                (GDestroyNotify) gb_wire_unref, NULL);
}
