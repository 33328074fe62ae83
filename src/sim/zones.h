/* The broad phase for things that move. Each member has a zone, a box roomy enough to hold it for
 * many ticks, and a list of the members whose zones meet its own. The lists change only when a
 * member leaves its zone, so a tick searches nothing for a ball that stays inside.
 *
 * Moving gizmos are the first members and balls the rest. */
#pragma once

#include "geometry/box.h"
#include "sim/links.h"

#define GB_ZONE_LEVELS 7

typedef struct {
  GbBox box; /* empty while the member is out of play */
  GbLinks neighbours;
  guint32 cell;
  guint32 next_in_bucket;
  int layer;
} GbZone;

typedef struct {
  GB_ARRAY (GbZone) members;
  GbLinkPool links;
  GbIndices buckets;
  GbIndices found; /* scratch */
  guint32 n_movers;
  guint32 population[GB_ZONE_LEVELS];
} GbZones;

/* All members start out of play. */
void gb_zones_init (GbZones *zones, guint32 n_movers, guint32 n_balls);

/* GB_BOX_EMPTY takes the member out of play. Links that still hold are kept as they are. */
void gb_zones_move (GbZones *zones, guint32 member, GbBox box);

/* Replaces the contents of found with the members whose zones meet the box, on any layer. */
void gb_zones_find (const GbZones *zones, GbBox box, GbIndices *found);
