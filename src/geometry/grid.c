#include "geometry/grid.h"

typedef struct {
  guint32 cell, entry;
} Listing;

struct GbGridBuilder {
  int columns, rows;
  GArray *listings;
};

GbGridBuilder *
gb_grid_builder_new (GbVec size)
{
  GbGridBuilder *builder = g_new (GbGridBuilder, 1);

  builder->columns = (int) ceil (size.x / GB_GRID_CELL);
  builder->rows = (int) ceil (size.y / GB_GRID_CELL);
  builder->listings = g_array_new (FALSE, FALSE, sizeof (Listing));
  return builder;
}

static GbCells
get_cells (const GbGridBuilder *builder, GbBox box)
{
  return gb_cells_of (box, 1 / GB_GRID_CELL, builder->columns, builder->rows);
}

static void
list_in_cells (GbGridBuilder *builder, guint32 entry, GbCells cells)
{
  for (int y = cells.top; y <= cells.bottom; y++) {
    for (int x = cells.left; x <= cells.right; x++) {
      Listing listing = { (guint32) (y * builder->columns + x), entry };

      g_array_append_val (builder->listings, listing);
    }
  }
}

void
gb_grid_builder_add_box (GbGridBuilder *builder, guint32 entry, GbBox box)
{
  list_in_cells (builder, entry, get_cells (builder, box));
}

/* Halves the block until the halves miss the edge, so a long slanted edge costs its length. */
static void
list_near_edge (GbGridBuilder *builder, guint32 entry, const GbEdge *edge, GbCells cells)
{
  GbBox box = { { cells.left * GB_GRID_CELL, cells.top * GB_GRID_CELL },
                { (cells.right + 1) * GB_GRID_CELL, (cells.bottom + 1) * GB_GRID_CELL } };
  GbCells first = cells, second = cells;

  if (gb_edge_get_distance (edge, gb_box_centre (box))
      > GB_GRID_REACH + gb_vec_length (gb_box_size (box)) / 2)
    return;
  if (gb_cells_count (cells) == 1) {
    list_in_cells (builder, entry, cells);
    return;
  }

  if (cells.right - cells.left > cells.bottom - cells.top) {
    first.right = (cells.left + cells.right) / 2;
    second.left = first.right + 1;
  } else {
    first.bottom = (cells.top + cells.bottom) / 2;
    second.top = first.bottom + 1;
  }
  list_near_edge (builder, entry, edge, first);
  list_near_edge (builder, entry, edge, second);
}

void
gb_grid_builder_add_edge (GbGridBuilder *builder, guint32 entry, const GbEdge *edge)
{
  list_near_edge (builder, entry, edge,
                  get_cells (builder, gb_box_grow (gb_edge_get_bounds (edge), GB_GRID_REACH)));
}

GbGrid
gb_grid_builder_finish (GbGridBuilder *builder)
{
  g_autoptr (GArray) listings = builder->listings;
  gsize n_cells = (gsize) builder->columns * (gsize) builder->rows;
  GbGrid grid = { builder->columns, builder->rows, g_new0 (guint32, n_cells + 1),
                  g_new (guint32, listings->len + 1) };

  for (guint i = 0; i < listings->len; i++)
    grid.starts[g_array_index (listings, Listing, i).cell]++;
  for (gsize cell = 0; cell < n_cells; cell++)
    grid.starts[cell + 1] += grid.starts[cell];
  for (guint i = listings->len; i > 0; i--) {
    const Listing *listing = &g_array_index (listings, Listing, i - 1);

    grid.entries[--grid.starts[listing->cell]] = listing->entry;
  }
  g_free (builder);
  return grid;
}

void
gb_grid_clear (GbGrid *grid)
{
  g_clear_pointer (&grid->starts, g_free);
  g_clear_pointer (&grid->entries, g_free);
}
