/* A board compiled for running. The same board and keys give the same bits on every run and every
 * machine. A world has no clock and belongs to one thread at a time. */
#pragma once

#include "model/board.h"
#include "model/input.h"

/* Raised with every change that makes some board run differently, since replays then break. */
#define GB_PHYSICS_VERSION 1

typedef struct GbWorld GbWorld;

/* Something that happened in a tick: one for each wire that it fired, or one with GB_ID_NONE as its
 * target if there is no such wire. */
typedef struct {
  GbSource source;
  GbId target;
  guint action;
  guint32 serial; /* counts the run's events from 1 */

  /* The serial of the event that led to it, or 0: the one whose action made its source speak, the
   * start of a wire's delay, or for a hit whatever last sent the ball off. */
  guint32 cause;
  gboolean is_echo; /* a further or delayed wire of something that has been reported already */
  gint64 points;    /* that its action added to the score */
} GbEvent;

/* A ball meeting a gizmo or another ball. */
typedef struct {
  GbId gizmo; /* GB_ID_NONE for another ball */
  GbBallId ball;
  GbVec position; /* of the ball's centre at that moment */
  double speed;   /* at which it was closing in; 0 if it only came to lean on it */
} GbHitReport;

/* The event of an action list whose step has run an action. No wire can hear it. */
#define GB_EVENT_STEP G_MAXUINT

/* Such as "hit", "down" or "step". */
const char *gb_world_name_event (const GbWorld *world, GbSource source);

typedef enum {
  GB_BALL_AWAKE,
  GB_BALL_ASLEEP,
  GB_BALL_HELD,
  GB_BALL_BLOCKED, /* overlaps something, and sits out until it has been eased clear */
  GB_BALL_GONE,    /* removed or disabled; its other values mean nothing */
} GbBallStatus;

/* A gizmo as it is in a run. What it points to is lent until the next tick. */
typedef struct {
  const GbGizmo *gizmo; /* as action lists have changed it */
  const GbState *state; /* NULL if its kind has none */
  GbFrame frame;        /* with its own pose and its groups'; not for balls */
  double opacity;       /* with its groups'; 0 if it is hidden */
  gboolean enabled;     /* it and all its groups */
} GbLive;

typedef struct {
  const char *sound; /* a resource's name */
  double volume;
} GbCue;

typedef struct {
  const GbGizmo *gizmo; /* what it is like; a spawned ball may share this, or have one with no id */
  guint serial;         /* 0 for the board's own balls, and from 1 for those that were spawned */
  int layer;
  double opacity;
  GbBallStatus status;
  GbVec position;
  GbVec previous_position; /* a tick earlier */
  GbVec velocity;
  double radius;
  double spin;    /* radians a second, clockwise */
  double radians; /* how far it has turned */
} GbBallReport;

/* Keeps a copy of the board. */
GbWorld *gb_world_new (const GbBoard *board);

/* A snapshot: it shares what never changes, and runs on exactly as the original would. */
GbWorld *gb_world_copy (const GbWorld *world);
void gb_world_free (GbWorld *world);

/* Noted for the next tick. A key such as "leftshift" also fires the wires of "shift". */
void gb_world_send_key (GbWorld *world, GbKey key, GbKeyDirection direction);
gboolean gb_world_uses_key (const GbWorld *world, GbKey key);

/* Noted for the next tick, in board coordinates. The buttons are keys, such as GB_KEY_MOUSE_LEFT.
 */
void gb_world_set_pointer (GbWorld *world, GbVec position);

/* Whether the last tick looked where the pointer is. If not, that only matters at a click. */
gboolean gb_world_watches_pointer (const GbWorld *world);

/* Makes this one of a survey's runs: the balls in play, and each that is sent off later, go a
 * little faster, slower or aside, and stuck balls are left alone. The variation seeds that, and its
 * remainder by GB_VARIATION_GRADES says how far they stray, from 0 for not at all. */
#define GB_VARIATION_GRADES 8
void gb_world_vary (GbWorld *world, guint64 variation);

/* Sends those of the inputs whose time is now. */
void gb_world_send_inputs (GbWorld *world, const GbInputs *inputs);

/* Advances by GB_TICK_SECONDS. */
void gb_world_tick (GbWorld *world);

const GbBoard *gb_world_get_board (const GbWorld *world);
guint64 gb_world_get_ticks (const GbWorld *world);
GbVec gb_world_get_gravity (const GbWorld *world);
gint64 gb_world_get_score (const GbWorld *world);
const GbScoreboard *gb_world_get_scoreboard (const GbWorld *world);

/* Only for a shipped board, whose texts are in our catalogues. It changes what this world and its
 * copies show, and nothing that they do. */
void gb_world_use_translations (GbWorld *world);

/* One of the board's texts in the user's language if the world uses translations, or else itself.
 */
const char *gb_world_translate (const GbWorld *world, const char *text);

/* Translates the text, fills in {score}, {balls}, {multiplier}, {level}, {message} and {the name of
 * a gizmo that has a value}, and leaves any other text as it is. */
char *gb_world_expand_text (const GbWorld *world, const char *text);

/* Its text, not yet expanded, or NULL if none is showing. */
const char *gb_world_get_banner (const GbWorld *world);

/* The sounds that the last tick started. Lent until the next. */
const GbCue *gb_world_get_cues (const GbWorld *world, guint *n_cues);

/* Of everything that moves. The order of a board's records does not affect it. */
guint64 gb_world_get_hash (const GbWorld *world);

/* Those of the last tick, in the order that they ran. Lent until the next. */
const GbEvent *gb_world_get_events (const GbWorld *world, guint *n_events);

/* Those of the last tick, each ball's in order, and lent until the next. A busy tick reports its
 * first 1,024, of which at most 64 are between balls. */
const GbHitReport *gb_world_get_hits (const GbWorld *world, guint *n_hits);

/* What a snapshot takes, in bytes. */
gsize gb_world_get_size (const GbWorld *world);

/* Balls are numbered from 0 in an order of the world's own, and some may be GB_BALL_GONE. */
guint gb_world_count_balls (const GbWorld *world);
GbBallReport gb_world_get_ball (const GbWorld *world, GbBallId ball);

/* Quicker, for going through many. */
GbVec gb_world_get_ball_position (const GbWorld *world, GbBallId ball);

/* Whether it is held, or lies where a part is meant to keep it: on a plunger or a raised flipper,
 * in a field, or against a ball that does. */
gboolean gb_world_is_ball_waiting (const GbWorld *world, GbBallId ball);

/* GB_BALL_NONE if the gizmo is not a ball. */
GbBallId gb_world_find_ball (const GbWorld *world, GbId gizmo);

/* Moves a ball that is in play, as if it had started there. */
void gb_world_place_ball (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity);

/* At a share of the way from the previous tick (0) to the latest (1). */
GbPose gb_world_get_pose (const GbWorld *world, GbId gizmo, double share);

/* At the same share. The id must be a gizmo's. */
GbLive gb_world_get_live (const GbWorld *world, GbId gizmo, double share);

/* Whether the gizmo will look the same for the whole run, and be where it was built. */
gboolean gb_world_is_scenery (const GbWorld *world, GbId gizmo);

/* The gizmos, as built, that are neither scenery nor balls and may be in the box. Free the array,
 * not the gizmos. */
GPtrArray *gb_world_find_movers (const GbWorld *world, GbBox box);

/* A copy of the gizmo with its present position, velocity and state; NULL if there is none. */
GbGizmo *gb_world_copy_live_gizmo (const GbWorld *world, GbId gizmo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbWorld, gb_world_free)
