#include "model/places.h"

#include "geometry/cells.h"
#include "model/limits.h"

/* A gizmo is filed once, by its top-left corner, in the finest grid whose cells are as large as it
 * is. A search therefore looks one cell further up and to the left in each grid. */
#define N_GRIDS 5
#define FINEST_CELL 4
#define COARSENING 4

typedef struct {
  GbBox bounds;
  const GbGizmo *gizmo;
} Entry;

typedef struct {
  double cell_size;
  int side; /* in cells */
  GArray **cells;
} Grid;

struct GbPlaces {
  Grid grids[N_GRIDS];
};

static GArray **
get_cell (const GbPlaces *places, GbBox bounds)
{
  GbVec size = gb_box_size (bounds);
  const Grid *grid = places->grids;
  GbCells cells;

  while (grid->side > 1 && MAX (size.x, size.y) > grid->cell_size)
    grid++;
  cells = gb_cells_of (bounds, 1 / grid->cell_size, grid->side, grid->side);
  return &grid->cells[cells.top * grid->side + cells.left];
}

static const GbGizmo *
as_placed_gizmo (const GbRecord *record)
{
  return record != NULL && record->id != GB_ID_OUTER_WALLS ? gb_record_as_gizmo (record) : NULL;
}

static void
add_record (GbPlaces *places, const GbRecord *record)
{
  Entry entry = { .gizmo = as_placed_gizmo (record) };
  GArray **cell;

  if (entry.gizmo == NULL)
    return;
  entry.bounds = gb_gizmo_get_bounds (entry.gizmo);
  cell = get_cell (places, entry.bounds);
  if (*cell == NULL)
    *cell = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_append_val (*cell, entry);
}

static void
remove_record (GbPlaces *places, const GbRecord *record)
{
  const GbGizmo *gizmo = as_placed_gizmo (record);
  GArray *cell;
  guint index = 0;

  if (gizmo == NULL)
    return;
  cell = *get_cell (places, gb_gizmo_get_bounds (gizmo));
  while (g_array_index (cell, Entry, index).gizmo->record.id != record->id)
    index++;
  g_array_remove_index_fast (cell, index);
}

GbPlaces *
gb_places_new (const GbBoard *board)
{
  GbPlaces *places = g_new (GbPlaces, 1);
  double cell_size = FINEST_CELL;

  for (Grid *grid = places->grids; grid < places->grids + N_GRIDS; grid++) {
    grid->cell_size = cell_size;
    grid->side = (int) ceil (GB_MAX_BOARD_SIDE / cell_size);
    grid->cells = g_new0 (GArray *, (gsize) grid->side * (gsize) grid->side);
    cell_size *= COARSENING;
  }
  g_assert (places->grids[N_GRIDS - 1].side == 1);

  GB_BOARD_FOR_EACH (record, board)
    add_record (places, record);
  return places;
}

void
gb_places_free (GbPlaces *places)
{
  for (Grid *grid = places->grids; grid < places->grids + N_GRIDS; grid++) {
    for (int i = 0; i < grid->side * grid->side; i++)
      g_clear_pointer (&grid->cells[i], g_array_unref);
    g_free (grid->cells);
  }
  g_free (places);
}

void
gb_places_apply (GbPlaces *places, const GbChange *change)
{
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    remove_record (places, gb_change_get_edit (change, i)->before);
    add_record (places, gb_change_get_edit (change, i)->after);
  }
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
    GbCells cells = gb_cells_of (box, 1 / grid->cell_size, grid->side, grid->side);

    for (int y = MAX (cells.top - 1, 0); found == NULL && y <= cells.bottom; y++)
      for (int x = MAX (cells.left - 1, 0); found == NULL && x <= cells.right; x++)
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
