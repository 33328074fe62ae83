/* Turns what a player presses and points at into a game's input. Whoever has a window passes on its
 * keys and pointer; the pads are heard directly.
 *
 * A button sends the board's key of the same name, and the control that it is bound to. On a board
 * that does not bind that control, it sends the control's stand-ins. */
#pragma once

#include "desktop/input/bindings.h"
#include "play/game.h"

#define GB_TYPE_GAME_INPUT (gb_game_input_get_type ())
G_DECLARE_FINAL_TYPE (GbGameInput, gb_game_input, GB, GAME_INPUT, GObject)

/* It does not listen yet. */
GbGameInput *gb_game_input_new (GbGame *game);

/* Ceasing to listen releases everything that is held. */
void gb_game_input_set_listening (GbGameInput *self, gboolean listening);
void gb_game_input_release_all (GbGameInput *self);

/* Filters repeats. Returns whether the button means anything to the game. */
gboolean gb_game_input_send (GbGameInput *self, GbButton button, GbKeyDirection direction);

/* Whether Ctrl, Alt or Super is down as one of the game's buttons. */
gboolean gb_game_input_holds_modifier (GbGameInput *self);

/* In board coordinates. The left stick moves it too, on a board that follows the pointer. */
void gb_game_input_move_pointer (GbGameInput *self, GbVec position);

/* The keys that a button sends, and the buttons that send a key. */
GbButtons gb_game_input_get_keys (GbGameInput *self, GbButton button);
GbButtons gb_game_input_get_buttons (GbGameInput *self, GbKey key);
