/* Plays a board, with its score and sounds, pause, step and restart. While it is on screen it has
 * the first claim on its window's keyboard. */
#pragma once

#include "play/game.h"
#include "widgets/board-view.h"

#define GB_TYPE_PLAY_VIEW (gb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (GbPlayView, gb_play_view, GB, PLAY_VIEW, GbBoardView)

/* Copies the board and starts a game. */
GbPlayView *gb_play_view_new (const GbBoard *board);

/* Shows the game and nothing else: the footer and any overlays are the host's to add. */
GbPlayView *gb_play_view_new_for_game (GbGame *game);

/* Adds the score above the board, and over it a card that offers to play again at the end. */
void gb_play_view_add_scoreboard (GbPlayView *self);

GbGame *gb_play_view_get_game (GbPlayView *self);

/* How far the frame being shown is from the world's previous tick (0) to its latest (1). */
double gb_play_view_get_share (GbPlayView *self);
