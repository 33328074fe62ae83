#include "sim/zones.h"

#include "geometry/cells.h"

/* A zone is filed once, by its top-left corner, on the finest level whose cells are as large as it
 * is. Cells are hashed into buckets, so memory follows the members and not the board. */
#define CELL_BITS 12
#define CELLS_ACROSS (1 << CELL_BITS)

static const double cell_sizes[GB_ZONE_LEVELS] = { 0.5, 2, 8, 32, 128, 512, 1 << 20 };

void
gb_zones_init (GbZones *zones, guint32 n_movers, guint32 n_balls)
{
  guint32 n_members = n_movers + n_balls;

  *zones = (GbZones){ .n_movers = n_movers };
  GB_ARRAY_SET_CAPACITY (zones->members, n_members);
  while (zones->members.len < n_members)
    GB_ARRAY_PUSH (zones->members) = (GbZone){ .box = GB_BOX_EMPTY, .cell = GB_NO_INDEX };
  GB_ARRAY_SET_CAPACITY (zones->buckets, 4U << g_bit_storage (n_members));
  while (zones->buckets.len < zones->buckets.capacity)
    GB_ARRAY_PUSH (zones->buckets) = GB_NO_INDEX;
}

static guint32
name_cell (int level, int x, int y)
{
  return ((guint32) level << CELL_BITS | (guint32) y) << CELL_BITS | (guint32) x;
}

static guint32
get_level (guint32 cell)
{
  return cell >> (2 * CELL_BITS);
}

/* The cells of a row get neighbouring buckets, and so share cache lines. */
static guint32 *
get_bucket (const GbZones *zones, guint32 cell)
{
  return &zones->buckets.at[((cell >> CELL_BITS) * 40503 + cell) & (zones->buckets.len - 1)];
}

static guint32
get_cell (GbBox box)
{
  GbVec size = gb_box_size (box);
  int level = 0;

  if (size.x < 0)
    return GB_NO_INDEX;
  while (MAX (size.x, size.y) > cell_sizes[level])
    level++;
  return name_cell (level, gb_cell_of (box.min.x, 1 / cell_sizes[level], CELLS_ACROSS),
                    gb_cell_of (box.min.y, 1 / cell_sizes[level], CELLS_ACROSS));
}

static void
refile (GbZones *zones, guint32 member, guint32 cell)
{
  GbZone *zone = &zones->members.at[member];

  if (zone->cell == cell)
    return;
  if (zone->cell != GB_NO_INDEX) {
    guint32 *pointer = get_bucket (zones, zone->cell);

    while (*pointer != member)
      pointer = &zones->members.at[*pointer].next_in_bucket;
    *pointer = zone->next_in_bucket;
    zones->population[get_level (zone->cell)]--;
  }
  zone->cell = cell;
  if (cell != GB_NO_INDEX) {
    zone->next_in_bucket = *get_bucket (zones, cell);
    *get_bucket (zones, cell) = member;
    zones->population[get_level (cell)]++;
  }
}

static inline void
find_in_cell (const GbZones *zones, guint32 cell, GbBox box, GbIndices *found)
{
  for (guint32 member = *get_bucket (zones, cell); member != GB_NO_INDEX;) {
    const GbZone *zone = &zones->members.at[member];

    found->at[found->len] = member;
    found->len += (guint32) ((zone->cell == cell) & gb_box_meets (zone->box, box));
    member = zone->next_in_bucket;
  }
}

static void
find_among_all (const GbZones *zones, GbBox box, GbIndices *found)
{
  found->len = 0;
  GB_ARRAY_FOR_EACH (member, zones->members) {
    found->at[found->len] = member;
    found->len += (guint32) gb_box_meets (zones->members.at[member].box, box);
  }
}

void
gb_zones_find (const GbZones *zones, GbBox box, GbIndices *found)
{
  GB_ARRAY_RESERVE (*found, zones->members.len + 1);
  found->len = 0;

  for (int level = 0; level < GB_ZONE_LEVELS; level++) {
    GbBox corners = { { box.min.x - cell_sizes[level], box.min.y - cell_sizes[level] }, box.max };
    GbCells cells;

    if (zones->population[level] == 0)
      continue;
    cells = gb_cells_of (corners, 1 / cell_sizes[level], CELLS_ACROSS, CELLS_ACROSS);
    if (4 * gb_cells_count (cells) > zones->members.len) {
      find_among_all (zones, box, found);
      return;
    }
    for (int y = cells.top; y <= cells.bottom; y++)
      for (int x = cells.left; x <= cells.right; x++)
        find_in_cell (zones, name_cell (level, x, y), box, found);
  }
}

static void
drop_far_neighbours (GbZones *zones, guint32 member)
{
  GbZone *zone = &zones->members.at[member];

  for (guint32 i = zone->neighbours.len; i > 0; i--) {
    GbLink *link = gb_links_get (&zones->links, zone->neighbours, i - 1);
    GbZone *other = &zones->members.at[link->other];

    if (gb_box_meets (zone->box, other->box))
      continue;
    gb_links_remove (&zones->links, &other->neighbours,
                     gb_links_find (&zones->links, other->neighbours, member));
    gb_links_remove (&zones->links, &zone->neighbours, link);
  }
}

void
gb_zones_move (GbZones *zones, guint32 member, GbBox box)
{
  GbZone *zone = &zones->members.at[member];
  GbBox old_box = zone->box;
  guint32 cell = get_cell (box);

  zones->found.len = 0;
  if (cell != GB_NO_INDEX)
    gb_zones_find (zones, box, &zones->found);
  zone->box = box;
  refile (zones, member, cell);
  drop_far_neighbours (zones, member);

  GB_ARRAY_FOR_EACH (i, zones->found) {
    guint32 newcomer = zones->found.at[i];
    GbZone *other = &zones->members.at[newcomer];

    if (newcomer == member || gb_box_meets (old_box, other->box) || other->layer != zone->layer
        || MAX (member, newcomer) < zones->n_movers)
      continue;
    gb_links_add (&zones->links, &zone->neighbours, (GbLink){ .other = newcomer });
    gb_links_add (&zones->links, &other->neighbours, (GbLink){ .other = member });
  }
}
