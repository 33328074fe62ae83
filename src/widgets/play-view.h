/* Shows a game, with its sounds, and gives it the player's input while the board has the focus. The
 * footer and any overlays are the host's to add. */
#pragma once

#include "desktop/input/game-input.h"
#include "model/places.h"
#include "widgets/board-view.h"

#define GB_TYPE_PLAY_VIEW (gb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (GbPlayView, gb_play_view, GB, PLAY_VIEW, GbBoardView)

/* Takes the places, which are of the game's board and can be made on another thread. It emits
 * "refreshed" on each frame of a running game, and when a paused one changes. */
GbPlayView *gb_play_view_new_for_game (GbGame *game, GbPlaces *places);

/* Adds the score above the board, and over it a card that offers to play again at the end. */
void gb_play_view_add_scoreboard (GbPlayView *self);

GbGame *gb_play_view_get_game (GbPlayView *self);
GbGameInput *gb_play_view_get_input (GbPlayView *self);

/* While it is only watched, no input reaches the game, and nothing stays held. */
void gb_play_view_set_watched_only (GbPlayView *self, gboolean watched_only);

/* How far the frame being shown is from the world's previous tick (0) to its latest (1). */
double gb_play_view_get_share (GbPlayView *self);

/* Leaves the shadows and the glow of its first frame to the second. */
void gb_play_view_hurry (GbPlayView *self);
