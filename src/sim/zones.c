#include "sim/zones.h"

#include "geometry/cells.h"

/* A zone is filed once, by its top-left corner, on the finest level whose cells are as large as it
 * is. Cells are hashed into buckets, so memory follows the members and not the board. */
#define MAX_CELLS_AT_ONCE 4096
#define CELL_BITS 12
#define CELLS_ACROSS (1 << CELL_BITS)

static double
get_cell_size (const GbZones *zones, int level)
{
  return zones->usual_size * (1 << 2 * level);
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
get_cell (const GbZones *zones, GbBox box)
{
  GbVec size = gb_box_size (box);
  int level = 0;
  GbCells cells;

  if (size.x < 0)
    return GB_NO_INDEX;
  while (level < GB_ZONE_LEVELS - 1 && gb_max (size.x, size.y) > get_cell_size (zones, level))
    level++;
  cells = gb_cells_of (box, 1 / get_cell_size (zones, level), CELLS_ACROSS, CELLS_ACROSS);
  return name_cell (level, cells.left, cells.top);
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

static void
double_buckets (GbZones *zones)
{
  GB_ARRAY_SET_CAPACITY (zones->buckets, MAX (2 * zones->buckets.len, 16));
  for (zones->buckets.len = 0; zones->buckets.len < zones->buckets.capacity;)
    GB_ARRAY_PUSH (zones->buckets) = GB_NO_INDEX;
  memset (zones->population, 0, sizeof zones->population);
  GB_ARRAY_FOR_EACH (member, zones->members) {
    guint32 cell = zones->members.at[member].cell;

    zones->members.at[member].cell = GB_NO_INDEX;
    refile (zones, member, cell);
  }
}

void
gb_zones_add (GbZones *zones)
{
  GB_ARRAY_PUSH (zones->members) = (GbZone){ .box = GB_BOX_EMPTY, .cell = GB_NO_INDEX };
  if (4 * zones->members.len > zones->buckets.len)
    double_buckets (zones);
}

void
gb_zones_init (GbZones *zones, guint32 n_movers, double usual_size)
{
  *zones = (GbZones){ .n_movers = n_movers, .usual_size = usual_size };
  while (zones->members.len < n_movers)
    gb_zones_add (zones);
}

typedef struct {
  guint32 member, cell;
} Chain;

/* Follows the chains of all the cells side by side, so that no branch depends on what one cell
 * holds. A bucket may hold other cells too, whose members must not be found twice. */
static void
find_in_cells (const GbZones *zones, int level, GbCells cells, GbBox box, GbIndices *found)
{
  Chain chains[MAX_CELLS_AT_ONCE];
  guint32 n_chains = 0, n_found = found->len;

  for (int y = cells.top; y <= cells.bottom; y++) {
    for (int x = cells.left; x <= cells.right; x++) {
      Chain chain = { *get_bucket (zones, name_cell (level, x, y)), name_cell (level, x, y) };

      chains[n_chains] = chain;
      n_chains += chain.member != GB_NO_INDEX;
    }
  }
  while (n_chains > 0) {
    guint32 n_left = 0;

    for (guint32 i = 0; i < n_chains; i++) {
      Chain chain = chains[i];
      /* NOLINTNEXTLINE(clang-analyzer-core.*): it cannot count by adding truths. */
      const GbZone *zone = &zones->members.at[chain.member];

      found->at[n_found] = chain.member;
      n_found += (guint32) ((zone->cell == chain.cell) & gb_box_meets (zone->box, box));
      chains[n_left] = (Chain){ zone->next_in_bucket, chain.cell };
      n_left += zone->next_in_bucket != GB_NO_INDEX;
    }
    n_chains = n_left;
  }
  found->len = n_found;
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
    double size = get_cell_size (zones, level);
    GbCells cells;

    if (zones->population[level] == 0)
      continue;
    cells = gb_cells_of ((GbBox){ { box.min.x - size, box.min.y - size }, box.max }, 1 / size,
                         CELLS_ACROSS, CELLS_ACROSS);
    if (gb_cells_count (cells) > MIN (zones->members.len / 2, MAX_CELLS_AT_ONCE)) {
      find_among_all (zones, box, found);
      return;
    }
    find_in_cells (zones, level, cells, box, found);
  }
}

static GbLink *
get_link (const GbZones *zones, guint32 member, guint32 other)
{
  return gb_links_find (&zones->links, zones->members.at[member].neighbours, other);
}

static void
put_pair (GbZones *zones, guint32 index, GbPair pair)
{
  zones->pairs.at[index] = pair;
  get_link (zones, pair.first, pair.second)->pair = index;
  get_link (zones, pair.second, pair.first)->pair = index;
}

static void
swap_pairs (GbZones *zones, guint32 a, guint32 b)
{
  GbPair pair = zones->pairs.at[a];

  if (a == b)
    return;
  put_pair (zones, a, zones->pairs.at[b]);
  put_pair (zones, b, pair);
}

static void
sort_pair (GbZones *zones, guint32 index)
{
  const GbPair *pair = &zones->pairs.at[index];
  gboolean lively = zones->members.at[pair->first].lively || zones->members.at[pair->second].lively;

  if (lively && index >= zones->n_lively_pairs)
    swap_pairs (zones, index, zones->n_lively_pairs++);
  else if (!lively && index < zones->n_lively_pairs)
    swap_pairs (zones, index, --zones->n_lively_pairs);
}

void
gb_zones_set_lively (GbZones *zones, guint32 member, gboolean lively)
{
  GbZone *zone = &zones->members.at[member];

  zone->lively = (guint8) lively;
  for (guint32 i = 0; i < zone->neighbours.len; i++)
    sort_pair (zones, gb_links_get (&zones->links, zone->neighbours, i)->pair);
}

static void
add_pair (GbZones *zones, guint32 a, guint32 b)
{
  guint32 index = zones->pairs.len;

  GB_ARRAY_PUSH (zones->pairs) = (GbPair){ MIN (a, b), MAX (a, b) };
  gb_links_add (&zones->links, &zones->members.at[a].neighbours, (GbLink){ b, .pair = index });
  gb_links_add (&zones->links, &zones->members.at[b].neighbours, (GbLink){ a, .pair = index });
  sort_pair (zones, index);
}

/* The last lively pair fills the hole, and the last pair of all fills the hole that it leaves. */
static void
remove_pair (GbZones *zones, guint32 member, GbLink *link)
{
  guint32 hole = link->pair, other = link->other;

  gb_links_remove (&zones->links, &zones->members.at[other].neighbours,
                   get_link (zones, other, member));
  gb_links_remove (&zones->links, &zones->members.at[member].neighbours, link);
  if (hole < zones->n_lively_pairs && hole < --zones->n_lively_pairs) {
    put_pair (zones, hole, zones->pairs.at[zones->n_lively_pairs]);
    hole = zones->n_lively_pairs;
  }
  if (hole < --zones->pairs.len)
    put_pair (zones, hole, zones->pairs.at[zones->pairs.len]);
}

void
gb_zones_move (GbZones *zones, guint32 member, GbBox box)
{
  GbZone *zone = &zones->members.at[member];
  GbBox old_box = zone->box;
  guint32 cell = get_cell (zones, box);

  zone->box = GB_BOX_EMPTY;
  zones->found.len = 0;
  if (cell != GB_NO_INDEX && !gb_box_covers (old_box, box))
    gb_zones_find (zones, box, &zones->found);
  zone->box = box;
  refile (zones, member, cell);

  for (guint32 i = zone->neighbours.len; i > 0; i--) {
    GbLink *link = gb_links_get (&zones->links, zone->neighbours, i - 1);

    if (!gb_box_meets (box, zones->members.at[link->other].box))
      remove_pair (zones, member, link);
  }
  GB_ARRAY_FOR_EACH (i, zones->found) {
    guint32 newcomer = zones->found.at[i];
    const GbZone *other = &zones->members.at[newcomer];

    if (!gb_box_meets (old_box, other->box) && other->layer == zone->layer
        && MAX (member, newcomer) >= zones->n_movers)
      add_pair (zones, member, newcomer);
  }
}
