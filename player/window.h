/* The player's window: a stack of screens, with the library at the bottom. */
#pragma once

#include <adwaita.h>

#define GB_TYPE_PLAYER_WINDOW (gb_player_window_get_type ())
G_DECLARE_FINAL_TYPE (GbPlayerWindow, gb_player_window, GB, PLAYER_WINDOW, AdwApplicationWindow)

/* It begins with the board or replay at the path, or if that is NULL, with the title. */
GbPlayerWindow *gb_player_window_new (GtkApplication *application, const char *path);

/* Plays a board or a replay. If the file cannot be opened, says why and changes nothing. */
void gb_player_window_open (GbPlayerWindow *self, const char *path);
