/* Plays a shipped pinball table by its keys, and by throwing its balls at its features. */
#pragma once

#include "boards/shipped.h"

typedef struct {
  GbWorld *world;
  GHashTable *heard; /* every "Gizmo.event" so far */
} Table;

static inline void
tick (Table *table)
{
  const GbEvent *events;
  guint n_events = 0;

  gb_world_tick (table->world);
  events = gb_world_get_events (table->world, &n_events);
  for (guint i = 0; i < n_events; i++) {
    const GbGizmo *source =
      gb_board_get_gizmo (gb_world_get_board (table->world), events[i].source.gizmo);

    if (source != NULL)
      g_hash_table_add (
        table->heard,
        g_strjoin (".", source->name, gb_world_name_event (table->world, events[i].source), NULL));
  }
}

static inline void
run (Table *table, double seconds)
{
  for (guint64 n = gb_seconds_to_ticks (seconds); n > 0; n--)
    tick (table);
}

static inline void
run_until (Table *table, const char *event)
{
  double deadline = test_get_seconds (table->world) + 30;

  g_hash_table_remove (table->heard, event);
  while (!g_hash_table_contains (table->heard, event)) {
    if (test_get_seconds (table->world) > deadline)
      g_error ("%s did not happen", event);
    tick (table);
  }
}

static inline void
hold_key (Table *table, GbKey key, double seconds)
{
  gb_world_send_key (table->world, key, GB_KEY_DOWN);
  run (table, seconds);
  gb_world_send_key (table->world, key, GB_KEY_UP);
}

/* Takes a ball from wherever it is in play. */
static inline void
throw_ball (Table *table, GbVec from, GbVec velocity)
{
  for (GbBallId ball = 0; ball < gb_world_count_balls (table->world); ball++) {
    GbBallStatus status = gb_world_get_ball (table->world, ball).status;

    if (status == GB_BALL_AWAKE || status == GB_BALL_ASLEEP) {
      gb_world_place_ball (table->world, ball, from, velocity);
      return;
    }
  }
  g_assert_not_reached ();
}

static inline void
assert_shows (const Table *table, const char *text, const char *expected)
{
  g_autofree char *shown = gb_world_expand_text (table->world, text);

  g_assert_cmpstr (shown, ==, expected);
}

static inline void
set_up (Table *table, gconstpointer file_name)
{
  table->world = test_start_shipped_board (file_name);
  table->heard = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  run (table, 1);
}

static inline void
tear_down (Table *table, gconstpointer data)
{
  gb_world_free (table->world);
  g_hash_table_unref (table->heard);
}

static inline void
add_test (const char *board, const char *name, void (*function) (Table *table, gconstpointer data))
{
  g_autofree char *path = g_strjoin ("/", "/boards", board, name, NULL);
  g_autofree char *file_name = g_strconcat (board, ".gb", NULL);

  g_test_add (path, Table, g_intern_string (file_name), set_up, function, tear_down);
}
