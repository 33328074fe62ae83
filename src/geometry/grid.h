/* A fixed index of edges. Each cell lists every edge within some reach of it, so that one cell
 * usually answers for a small ball and its whole path. */
#pragma once

#include "geometry/cells.h"
#include "geometry/edge.h"

typedef struct {
  double cell_size, cells_per_unit;
  double reach;
  int columns, rows;
  guint32 *starts; /* cell n lists entries[starts[n]] up to entries[starts[n + 1]] */
  guint32 *entries;
} GbGrid;

typedef struct GbGridBuilder GbGridBuilder;

/* Covers the area from (0, 0) to the size. Smaller cells and a longer reach make for quicker and
 * rarer searches, at the cost of memory; the cells are made larger if that would be excessive. */
GbGridBuilder *gb_grid_builder_new (GbVec size, double cell_size, double reach);
void gb_grid_builder_add_edge (GbGridBuilder *builder, guint32 entry, const GbEdge *edge);
void gb_grid_builder_add_box (GbGridBuilder *builder, guint32 entry, GbBox box);

/* Frees the builder. */
GbGrid gb_grid_builder_finish (GbGridBuilder *builder);
void gb_grid_clear (GbGrid *grid);

/* The cells that between them list every edge within the radius of the centre. */
static inline GbCells
gb_grid_cover (const GbGrid *grid, GbVec centre, double radius)
{
  return gb_cells_of (gb_box_around (centre, gb_max (radius - grid->reach, 0)),
                      grid->cells_per_unit, grid->columns, grid->rows);
}

static inline GbBox
gb_grid_get_box (const GbGrid *grid, GbCells cells)
{
  return (GbBox){ gb_vec_scale (gb_vec (cells.left, cells.top), grid->cell_size),
                  gb_vec_scale (gb_vec (cells.right + 1, cells.bottom + 1), grid->cell_size) };
}

/* How far from a point among the cells their lists are complete. */
static inline double
gb_grid_get_sight (const GbGrid *grid, GbCells cells, GbVec point)
{
  GbBox box = gb_grid_get_box (grid, cells);

  return gb_min (gb_min (point.x - box.min.x, box.max.x - point.x),
                 gb_min (point.y - box.min.y, box.max.y - point.y))
         + grid->reach;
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
