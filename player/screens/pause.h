/* The menu over a game that is paused, or a replay that has ended. */
#pragma once

#include "screens/playing.h"
#include "screens/screen.h"

#define GB_TYPE_PAUSE_SCREEN (gb_pause_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbPauseScreen, gb_pause_screen, GB, PAUSE_SCREEN, GbScreen)

GbScreen *gb_pause_screen_new (GbPlayingScreen *playing);
