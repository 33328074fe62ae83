/* The block of square cells that a box covers, for the spatial indexes. */
#pragma once

#include "geometry/box.h"

typedef struct {
  int left, top, right, bottom; /* all included */
} GbCells;

/* Whatever lies beyond the first or last cell counts as in it. */
static inline int
gb_cell_of (double coordinate, double cells_per_unit, int n_cells)
{
  return (int) gb_min (gb_max (coordinate * cells_per_unit, 0), n_cells - 1);
}

static inline GbCells
gb_cells_of (GbBox box, double cells_per_unit, int columns, int rows)
{
  return (GbCells){
    gb_cell_of (box.min.x, cells_per_unit, columns),
    gb_cell_of (box.min.y, cells_per_unit, rows),
    gb_cell_of (box.max.x, cells_per_unit, columns),
    gb_cell_of (box.max.y, cells_per_unit, rows),
  };
}

static inline gint64
gb_cells_count (GbCells cells)
{
  return (gint64) (cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
}
