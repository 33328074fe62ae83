/* A world, and how often each gizmo's events have happened in it. The counts go wherever a copy of
 * the world goes, so they are right after any seek, however little of the run a log still holds. */
#pragma once

#include "sim/world.h"

typedef struct {
  GbWorld *world;
  GHashTable *places; /* in the counts, by source; it only grows, so all copies share it */
  GArray *counts;     /* of guint */
} GbCountedWorld;

/* Takes a world that has not run. It and its copies belong to one thread. */
GbCountedWorld *gb_counted_world_new (GbWorld *start);
GbCountedWorld *gb_counted_world_copy (const GbCountedWorld *self);
void gb_counted_world_free (GbCountedWorld *self);

/* Of a copy, in bytes. */
gsize gb_counted_world_get_size (const GbCountedWorld *self);

/* Call it once after each tick. */
void gb_counted_world_note_tick (GbCountedWorld *self);

guint gb_counted_world_get_times (const GbCountedWorld *self, GbSource source);

/* Only a gizmo's events are counted, which keys and the steps of lists are not. */
static inline gboolean
gb_source_is_counted (GbSource source)
{
  return !gb_source_is_key (source) && source.event != GB_EVENT_STEP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbCountedWorld, gb_counted_world_free)
