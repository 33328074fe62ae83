/* How a game ended. A high score asks for initials, and is kept however the screen is left. */
#pragma once

#include "screens/playing.h"
#include "screens/screen.h"

#define GB_TYPE_GAME_OVER_SCREEN (gb_game_over_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbGameOverScreen, gb_game_over_screen, GB, GAME_OVER_SCREEN, GbScreen)

GbScreen *gb_game_over_screen_new (GbPlayingScreen *playing, const GbScoreboard *scoreboard);
