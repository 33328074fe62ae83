#include "geometry/grid.h"

/* What an ordinary board needs is well within these. */
#define FREE_LISTINGS 2000000
#define LISTINGS_PER_ADDITION 20

typedef struct {
  guint32 cell, entry;
} Listing;

struct GbGridBuilder {
  GbGrid grid;
  GArray *listings; /* each entry's together */
  gsize n_allowed;
};

GbGridBuilder *
gb_grid_builder_new (GbVec size, double cell_size, double reach)
{
  GbGridBuilder *builder = g_new (GbGridBuilder, 1);

  builder->grid = (GbGrid){ cell_size, 1 / cell_size, reach, (int) ceil (size.x / cell_size),
                            (int) ceil (size.y / cell_size) };
  builder->listings = g_array_new (FALSE, FALSE, sizeof (Listing));
  builder->n_allowed = FREE_LISTINGS;
  return builder;
}

static GbCells
get_cells (const GbGridBuilder *builder, GbBox box)
{
  const GbGrid *grid = &builder->grid;

  /* What lies at just the reach is of no use to anyone, and on a regular board there is much. */
  return gb_cells_of (gb_box_grow (box, grid->reach - 1e-9), grid->cells_per_unit, grid->columns,
                      grid->rows);
}

static void
list_in_cells (GbGridBuilder *builder, guint32 entry, GbCells cells)
{
  for (int y = cells.top; y <= cells.bottom; y++) {
    for (int x = cells.left; x <= cells.right; x++) {
      Listing listing = { (guint32) (y * builder->grid.columns + x), entry };

      g_array_append_val (builder->listings, listing);
    }
  }
}

/* Joins the cells by fours. What was within reach of any of the four is within reach of the new. */
static void
coarsen (GbGridBuilder *builder)
{
  GbGrid fine = builder->grid;
  GbGrid coarse = { fine.cell_size * 2, fine.cells_per_unit / 2, fine.reach, (fine.columns + 1) / 2,
                    (fine.rows + 1) / 2 };
  Listing *listings = (Listing *) builder->listings->data;
  g_autofree guint32 *after_latest = g_new0 (guint32, (gsize) coarse.columns * (gsize) coarse.rows);
  guint n_kept = 0;

  for (guint i = 0; i < builder->listings->len; i++) {
    int x = (int) listings[i].cell % fine.columns, y = (int) listings[i].cell / fine.columns;
    Listing listing = { (guint32) (y / 2 * coarse.columns + x / 2), listings[i].entry };

    if (after_latest[listing.cell] != listing.entry + 1)
      listings[n_kept++] = listing;
    after_latest[listing.cell] = listing.entry + 1;
  }
  g_array_set_size (builder->listings, n_kept);
  builder->grid = coarse;
}

/* Many huge gizmos would each be in most of the cells, so the cells grow until the lists are in
 * proportion to the board. A single cell always is. */
static void
make_room (GbGridBuilder *builder)
{
  while (builder->listings->len > builder->n_allowed)
    coarsen (builder);
  builder->n_allowed += LISTINGS_PER_ADDITION;
}

void
gb_grid_builder_add_box (GbGridBuilder *builder, guint32 entry, GbBox box)
{
  make_room (builder);
  list_in_cells (builder, entry, get_cells (builder, box));
}

/* Halves the block until the halves miss the edge, so a long slanted edge costs its length. */
static void
list_near_edge (GbGridBuilder *builder, guint32 entry, const GbEdge *edge, GbCells cells)
{
  GbBox box = gb_grid_get_box (&builder->grid, cells);
  GbCells first = cells, second = cells;

  if (gb_edge_get_distance (edge, gb_box_centre (box))
      > builder->grid.reach + gb_vec_length (gb_box_size (box)) / 2)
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
  make_room (builder);
  list_near_edge (builder, entry, edge, get_cells (builder, gb_edge_get_bounds (edge)));
}

GbGrid
gb_grid_builder_finish (GbGridBuilder *builder)
{
  g_autoptr (GArray) listings = builder->listings;
  GbGrid grid = builder->grid;
  gsize n_cells = (gsize) grid.columns * (gsize) grid.rows;

  grid.starts = g_new0 (guint32, n_cells + 1);
  grid.entries = g_new (guint32, listings->len + 1);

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
