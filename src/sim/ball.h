/* A ball in a run. Within a tick, time runs from 0 to GB_TICK_SECONDS and it follows a straight
 * path. */
#pragma once

#include "model/limits.h"
#include "sim/links.h"
#include "sim/world.h"

/* Things this close count as touching, in L. */
#define GB_TOUCH_GAP 0.005

/* An impact is slow if gravity alone could build up its speed in this many ticks. */
#define GB_REST_TICKS 4

/* More impacts than this within a tick are a rattle, as in a squeeze, and count as one touch. */
#define GB_MAX_DISTINCT_IMPACTS 4

/* A speed that is only rounding, in L/s. */
#define GB_NO_SPEED 1e-6

/* Where a ball's centre is known to touch nothing fixed: the part of a disc that lies in front of a
 * line. The line shuts out the nearest solid and the disc all others, so a ball can pass close by
 * something, or leave it, without looking again. */
typedef struct {
  GbVec centre;
  double radius2;
  GbVec normal;
  double level; /* of the line, along the normal */
} GbClearing;

/* The solids that reach into the disc of a clearing, all behind its line. */
typedef struct {
  guint32 solids[4];
  guint32 len;
} GbShutOut;

/* What every tick reads comes first. */
typedef struct {
  GbVec position; /* at the end of the tick, if nothing more is hit */
  GbVec velocity; /* along the path, so it is the true velocity at mid-tick */
  GbVec previous; /* the position when the tick began */
  double radius;
  double spin; /* the speed of its rim, clockwise */
  union {
    GbClearing clearing;
    GbCarriage carriage; /* while it is held */
  };
  GbBox range;     /* where its centre may go without leaving its zone */
  GbLinks touches; /* with solids */

  /* These describe the present tick. */
  guint8 unsure;     /* it must look at the solids around it */
  guint8 near_mover; /* and at the movers among its neighbours */
  guint8 alert;      /* it may hit something */
  guint8 pressed;    /* it has contacts */
  guint8 halted;     /* it has stopped short, keeping its velocity for the next tick */
  guint8 n_bounces, n_collisions;
  guint8 batches; /* a bit for each that it has a contact in */

  /* These describe the last one. */
  guint8 strain;  /* how many collisions it had */
  guint8 rattled; /* it bounced more often than could be told apart */
  guint8 crowded; /* other balls pushed on it */

  guint8 layers;
  guint8 calm_checks;
  guint8 visited; /* by the search for an island */
  GbBallStatus status;
  guint32 version;      /* counts changes of path, which make predictions stale */
  guint32 pressed_slot; /* its place among the pressed */
  GbShutOut shut_out;
  double inverse_mass, elasticity, friction;
  GbVec support;        /* what resting contacts added to the velocity */
  double curving_speed; /* its escape speed, while it follows a hollow */
  double radians;
  guint32 body; /* that it is, or is like; GB_NO_INDEX for a spawned ball that is like none */
  guint32 slot; /* its place among the awake, or the next ball in its holder's queue */
} GbBall;

/* What the physics does not need to know of a ball. */
typedef struct {
  const GbGizmo *design;
  guint32 holder, spawner; /* bodies */
  guint32 serial;
  guint32 carried_tick; /* when its holder last moved it */
  guint32 sent_tick;    /* when a gizmo last sent it elsewhere */
  guint32 cause;        /* the event that last sent it off */
} GbBallLife;

typedef struct {
  GbVec position, velocity;
  int layer;
  guint32 unnoticed_by; /* a body whose sensors let it start inside them without a hit */
} GbLaunch;

/* A ball that overlaps something, on its way to a free spot. */
typedef struct {
  GbBallId ball;
  guint32 unnoticed_by;
  gboolean has_goal;
  GbVec goal;
  guint64 next_search_tick;
} GbBlocked;

static inline gboolean
gb_ball_is_in_play (const GbBall *ball)
{
  return ball->status == GB_BALL_AWAKE || ball->status == GB_BALL_ASLEEP;
}

static inline gboolean
gb_ball_touches (const GbBall *a, const GbBall *b)
{
  return gb_vec_distance (a->position, b->position) < a->radius + b->radius + GB_TOUCH_GAP;
}

static inline GbVec
gb_ball_get_path_velocity (const GbBall *ball)
{
  return ball->halted ? gb_vec (0, 0) : ball->velocity;
}

static inline GbVec
gb_ball_get_position_at (const GbBall *ball, double time)
{
  return gb_vec_step (ball->position, gb_ball_get_path_velocity (ball), time - GB_TICK_SECONDS);
}

static inline gboolean
gb_clearing_disc_has (const GbClearing *clearing, GbVec point)
{
  return gb_vec_length2 (gb_vec_sub (point, clearing->centre)) < clearing->radius2;
}

static inline gboolean
gb_ball_is_clear_at (const GbBall *ball, GbVec point)
{
  return gb_clearing_disc_has (&ball->clearing, point)
         & (gb_vec_dot (point, ball->clearing.normal) > ball->clearing.level);
}

/* The clearing is convex, so it holds a path whose ends it holds. */
static inline gboolean
gb_ball_has_clear_path (const GbBall *ball, GbVec from)
{
  return gb_ball_is_clear_at (ball, from) & gb_ball_is_clear_at (ball, ball->position);
}

static inline GbVec
gb_limit_speed (GbVec velocity)
{
  double speed2 = gb_vec_length2 (velocity);

  return speed2 > GB_MAX_SPEED * GB_MAX_SPEED
           ? gb_vec_scale (velocity, GB_MAX_SPEED / sqrt (speed2))
           : velocity;
}

/* A solid sphere's moment of inertia is 2/5 m r², so a push on its rim changes the rim's speed by
 * this many times as much as the centre's. */
#define GB_SPIN_PER_PUSH 2.5
