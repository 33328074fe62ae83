/* A clock for games that moves only when a test moves it. */
#pragma once

#include "play/game.h"

static gint64 fake_time;

static inline gint64
get_fake_time (void)
{
  return fake_time;
}

static inline void
pass_time (GbGame *game, double seconds)
{
  for (gint64 end = fake_time + (gint64) (seconds * G_USEC_PER_SEC); fake_time < end;) {
    fake_time = MIN (fake_time + 10000, end);
    gb_game_catch_up (game);
  }
}

static inline guint64
get_ticks (GbGame *game)
{
  return gb_world_get_ticks (gb_game_get_world (game));
}

static inline GbGame *
new_game (const GbBoard *board)
{
  return gb_game_new_for_world (gb_world_new (board), get_fake_time);
}

static inline GbGame *
new_game_with_history (const GbBoard *board)
{
  GbGame *game = new_game (board);

  gb_game_keep_history (game);
  return game;
}
