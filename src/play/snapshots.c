#include "play/snapshots.h"

#include "model/limits.h"

#define PERIOD_TICKS (GB_TICKS_PER_SECOND / 2)

/* Enough for any seek in an hour on a pinball table to feel immediate. */
#define MAX_SNAPSHOTS 512

typedef struct {
  guint64 ticks;
  gsize size;
  GbCountedWorld *counted;
} Snapshot;

struct GbSnapshots {
  GArray *all; /* of Snapshot, in order of time */
  gsize size, max_size;
};

static const Snapshot *
get (const GbSnapshots *snapshots, guint index)
{
  return &g_array_index (snapshots->all, Snapshot, index);
}

static guint
count_until (const GbSnapshots *snapshots, guint64 ticks)
{
  guint count = snapshots->all->len;

  while (count > 0 && get (snapshots, count - 1)->ticks > ticks)
    count--;
  return count;
}

static void
drop (GbSnapshots *snapshots, guint index)
{
  snapshots->size -= get (snapshots, index)->size;
  gb_counted_world_free (get (snapshots, index)->counted);
  g_array_remove_index (snapshots->all, index);
}

/* The gap that would be left without it, over its distance to the power of 3/4. Evening that out
 * keeps the widest gap within a few times the mean, while the nearest stay tiny. */
static double
get_worth (const GbSnapshots *snapshots, guint index, guint64 present)
{
  double gap = (double) (get (snapshots, index + 1)->ticks
                         - (index > 0 ? get (snapshots, index - 1)->ticks : 0));
  double root = sqrt (fabs ((double) get (snapshots, index)->ticks - (double) present) + 1);

  return gap / (root * sqrt (root));
}

/* Never the last, from which the run's end is reached. */
static guint
find_least_worth (const GbSnapshots *snapshots, guint64 present)
{
  double least = G_MAXDOUBLE;
  guint found = 0;

  for (guint i = 0; i + 1 < snapshots->all->len; i++) {
    double worth = get_worth (snapshots, i, present);

    if (worth < least) {
      least = worth;
      found = i;
    }
  }
  return found;
}

GbSnapshots *
gb_snapshots_new (gsize max_bytes)
{
  GbSnapshots *snapshots = g_new (GbSnapshots, 1);

  *snapshots = (GbSnapshots){ g_array_new (FALSE, FALSE, sizeof (Snapshot)), 0, max_bytes };
  return snapshots;
}

void
gb_snapshots_free (GbSnapshots *snapshots)
{
  gb_snapshots_drop_after (snapshots, 0);
  g_array_unref (snapshots->all);
  g_free (snapshots);
}

void
gb_snapshots_note_tick (GbSnapshots *snapshots, const GbCountedWorld *counted)
{
  Snapshot snapshot = { .ticks = gb_world_get_ticks (counted->world) };
  guint index;

  if (snapshot.ticks % PERIOD_TICKS != 0)
    return;
  index = count_until (snapshots, snapshot.ticks);
  if (index > 0 && get (snapshots, index - 1)->ticks == snapshot.ticks)
    return;

  snapshot.size = gb_counted_world_get_size (counted);
  snapshot.counted = gb_counted_world_copy (counted);
  g_array_insert_val (snapshots->all, index, snapshot);
  snapshots->size += snapshot.size;
  while (snapshots->size > snapshots->max_size || snapshots->all->len > MAX_SNAPSHOTS)
    drop (snapshots, find_least_worth (snapshots, snapshot.ticks));
}

const GbCountedWorld *
gb_snapshots_find (const GbSnapshots *snapshots, guint64 ticks)
{
  guint count = count_until (snapshots, ticks);

  return count > 0 ? get (snapshots, count - 1)->counted : NULL;
}

void
gb_snapshots_drop_after (GbSnapshots *snapshots, guint64 ticks)
{
  for (guint count = count_until (snapshots, ticks); snapshots->all->len > count;)
    drop (snapshots, snapshots->all->len - 1);
}

gsize
gb_snapshots_get_size (const GbSnapshots *snapshots)
{
  return snapshots->size;
}
