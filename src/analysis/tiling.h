/* Numbers the square tiles of a board, row by row, for maps that hold something for each. */
#pragma once

#include "model/settings.h"

typedef struct {
  int columns, rows;
  int tiles_per_length;
} GbTiling;

static inline GbTiling
gb_tiling (const GbSettings *settings, int tiles_per_length)
{
  return (GbTiling){ settings->width * tiles_per_length, settings->height * tiles_per_length,
                     tiles_per_length };
}

static inline guint
gb_tiling_count (const GbTiling *tiling)
{
  return (guint) (tiling->columns * tiling->rows);
}

/* The nearest tile, for a point off the board. */
static inline guint
gb_tiling_find (const GbTiling *tiling, GbVec point)
{
  int column = (int) CLAMP (point.x * tiling->tiles_per_length, 0, tiling->columns - 1);
  int row = (int) CLAMP (point.y * tiling->tiles_per_length, 0, tiling->rows - 1);

  return (guint) (row * tiling->columns + column);
}

static inline GbVec
gb_tiling_get_centre (const GbTiling *tiling, guint tile)
{
  int column = (int) tile % tiling->columns, row = (int) tile / tiling->columns;

  return gb_vec_scale (gb_vec (column + 0.5, row + 0.5), 1.0 / tiling->tiles_per_length);
}

/* Goes over the tiles that a box touches. */
#define GB_TILING_FOR_EACH(tile, tiling, box)                                                      \
  for (guint tile = gb_tiling_find (tiling, (box).min); (tile) != G_MAXUINT;                       \
       (tile) = gb_tiling_get_next (tiling, box, tile))

static inline guint
gb_tiling_get_next (const GbTiling *tiling, GbBox box, guint tile)
{
  guint columns = (guint) tiling->columns;
  guint first = gb_tiling_find (tiling, box.min), last = gb_tiling_find (tiling, box.max);

  if (tile == last)
    return G_MAXUINT;
  return tile % columns < last % columns ? tile + 1
                                         : tile - tile % columns + columns + first % columns;
}
