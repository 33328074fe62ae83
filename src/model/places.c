#include "model/places.h"

#include "geometry/cells.h"
#include "model/limits.h"

/* A gizmo is filed once, by its top-left corner, in the finest grid whose cells are as large as it
 * is. A search therefore looks a little further up and to the left in each grid. */
#define N_GRIDS 5
#define FINEST_CELL 4
#define COARSENING 4

/* More than the rounding error of a size. */
#define SLACK 1e-6

typedef struct {
  GbBox bounds;
  const GbGizmo *gizmo;
  GbId id;
} Entry;

typedef struct {
  double cell_size;
  int side;       /* in cells */
  GArray **cells; /* NULL until one is used */
  GbVec largest;  /* no gizmo in it is wider or taller */
} Grid;

typedef struct {
  GArray *cell; /* NULL for an id that has no place */
  guint index;
} Address;

struct GbPlaces {
  Grid grids[N_GRIDS];
  GPtrArray *cells;  /* all that have been used */
  GArray *addresses; /* by id */
};

static GArray *
get_cell (GbPlaces *places, GbBox bounds)
{
  GbVec size = gb_box_size (bounds);
  Grid *grid = places->grids;
  GbCells cells;
  GArray **cell;

  while (grid->side > 1 && MAX (size.x, size.y) > grid->cell_size)
    grid++;
  if (grid->cells == NULL)
    grid->cells = g_new0 (GArray *, (gsize) grid->side * (gsize) grid->side);
  grid->largest = gb_vec (gb_max (grid->largest.x, size.x), gb_max (grid->largest.y, size.y));
  cells = gb_cells_of (bounds, 1 / grid->cell_size, grid->side, grid->side);
  cell = &grid->cells[cells.top * grid->side + cells.left];
  if (*cell == NULL) {
    *cell = g_array_new (FALSE, FALSE, sizeof (Entry));
    g_ptr_array_add (places->cells, *cell);
  }
  return *cell;
}

static Address *
get_address (GbPlaces *places, GbId id)
{
  if (id >= places->addresses->len)
    g_array_set_size (places->addresses, id + 1);
  return &g_array_index (places->addresses, Address, id);
}

static void
vacate (GbPlaces *places, Address *address)
{
  GArray *cell = g_steal_pointer (&address->cell);

  if (cell == NULL)
    return;
  get_address (places, g_array_index (cell, Entry, cell->len - 1).id)->index = address->index;
  g_array_remove_index_fast (cell, address->index);
}

void
gb_places_put (GbPlaces *places, GbId id, const GbRecord *record)
{
  Entry entry = { .gizmo = gb_record_as_placed_gizmo (record), .id = id };
  Address *address = get_address (places, id);
  GArray *cell;

  if (entry.gizmo == NULL) {
    vacate (places, address);
    return;
  }
  entry.bounds = gb_gizmo_get_bounds (entry.gizmo);
  cell = get_cell (places, entry.bounds);
  if (cell == address->cell) {
    g_array_index (cell, Entry, address->index) = entry;
    return;
  }
  vacate (places, address);
  *address = (Address){ cell, cell->len };
  g_array_append_val (cell, entry);
}

GbPlaces *
gb_places_new (const GbBoard *board)
{
  GbPlaces *places = g_new0 (GbPlaces, 1);
  double cell_size = FINEST_CELL;

  for (Grid *grid = places->grids; grid < places->grids + N_GRIDS; grid++) {
    grid->cell_size = cell_size;
    grid->side = (int) ceil (GB_MAX_BOARD_SIDE / cell_size);
    cell_size *= COARSENING;
  }
  g_assert (places->grids[N_GRIDS - 1].side == 1);

  places->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  places->addresses = g_array_new (FALSE, TRUE, sizeof (Address));
  if (board != NULL)
    GB_BOARD_FOR_EACH (record, board)
      gb_places_put (places, record->id, record);
  return places;
}

void
gb_places_free (GbPlaces *places)
{
  for (Grid *grid = places->grids; grid < places->grids + N_GRIDS; grid++)
    g_free (grid->cells);
  g_array_unref (places->addresses);
  g_ptr_array_unref (places->cells);
  g_free (places);
}

GbBox
gb_places_get_bounds (const GbPlaces *places, GbId id)
{
  const Address *address =
    id < places->addresses->len ? &g_array_index (places->addresses, Address, id) : NULL;

  return address != NULL && address->cell != NULL
           ? g_array_index (address->cell, Entry, address->index).bounds
           : GB_BOX_EMPTY;
}

static const GbGizmo *
search_cell (const GArray *cell, GbBox box, GbGizmoTest test, gconstpointer data)
{
  for (guint i = 0; cell != NULL && i < cell->len; i++) {
    const Entry *entry = &g_array_index (cell, Entry, i);

    if (gb_box_meets (entry->bounds, box) && test (entry->gizmo, data))
      return entry->gizmo;
  }
  return NULL;
}

const GbGizmo *
gb_places_find_one (const GbPlaces *places, GbBox box, GbGizmoTest test, gconstpointer data)
{
  const GbGizmo *found = NULL;

  for (const Grid *grid = places->grids; found == NULL && grid < places->grids + N_GRIDS; grid++) {
    GbCells cells;

    if (grid->cells == NULL)
      continue;
    cells =
      gb_cells_of ((GbBox){ gb_vec_sub (gb_box_grow (box, SLACK).min, grid->largest), box.max },
                   1 / grid->cell_size, grid->side, grid->side);
    for (int y = cells.top; found == NULL && y <= cells.bottom; y++)
      for (int x = cells.left; found == NULL && x <= cells.right; x++)
        found = search_cell (grid->cells[y * grid->side + x], box, test, data);
  }
  return found;
}

static gboolean
collect (const GbGizmo *gizmo, gconstpointer found)
{
  g_ptr_array_add ((GPtrArray *) found, (gpointer) gizmo);
  return FALSE;
}

GPtrArray *
gb_places_find (const GbPlaces *places, GbBox box)
{
  GPtrArray *found = g_ptr_array_new ();

  gb_places_find_one (places, box, collect, found);
  return found;
}

static int
compare_depth (const GbGizmo *const *a, const GbGizmo *const *b)
{
  return gb_gizmo_compare_depth (*a, *b);
}

GPtrArray *
gb_places_find_by_depth (const GbPlaces *places, GbBox box)
{
  GPtrArray *found = gb_places_find (places, box);

  g_ptr_array_sort (found, (GCompareFunc) compare_depth);
  return found;
}
