/* What a kind's functions are handed while a board runs: their own state, and a way to affect the
 * world without seeing it. Positions and velocities are in board coordinates. */
#pragma once

#include "model/gizmo.h"

/* Numbers the balls of one run. The number of a spawned ball is used again once it is removed. */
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
  int layer;
} GbBallSighting;

/* A ball arriving at one of a gizmo's parts. */
typedef struct {
  GbBallId ball;
  guint part;
  GbVec normal; /* from the gizmo toward the ball */
  double speed; /* at which the ball was closing in; 0 if it only came to lean on it */
} GbHit;

/* Where a held ball is along its holder's track. It starts as zeros, and is the holder's to use
 * until it lets go. */
typedef struct {
  double distance, speed;
  double aside; /* of the track's middle */
} GbCarriage;

typedef enum {
  GB_OUTCOME_PLAYING,
  GB_OUTCOME_WON,
  GB_OUTCOME_LOST,
} GbOutcome;

/* What displays and the apps show of a game. Any kind may read and change it. */
typedef struct {
  gint64 score;
  int multiplier; /* starts at 1 */
  int balls_left;
  int level; /* starts at 1; change it with set_level() */
  GbOutcome outcome;
  gboolean tilted;
  gboolean is_kept; /* a gizmo is keeping score, so it is worth showing */
} GbScoreboard;

typedef enum {
  GB_SWITCH_ENABLE,
  GB_SWITCH_DISABLE,
  GB_SWITCH_SHOW,
  GB_SWITCH_HIDE,
  GB_SWITCH_ADD,    /* both, and it starts afresh */
  GB_SWITCH_REMOVE, /* neither */
} GbSwitch;

typedef struct GbEffects GbEffects;

struct GbEffects {
  GbScoreboard *scoreboard;
  const struct GbEffectFunctions *functions;
};

/* Call these through GB_EFFECT (effects, name, arguments...). */
typedef struct GbEffectFunctions {
  /* Raises one of this gizmo's events. Its wires run in this tick's trigger phase, after those of
   * the events raised before it. */
  void (*emit) (GbEffects *effects, guint event);

  /* Where this gizmo, or the named one, is now: from its local coordinates to the board's, without
   * its own pose. A gizmo's record does not show how far its groups have moved it. The second
   * returns the gizmo, or NULL if there is no such enabled one. */
  GbFrame (*get_frame) (GbEffects *effects);
  const GbGizmo *(*find_gizmo) (GbEffects *effects, const char *name, GbFrame *frame);

  /* While it is not solid, balls pass its solid parts. It still hears its wires. */
  void (*set_solid) (GbEffects *effects, gboolean solid);

  /* Applies to this gizmo and, for a group, to all that it holds. */
  void (*switch_self) (GbEffects *effects, GbSwitch how);
  void (*run_steps) (GbEffects *effects, gboolean running);

  GbBallSighting (*see_ball) (GbEffects *effects, GbBallId ball);

  /* These three do nothing to a ball that is out of play. A ball that is moved is not noticed by
   * the gizmo named arrival until it has left that, and is moved at most once a tick. */
  void (*set_ball_velocity) (GbEffects *effects, GbBallId ball, GbVec velocity);
  void (*move_ball) (GbEffects *effects, GbBallId ball, GbBallSighting to, const char *arrival);
  void (*remove_ball) (GbEffects *effects, GbBallId ball);

  /* Adds a ball like the one named like, or like usual if there is none, and on this gizmo's layer.
   * Returns GB_BALL_NONE if something is in its way or there are too many balls. */
  GbBallId (*spawn_ball) (GbEffects *effects, const char *like, const GbGizmo *usual,
                          GbVec position, GbVec velocity);

  /* Takes a ball out of play and keeps it at a position, drawn on a layer; or moves one that this
   * gizmo holds already. Returns FALSE if another gizmo has it, or it is gone. */
  gboolean (*hold_ball) (GbEffects *effects, GbBallId ball, GbVec position, int layer);

  /* The queue starts at the state's first_held, which has been held longest. */
  GbBallId (*get_next_held) (GbEffects *effects, GbBallId ball);
  GbCarriage *(*get_carriage) (GbEffects *effects, GbBallId ball);

  /* Sends off a held ball from where it is, on this gizmo's layer. This gizmo does not notice it
   * until it has left the sensors that it is in. Does nothing for GB_BALL_NONE. */
  void (*release_ball) (GbEffects *effects, GbBallId ball, GbVec velocity);

  /* Adds to the velocity of every ball in play. */
  void (*nudge) (GbEffects *effects, GbVec velocity);
  GbVec (*get_gravity) (GbEffects *effects);
  void (*set_gravity) (GbEffects *effects, GbVec gravity);

  /* Removes the present level's groups and adds the new one's. Returns FALSE, and does nothing, if
   * the board has no such level. */
  gboolean (*set_level) (GbEffects *effects, int level);

  /* Makes this gizmo's text what displays show for {message}. */
  void (*announce) (GbEffects *effects);

  /* The last place on the board that the pointer was at; far away if it has not been there. */
  GbVec (*get_pointer) (GbEffects *effects);
} GbEffectFunctions;

#define GB_EFFECT(effects, name, ...)                                                              \
  ((effects)->functions->name ((effects) __VA_OPT__ (, ) __VA_ARGS__))
