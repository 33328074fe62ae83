/* Copies of one run's world at many moments, within a budget. They are closest together around the
 * moment that was last noted, where the user is most likely to step back. */
#pragma once

#include "play/counted-world.h"

typedef struct GbSnapshots GbSnapshots;

GbSnapshots *gb_snapshots_new (gsize max_bytes);
void gb_snapshots_free (GbSnapshots *snapshots);

/* Call it after each tick. It keeps a copy now and then. */
void gb_snapshots_note_tick (GbSnapshots *snapshots, const GbCountedWorld *counted);

/* The latest in which no more than so many ticks have run, or NULL. Lent until the next change. */
const GbCountedWorld *gb_snapshots_find (const GbSnapshots *snapshots, guint64 ticks);

void gb_snapshots_drop_after (GbSnapshots *snapshots, guint64 ticks);
gsize gb_snapshots_get_size (const GbSnapshots *snapshots);
