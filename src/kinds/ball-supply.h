/* The part of a game that counts its balls: serving, draining, saving, locking and multiball. It
 * never touches a ball, but raises the game's events for the board to act on. */
#pragma once

#include "kinds/common.h"

typedef enum {
  GB_GAME_EVENT_SERVE,
  GB_GAME_EVENT_RELEASE,
  GB_GAME_EVENT_STARTED,
  GB_GAME_EVENT_BALL_LOST,
  GB_GAME_EVENT_SAVE_STARTED,
  GB_GAME_EVENT_SAVED,
  GB_GAME_EVENT_SAVE_ENDED,
  GB_GAME_EVENT_LOCKED,
  GB_GAME_EVENT_MULTIBALL_STARTED,
  GB_GAME_EVENT_MULTIBALL_ENDED,
  GB_GAME_EVENT_WARNED,
  GB_GAME_EVENT_TILTED,
  GB_GAME_EVENT_LEVEL_STARTED,
  GB_GAME_EVENT_WON,
  GB_GAME_EVENT_LOST,
} GbGameEvent;

typedef struct {
  int balls;
  int locks; /* that start multiball; 0 if none do */
  double save_seconds;
  double pause_seconds;
} GbBallRules;

typedef struct {
  int n_in_play; /* with those that are due, and without those that are locked */
  int n_locked;
  int n_serves_due, n_releases_due;
  int pause_ticks, save_ticks;
  gboolean is_new_ball_due;
} GbBallSupply;

/* Serves the player's next ball, which for the first is at the next tick. */
void gb_ball_supply_begin (GbBallSupply *self);

/* Returns FALSE once there is nothing left to wait for. */
gboolean gb_ball_supply_tick (GbBallSupply *self, const GbBallRules *rules, GbEffects *effects);

void gb_ball_supply_drain (GbBallSupply *self, GbEffects *effects);
void gb_ball_supply_lock (GbBallSupply *self, const GbBallRules *rules, GbEffects *effects);

/* Releases the locked balls, and serves as many more as it takes to have so many in play. */
void gb_ball_supply_start_multiball (GbBallSupply *self, int n_balls, GbEffects *effects);

/* Never shortens the time that is left, but 0 ends it. */
void gb_ball_supply_save_for (GbBallSupply *self, double seconds, GbEffects *effects);
