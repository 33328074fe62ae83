/* A fixed index of edges. Each cell lists every edge within GB_GRID_REACH of it, so that one cell
 * usually answers for a small ball and its whole path. */
#pragma once

#include "geometry/cells.h"
#include "geometry/edge.h"

#define GB_GRID_CELL 2.0
#define GB_GRID_REACH 0.5

typedef struct {
  int columns, rows;
  guint32 *starts; /* cell n lists entries[starts[n]] up to entries[starts[n + 1]] */
  guint32 *entries;
} GbGrid;

typedef struct GbGridBuilder GbGridBuilder;

/* Covers the area from (0, 0) to the size. */
GbGridBuilder *gb_grid_builder_new (GbVec size);
void gb_grid_builder_add_edge (GbGridBuilder *builder, guint32 entry, const GbEdge *edge);
void gb_grid_builder_add_box (GbGridBuilder *builder, guint32 entry, GbBox box);

/* Frees the builder. */
GbGrid gb_grid_builder_finish (GbGridBuilder *builder);
void gb_grid_clear (GbGrid *grid);

/* The cells that between them list every edge within the radius of the centre. */
static inline GbCells
gb_grid_cover (const GbGrid *grid, GbVec centre, double radius)
{
  return gb_cells_of (gb_box_around (centre, MAX (radius - GB_GRID_REACH, 0.0)), 1 / GB_GRID_CELL,
                      grid->columns, grid->rows);
}

/* How far from a point among the cells their lists are complete. */
static inline double
gb_grid_get_sight (GbCells cells, GbVec point)
{
  double across =
    MIN (point.x - cells.left * GB_GRID_CELL, (cells.right + 1) * GB_GRID_CELL - point.x);
  double down =
    MIN (point.y - cells.top * GB_GRID_CELL, (cells.bottom + 1) * GB_GRID_CELL - point.y);

  return MIN (across, down) + GB_GRID_REACH;
}

typedef struct {
  const guint32 *first, *end;
} GbGridRow;

/* The entries of one row of the cells. An edge may be listed more than once. */
static inline GbGridRow
gb_grid_get_row (const GbGrid *grid, GbCells cells, int row)
{
  const guint32 *starts = grid->starts + (gsize) row * (gsize) grid->columns;

  return (GbGridRow){ grid->entries + starts[cells.left], grid->entries + starts[cells.right + 1] };
}
