#include "edit/id-set.h"

#define BLOCK_LENGTH 64

/* Ids come in runs, so a set keeps a word of bits for each block of ids that it has any of. */
typedef struct {
  guint32 number;
  guint64 bits; /* never 0 */
} Block;

struct GbIdSet {
  Block *blocks; /* in rising order */
  guint n_blocks, capacity;
  guint count;
};

const GbIdSet gb_id_set_empty = { 0 };

static guint64
get_bit (GbId id)
{
  return (guint64) 1 << id % BLOCK_LENGTH;
}

/* The index of the id's block, or of where that would go. */
static guint
find_block (const GbIdSet *set, GbId id)
{
  guint32 number = id / BLOCK_LENGTH;
  guint low = 0, high = set->n_blocks;

  if (high == 0 || set->blocks[0].number >= number)
    return 0;

  /* It is no further in than if there were no gaps, and in a large set there seldom are. */
  high = MIN (high, number - set->blocks[0].number);
  if (set->blocks[high - 1].number < number)
    return high;
  while (low < high) {
    guint middle = (low + high) / 2;

    if (set->blocks[middle].number < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean
is_block_of (const GbIdSet *set, guint index, GbId id)
{
  return index < set->n_blocks && set->blocks[index].number == id / BLOCK_LENGTH;
}

GbIdSet *
gb_id_set_new (void)
{
  return g_new0 (GbIdSet, 1);
}

GbIdSet *
gb_id_set_new_single (GbId id)
{
  GbIdSet *set = gb_id_set_new ();

  if (id != GB_ID_NONE)
    gb_id_set_add (set, id);
  return set;
}

GbIdSet *
gb_id_set_copy (const GbIdSet *set)
{
  GbIdSet *copy = g_memdup2 (set, sizeof *set);

  copy->blocks = g_memdup2 (set->blocks, set->n_blocks * sizeof (Block));
  copy->capacity = set->n_blocks;
  return copy;
}

void
gb_id_set_free (GbIdSet *set)
{
  g_free (set->blocks);
  g_free (set);
}

void
gb_id_set_add (GbIdSet *set, GbId id)
{
  guint index = find_block (set, id);

  if (!is_block_of (set, index, id)) {
    if (set->n_blocks == set->capacity) {
      set->capacity = 2 * set->capacity + 1;
      set->blocks = g_renew (Block, set->blocks, set->capacity);
    }
    memmove (set->blocks + index + 1, set->blocks + index,
             (set->n_blocks++ - index) * sizeof (Block));
    set->blocks[index] = (Block){ id / BLOCK_LENGTH };
  }
  set->count += (set->blocks[index].bits & get_bit (id)) == 0;
  set->blocks[index].bits |= get_bit (id);
}

void
gb_id_set_add_all (GbIdSet *set, const GbIdSet *others)
{
  GB_ID_SET_FOR_EACH (id, others)
    gb_id_set_add (set, id);
}

gboolean
gb_id_set_remove (GbIdSet *set, GbId id)
{
  guint index = find_block (set, id);

  if (!is_block_of (set, index, id) || (set->blocks[index].bits & get_bit (id)) == 0)
    return FALSE;
  set->count--;
  set->blocks[index].bits &= ~get_bit (id);
  if (set->blocks[index].bits == 0)
    memmove (set->blocks + index, set->blocks + index + 1,
             (--set->n_blocks - index) * sizeof (Block));
  return TRUE;
}

gboolean
gb_id_set_has (const GbIdSet *set, GbId id)
{
  guint index = find_block (set, id);

  return is_block_of (set, index, id) && (set->blocks[index].bits & get_bit (id)) != 0;
}

guint
gb_id_set_count (const GbIdSet *set)
{
  return set->count;
}

gboolean
gb_id_set_equal (const GbIdSet *a, const GbIdSet *b)
{
  if (a->n_blocks != b->n_blocks)
    return FALSE;
  for (guint i = 0; i < a->n_blocks; i++)
    if (a->blocks[i].number != b->blocks[i].number || a->blocks[i].bits != b->blocks[i].bits)
      return FALSE;
  return TRUE;
}

GbId
gb_id_set_get_next (const GbIdSet *set, GbId id)
{
  GbId least = id + 1;

  for (guint index = find_block (set, least); index < set->n_blocks; index++) {
    guint64 bits = set->blocks[index].bits;

    if (is_block_of (set, index, least))
      bits &= ~(get_bit (least) - 1);
    if (bits != 0)
      return set->blocks[index].number * BLOCK_LENGTH + (GbId) __builtin_ctzll (bits);
  }
  return GB_ID_NONE;
}

GbId
gb_id_set_get_single (const GbIdSet *set)
{
  return set->count == 1 ? gb_id_set_get_next (set, GB_ID_NONE) : GB_ID_NONE;
}
