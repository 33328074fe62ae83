/* The inside of a world, shared by the files of the simulation. docs/physics.md gives the model.
 *
 * Within a tick, time runs from 0 to GB_TICK_SECONDS and every ball follows a straight path. */
#pragma once

#include "model/limits.h"
#include "sim/layout.h"
#include "sim/world.h"
#include "sim/zones.h"

/* Things this close count as touching, in L. */
#define GB_TOUCH_GAP 0.005

/* An impact is slow if gravity alone could build up its speed in this many ticks. */
#define GB_REST_TICKS 4

/* A speed that is only rounding, in L/s. */
#define GB_NO_SPEED 1e-6

typedef struct {
  GbVec position; /* at the end of the tick, if nothing more is hit */
  GbVec velocity; /* along the path, so it is the true velocity at mid-tick */
  GbVec previous; /* the position when the tick began */
  GbVec support;  /* what resting contacts added to the velocity */

  /* A disc in which the ball's centre is known to touch nothing fixed. */
  GbVec clear_centre;
  double clear_radius2;

  double radius;
  double spin; /* the speed of its rim, clockwise */
  double radians;
  double inverse_mass, elasticity, friction;
  GbLinks touches; /* with solids */
  guint32 body;
  guint32 slot;    /* its place among the awake, or the next ball in its holder's queue */
  guint32 version; /* counts changes of path, which make predictions stale */
  GbBallStatus status;
  guint8 layers;
  guint8 calm_checks;
  guint8 visited; /* by the search for an island */

  /* These describe the present tick. */
  guint8 n_bounces, n_collisions;
  guint8 alert;   /* it may hit something */
  guint8 pressed; /* it has contacts */
  guint8 halted;  /* it has stopped short, keeping its velocity for the next tick */
  guint8 crowded; /* its last contacts included other balls pushing on it */
} GbBall;

/* A fixed gizmo that moves by its own rule. */
typedef struct {
  guint32 body;
  GbVec pivot;
  GbBox bounds;
  GbPose previous; /* the pose when the tick began */
  GbPose start;    /* the same, or where it has stalled */
  GbPose rate;     /* per second */
  double axis_degrees;
  GbVec axis; /* remembers the direction of axis_degrees */
} GbMover;

/* A ball that overlaps something, on its way to a free spot. */
typedef struct {
  GbBallId ball;
  gboolean has_goal;
  GbVec goal;
  guint64 next_search_tick;
} GbBlocked;

typedef enum {
  GB_NOTE_KEY,
  GB_NOTE_HIT,
  GB_NOTE_LEAVE,
  GB_NOTE_EVENT,
} GbNoteType;

/* A trigger that waits for the last phase of the tick. */
typedef struct {
  GbNoteType type;
  guint32 source; /* a body, or a key */
  guint32 detail; /* the ball that hit or left, an event, or a key's direction */
} GbNote;

/* A solid as one ball sees it at one moment. */
typedef struct {
  guint32 solid;
  double gap;
  GbVec normal;   /* toward the ball */
  GbVec velocity; /* of the nearest point */
  double hollowness;
  double spin, distance_from_pivot;
} GbSurface;

/* Keeps a ball from sinking into another, or into a solid, for the length of the tick. */
typedef struct {
  GbBallId ball, other;
  GbVec normal;
  double least_speed; /* of parting, along the normal */
  double mass;
  double impulse;
  double friction, grip, surface_slide;
  guint32 link;
} GbContact;

typedef GB_ARRAY (GbContact) GbContacts;

/* The little of a ball that the solver works on, packed to stay in the cache. */
typedef struct {
  GbVec velocity;
  double spin;
  double inverse_mass;
} GbMotion;

typedef struct {
  double time;
  GbBallId ball;
  guint32 version;
  guint32 solid;  /* what it hits is either this */
  GbBallId other; /* or this */
  guint32 other_version;
} GbImpact;

typedef struct {
  GbBallId ball, other;
} GbPair;

/* Contacts in one batch share no ball, so the processor can work on several at once. */
#define GB_BATCHES 8

/* Holds nothing from one tick to the next; it is kept so that a tick allocates nothing. */
typedef struct {
  GbIndices alert, pressed, found;
  GB_ARRAY (GbSurface) surfaces;
  GB_ARRAY (GbLink) old_touches;
  GB_ARRAY (GbMotion) motions;    /* by ball */
  GB_ARRAY (guint8) batches_used; /* by ball, a bit for each */
  GbContacts pair_contacts[GB_BATCHES], solid_contacts;
  GB_ARRAY (GbPair) overlaps;
  GB_ARRAY (GbImpact) impacts; /* a heap, earliest first */
} GbScratch;

struct GbWorld {
  GbLayout *layout;
  guint64 ticks;
  gint64 score;

  GbVec gravity;
  double drag_per_second, drag_per_length;
  double rest_speed; /* a slower impact may be treated as resting contact */
  gboolean sleeping;

  GB_ARRAY (GbBall) balls;
  GbIndices awake;
  GB_ARRAY (GbBlocked) blocked;
  GbLinkPool touches;
  GbZones zones;

  GB_ARRAY (GbMover) movers;
  GB_ARRAY (guint8) states;
  GbIndices ticking;            /* bodies */
  GB_ARRAY (guint8) is_ticking; /* by body */

  GB_ARRAY (GbNote) notes;
  GB_ARRAY (GbEvent) events;

  GbScratch scratch;
};

static inline const GbGizmo *
gb_world_get_gizmo (const GbWorld *world, guint32 body)
{
  return world->layout->bodies.at[body].gizmo;
}

static inline const GbSolid *
gb_world_get_solid (const GbWorld *world, guint32 solid)
{
  return &world->layout->solids.at[solid];
}

/* Only for a body whose kind has a state. */
static inline GbState *
gb_world_get_state (const GbWorld *world, guint32 body)
{
  return (GbState *) (world->states.at + world->layout->bodies.at[body].state_offset);
}

static inline GbZone *
gb_world_get_zone (const GbWorld *world, GbBallId ball)
{
  return &world->zones.members.at[world->zones.n_movers + ball];
}

static inline void
gb_world_note (GbWorld *world, GbNoteType type, guint32 source, guint32 detail)
{
  GB_ARRAY_PUSH (world->notes) = (GbNote){ type, source, detail };
}

/* Both parties are hit. */
static inline void
gb_world_note_hit (GbWorld *world, GbBallId ball, guint32 body)
{
  gb_world_note (world, GB_NOTE_HIT, body, ball);
  gb_world_note (world, GB_NOTE_HIT, world->balls.at[ball].body, ball);
}

/* Where nothing loses energy, nothing may be put to rest either. */
static inline gboolean
gb_world_is_lossless (const GbWorld *world, double elasticity)
{
  return elasticity >= 1 && world->drag_per_second == 0 && world->drag_per_length == 0;
}

/* Two balls that close in more slowly than this lean on each other and do not bounce. */
static inline double
gb_world_get_rest_speed (const GbWorld *world, const GbBall *a, const GbBall *b)
{
  return gb_world_is_lossless (world, a->elasticity * b->elasticity) ? GB_NO_SPEED
                                                                     : world->rest_speed;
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
gb_ball_is_clear_at (const GbBall *ball, GbVec point)
{
  return gb_vec_length2 (gb_vec_sub (point, ball->clear_centre)) < ball->clear_radius2;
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
