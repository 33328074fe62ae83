/* The speeds that the editor offers. */
#pragma once

#include "play/game.h"

static const double gb_speeds[] = { GB_GAME_MIN_SPEED, 0.25, 0.5, 1, 2, 5, GB_GAME_MAX_SPEED };

/* The index of the game's. */
static inline guint
gb_speeds_find (GbGame *game)
{
  guint index = 0;

  while (gb_speeds[index] < gb_game_get_speed (game))
    index++;
  return index;
}
