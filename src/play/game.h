/* A board being played in real time, on a timeline that records what the player does.
 *
 * As a GbSubject it reports the live values of the gizmo that was last watched. Its "paused",
 * "speed" and "seeking" properties can be watched. It emits:
 *
 * - "ticked" after every tick that is played, while the world's events are fresh, but not in a seek
 * - "branched" when what lay ahead of the present has been forgotten
 * - "jumped" when it has another world, after a seek or a restart
 * - "restarted" after those two, when a new run or a replay begins. */
#pragma once

#include "model/subject.h"
#include "play/timeline.h"

#define GB_TYPE_GAME (gb_game_get_type ())
G_DECLARE_FINAL_TYPE (GbGame, gb_game, GB, GAME, GObject)

#define GB_GAME_MIN_SPEED 0.1
#define GB_GAME_MAX_SPEED 10.0
#define GB_GAME_SNAPSHOT_BYTES ((gsize) 128 << 20)

/* Microseconds from any fixed moment, like g_get_monotonic_time(). */
typedef gint64 (*GbTimeFunc) (void);

typedef enum {
  GB_REPLAY_WATCH,     /* the player's inputs count for nothing until its end */
  GB_REPLAY_TAKE_OVER, /* a key that the board uses takes over from it */
} GbReplayMode;

/* Takes a world that has not run. Unless the game is paused, a GLib timer runs its ticks from now
 * on. */
GbGame *gb_game_new_for_world (GbWorld *world, GbTimeFunc get_time);

/* Keeps snapshots, which make seeks quick, and a log of events. Without them, a game's memory grows
 * only by its inputs. */
void gb_game_keep_history (GbGame *self);

/* Lent until "jumped". */
const GbWorld *gb_game_get_world (GbGame *self);
const GbTimeline *gb_game_get_timeline (GbGame *self);

/* Of the whole run, with any that lie ahead. Lent until "restarted". */
const GbInputs *gb_game_get_inputs (GbGame *self);

/* Runs the ticks that are due, as the timer does, and returns how far the present moment is into
 * the next one, from 0 to 1. Call it before drawing a frame. If ticks are slower than real time,
 * the game slows down and this still returns within a few milliseconds. */
double gb_game_catch_up (GbGame *self);

gboolean gb_game_get_paused (GbGame *self);
void gb_game_set_paused (GbGame *self, gboolean paused);

/* Seconds of the run to a real second. */
double gb_game_get_speed (GbGame *self);
void gb_game_set_speed (GbGame *self, double speed);

/* Both pause, and move by one tick. */
void gb_game_step (GbGame *self);
void gb_game_step_back (GbGame *self);

/* Goes to the moment when so many ticks have run, or to the timeline's end. Played on from there,
 * the run repeats itself until the player takes over. A long seek carries on from the main loop,
 * and meanwhile the world stands still. */
void gb_game_seek (GbGame *self, guint64 ticks);
gboolean gb_game_is_seeking (GbGame *self);

void gb_game_restart (GbGame *self);

/* Restarts with a copy of the inputs. It pauses itself when so many ticks have been played, and if
 * resumed there is an ordinary game. */
void gb_game_replay (GbGame *self, const GbInputs *inputs, guint64 ticks, GbReplayMode mode);

/* Whether the present is short of the timeline's end, so that the inputs are recorded ones. */
gboolean gb_game_is_replaying (GbGame *self);

/* Forgets what lies ahead and gives the player control, as the press of a key does. */
void gb_game_take_over (GbGame *self);

/* Filters repeats. Returns whether the board uses the key. */
gboolean gb_game_send_key (GbGame *self, GbKey key, GbKeyDirection direction);

/* In board coordinates. The pointer's buttons are keys; moving it takes nothing over. */
void gb_game_set_pointer (GbGame *self, GbVec position);
