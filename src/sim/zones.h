/* The broad phase for things that move. Each member has a zone, a box roomy enough to hold it for
 * many ticks, and two members whose zones meet are a pair. Pairs change only when a member leaves
 * its zone, so a tick searches nothing for a ball that stays inside.
 *
 * Moving gizmos are the first members and balls the rest. */
#pragma once

#include "geometry/box.h"
#include "sim/links.h"

#define GB_ZONE_LEVELS 8

typedef struct {
  GbBox box; /* empty while the member is out of play */
  guint32 cell;
  guint32 next_in_bucket;
  GbLinks neighbours;
  guint8 layer;
  guint8 lively;
} GbZone;

typedef struct {
  guint32 first, second; /* first < second */
  GbBearing bearing;
} GbPair;

typedef struct {
  GB_ARRAY (GbZone) members;
  guint32 n_movers;

  GB_ARRAY (GbPair) pairs; /* those with a lively member come first */
  guint32 n_lively_pairs;
  GbLinkPool links;

  double usual_size; /* zones up to this size are the quickest to find */
  GbIndices buckets;
  guint32 population[GB_ZONE_LEVELS];
  GbIndices found; /* scratch */
} GbZones;

/* With the movers as its members. Every member starts out of play. */
void gb_zones_init (GbZones *zones, guint32 n_movers, double usual_size);
void gb_zones_add (GbZones *zones);

/* GB_BOX_EMPTY takes the member out of play. Pairs that still hold keep their bearings, but any
 * pair may change its index. */
void gb_zones_move (GbZones *zones, guint32 member, GbBox box);

/* Making a member lively leaves the pairs that already were where they are. */
void gb_zones_set_lively (GbZones *zones, guint32 member, gboolean lively);

/* Replaces the contents of found with the members whose zones meet the box, on any layer. */
void gb_zones_find (const GbZones *zones, GbBox box, GbIndices *found);
