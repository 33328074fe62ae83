/* The player's window: a choice of boards, or one being played. */
#pragma once

#include <adwaita.h>

#define GB_TYPE_PLAYER_WINDOW (gb_player_window_get_type ())
G_DECLARE_FINAL_TYPE (GbPlayerWindow, gb_player_window, GB, PLAYER_WINDOW, AdwApplicationWindow)

GbPlayerWindow *gb_player_window_new (GtkApplication *application);

/* Plays the board. If the file cannot be opened, says why and changes nothing. */
void gb_player_window_open (GbPlayerWindow *self, const char *path);
