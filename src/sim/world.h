/* A board compiled for running. The same board and keys give the same bits on every run and every
 * machine. A world has no clock and belongs to one thread at a time. */
#pragma once

#include "model/board.h"

typedef struct GbWorld GbWorld;

/* Something that happened in a tick: one for each wire that it fired, or one with GB_ID_NONE as its
 * target if there is no such wire. */
typedef struct {
  GbSource source;
  GbId target;
  guint action;
} GbEvent;

typedef enum {
  GB_BALL_AWAKE,
  GB_BALL_ASLEEP,
  GB_BALL_HELD,
  GB_BALL_BLOCKED, /* overlaps something, and sits out until it has been eased clear */
} GbBallStatus;

typedef struct {
  const GbGizmo *gizmo;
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

/* Advances by GB_TICK_SECONDS. */
void gb_world_tick (GbWorld *world);

const GbBoard *gb_world_get_board (const GbWorld *world);
guint64 gb_world_get_ticks (const GbWorld *world);
gint64 gb_world_get_score (const GbWorld *world);

/* Of everything that moves. The order of a board's records does not affect it. */
guint64 gb_world_get_hash (const GbWorld *world);

/* Those of the last tick, in the order that they ran. Lent until the next. */
const GbEvent *gb_world_get_events (const GbWorld *world, guint *n_events);

/* Balls are numbered from 0 in an order of the world's own. */
guint gb_world_count_balls (const GbWorld *world);
GbBallReport gb_world_get_ball (const GbWorld *world, GbBallId ball);

/* Quicker, for going through many. */
GbVec gb_world_get_ball_position (const GbWorld *world, GbBallId ball);

/* GB_BALL_NONE if the gizmo is not a ball. */
GbBallId gb_world_find_ball (const GbWorld *world, GbId gizmo);

/* Moves a ball that is in play, as if it had started there. */
void gb_world_place_ball (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity);

/* At a share of the way from the previous tick (0) to the latest (1). */
GbPose gb_world_get_pose (const GbWorld *world, GbId gizmo, double share);

/* The moving gizmos, other than balls, that may be in the box. Free the array, not the gizmos. */
GPtrArray *gb_world_find_movers (const GbWorld *world, GbBox box);

/* A copy of the gizmo with its present position, velocity and state; NULL if there is none. */
GbGizmo *gb_world_copy_live_gizmo (const GbWorld *world, GbId gizmo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbWorld, gb_world_free)
