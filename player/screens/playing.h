/* A game, or a replay of one. It runs only while it is on top. */
#pragma once

#include "opening.h"
#include "screens/screen.h"

#define GB_TYPE_PLAYING_SCREEN (gb_playing_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbPlayingScreen, gb_playing_screen, GB, PLAYING_SCREEN, GbScreen)

/* Takes what was opened. The first is what the window opens with. */
GbScreen *gb_playing_screen_new (GbOpened *opened, gboolean is_first);

const GbOpened *gb_playing_screen_get_opened (GbPlayingScreen *self);

/* The game so far, or the whole of a replay. */
GbReplay *gb_playing_screen_dup_replay (GbPlayingScreen *self);

/* Closes what is above it, and starts again. */
void gb_playing_screen_restart (GbPlayingScreen *self);

gboolean gb_playing_screen_is_over (GbPlayingScreen *self);
