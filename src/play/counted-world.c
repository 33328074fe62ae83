#include "play/counted-world.h"

/* More than any kind has. */
#define EVENTS_PER_GIZMO 64

GbCountedWorld *
gb_counted_world_new (GbWorld *start)
{
  GbCountedWorld *self = g_new (GbCountedWorld, 1);

  *self = (GbCountedWorld){ start, g_hash_table_new (NULL, NULL),
                            g_array_new (FALSE, TRUE, sizeof (guint)) };
  return self;
}

GbCountedWorld *
gb_counted_world_copy (const GbCountedWorld *self)
{
  GbCountedWorld *copy = g_new (GbCountedWorld, 1);

  *copy = (GbCountedWorld){ gb_world_copy (self->world), g_hash_table_ref (self->places),
                            g_array_copy (self->counts) };
  return copy;
}

void
gb_counted_world_free (GbCountedWorld *self)
{
  gb_world_free (self->world);
  g_hash_table_unref (self->places);
  g_array_unref (self->counts);
  g_free (self);
}

gsize
gb_counted_world_get_size (const GbCountedWorld *self)
{
  return gb_world_get_size (self->world) + self->counts->len * sizeof (guint);
}

static gpointer
get_key (GbSource source)
{
  return GUINT_TO_POINTER (source.gizmo * EVENTS_PER_GIZMO + source.event);
}

/* From 1, or 0 for what has happened in no copy. */
static guint
find_place (const GbCountedWorld *self, GbSource source)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, get_key (source)));
}

static void
count (GbCountedWorld *self, GbSource source)
{
  guint place = find_place (self, source);

  if (place == 0) {
    place = g_hash_table_size (self->places) + 1;
    g_hash_table_insert (self->places, get_key (source), GUINT_TO_POINTER (place));
  }
  if (place > self->counts->len)
    g_array_set_size (self->counts, place);
  g_array_index (self->counts, guint, place - 1)++;
}

void
gb_counted_world_note_tick (GbCountedWorld *self)
{
  guint n_events = 0;
  const GbEvent *events = gb_world_get_events (self->world, &n_events);

  for (guint i = 0; i < n_events; i++)
    if (!events[i].is_echo && gb_source_is_counted (events[i].source))
      count (self, events[i].source);
}

guint
gb_counted_world_get_times (const GbCountedWorld *self, GbSource source)
{
  guint place = gb_source_is_counted (source) ? find_place (self, source) : 0;

  return place > 0 && place <= self->counts->len ? g_array_index (self->counts, guint, place - 1)
                                                 : 0;
}
