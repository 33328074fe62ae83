/* A board being played in real time.
 *
 * As a GbSubject it reports the live values of the gizmo that was last watched. It emits "ticked"
 * after every tick, while the world's events are fresh, and "restarted" when it has a new world.
 * Its "paused" property can be bound and watched. */
#pragma once

#include "model/subject.h"
#include "sim/world.h"

#define GB_TYPE_GAME (gb_game_get_type ())
G_DECLARE_FINAL_TYPE (GbGame, gb_game, GB, GAME, GObject)

/* Microseconds from any fixed moment, like g_get_monotonic_time(). */
typedef gint64 (*GbTimeFunc) (void);

/* Copies the board. Unless the game is paused, a GLib timer runs its ticks from now on. */
GbGame *gb_game_new (const GbBoard *board, GbTimeFunc get_time);

const GbWorld *gb_game_get_world (GbGame *self);

/* Runs the ticks that are due, as the timer does, and returns how far the present moment is into
 * the next one, from 0 to 1. Call it before drawing a frame. If ticks are slower than real time,
 * the game slows down and this still returns within a few milliseconds. */
double gb_game_catch_up (GbGame *self);

gboolean gb_game_get_paused (GbGame *self);
void gb_game_set_paused (GbGame *self, gboolean paused);

/* Pauses, and runs one tick. */
void gb_game_step (GbGame *self);
void gb_game_restart (GbGame *self);

/* Filters repeats. Returns whether the board uses the key. */
gboolean gb_game_send_key (GbGame *self, GbKey key, GbKeyDirection direction);

/* In board coordinates. The pointer's buttons are keys. */
void gb_game_set_pointer (GbGame *self, GbVec position);

/* For when the keyboard's releases will no longer arrive. */
void gb_game_release_keys (GbGame *self);
