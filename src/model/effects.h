/* What a kind's functions are handed while a board runs: their own state, and a way to affect the
 * world without seeing it. */
#pragma once

#include "model/gizmo.h"

/* Numbers the balls of one run. */
typedef guint32 GbBallId;
#define GB_BALL_NONE G_MAXUINT32

/* A kind that needs more puts this first in a struct of its own. Snapshots copy a state and the
 * run's hash reads it as bytes, so it holds no pointers, and it starts as zeros. */
typedef struct {
  GbPose pose;
  GbBallId first_held, last_held; /* the simulation's queue of the balls that this gizmo holds */
} GbState;

typedef struct {
  GbVec position;
  GbVec velocity;
  double radius;
} GbBallSighting;

typedef struct GbEffects GbEffects;

struct GbEffects {
  /* Raises one of this gizmo's events. */
  void (*emit) (GbEffects *effects, guint event);
  GbBallSighting (*see_ball) (GbEffects *effects, GbBallId ball);
  /* Takes a ball out of play and keeps it at a position on the board. */
  void (*hold_ball) (GbEffects *effects, GbBallId ball, GbVec position);
  /* Sends off the ball that has been held longest, and returns it, or GB_BALL_NONE. */
  GbBallId (*release_ball) (GbEffects *effects, GbVec velocity);
};
