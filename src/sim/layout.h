/* The part of a running board that never changes, which all snapshots of a run share. */
#pragma once

#include "geometry/grid.h"
#include "model/board.h"
#include "sim/array.h"

#define GB_CACHE_LINE 64

/* A gizmo. Bodies are sorted by place and name, so a run does not depend on the order of a file. */
typedef struct {
  const GbGizmo *gizmo;
  guint32 first_solid; /* its solids end where the next body's begin, and so do its wires */
  guint32 first_wire;
  guint32 state_offset; /* GB_NO_INDEX if its kind has no state */
  guint32 number;       /* among the balls, or among the movers */
} GbBody;

/* One edge of a body. A mover's edges are relative to its pivot, and are not in the grid. */
typedef struct {
  GbEdge edge;
  guint32 body;
  guint8 layers; /* a bit for each */
  guint8 moves : 1;
  guint8 senses : 1;
  guint8 encloses : 1; /* stands for the inside of a filled outline, all over which it is listed */
} GbSolid;

G_STATIC_ASSERT (sizeof (GbSolid) <= GB_CACHE_LINE);

typedef struct {
  guint32 source; /* a body, or a key */
  guint32 event;
  guint32 target;
  guint32 action;
} GbCompiledWire;

typedef GB_ARRAY (GbCompiledWire) GbCompiledWires;

typedef struct {
  GbBoard *board;
  GB_ARRAY (GbBody) bodies; /* followed by one more, which only marks the ends */
  guint32 *bodies_by_id;
  GB_ARRAY (GbSolid) solids;
  GbGrid grid;
  GbCompiledWires wires, key_wires; /* sorted */
  guint32 n_balls, n_movers, state_size;
} GbLayout;

GbLayout *gb_layout_new (const GbBoard *board);
GbLayout *gb_layout_ref (GbLayout *layout);
void gb_layout_unref (GbLayout *layout);

/* NULL if the id is not a gizmo's. */
const GbBody *gb_layout_find_body (const GbLayout *layout, GbId id);

/* The index of the key's first wire, or of where that would be. */
guint32 gb_layout_seek_key (const GbLayout *layout, GbKey key);
