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
  GbClearing clearing;
  GbBox range;     /* where its centre may go without leaving its zone */
  GbLinks touches; /* with solids */

  /* These describe the present tick. */
  guint8 unsure; /* it must look at the solids around it */
  guint8 near_mover;
  guint8 alert;   /* it may hit something */
  guint8 pressed; /* it has contacts */
  guint8 halted;  /* it has stopped short, keeping its velocity for the next tick */
  guint8 n_bounces, n_collisions;
  guint8 batches; /* a bit for each that it has a contact in */

  /* These describe the last one. */
  guint8 strain;  /* how many collisions it had */
  guint8 crowded; /* other balls pushed on it */

  guint8 layers;
  guint8 calm_checks;
  guint8 visited; /* by the search for an island */
  GbBallStatus status;
  guint32 version; /* counts changes of path, which make predictions stale */
  guint32 pressed_slot;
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
  GbCarriage carriage;
} GbBallLife;

typedef struct {
  GbVec position, velocity;
  int layer;
  guint32 unnoticed_by; /* a body whose sensors let it start inside them without a hit */
} GbLaunch;

/* What can change about an agent, besides its kind's state. */
typedef struct {
  GbGizmo *changed; /* NULL while it is as it was built */
  guint8 enabled, visible;
  guint8 active; /* it is enabled, and so are all the groups around it */
  guint8 passable, ticking, clicked, has_spawned;
} GbAgent;

typedef enum {
  GB_PHASE_FRESH,
  GB_PHASE_RUNNING,
  GB_PHASE_DONE,
} GbPhase;

typedef struct {
  GbPhase phase;
  gboolean has_heard;
  guint32 cursor, rounds; /* of a repeat */
  guint64 start_tick;
  double from; /* of a glide */
} GbStepRun;

typedef struct {
  gboolean is_running, is_roused;
  guint32 cursor;
  guint32 epoch; /* counts starts and stops */
  guint64 last_tick;
} GbListRun;

typedef struct {
  guint64 due_tick;
  GbSource source;
  const GbCompiledWire *wire;
} GbDelayed;

typedef struct {
  double per_second, per_length;
} GbDrag;

/* A fixed gizmo that moves. Its poses are against where it was built. */
typedef struct {
  guint32 body;
  guint8 is_roused, is_driven;
  GbVec pivot;
  GbBox bounds;
  GbPose previous; /* when the tick began */
  GbPose start;    /* the same, or where it has stalled */
  GbPose rate;     /* per second */
  GbPose pose;     /* when the tick ends */
  GbPose goal;     /* where action lists want it */
  double pace;     /* how fast that has been moving, as a share of the top speed */
  double axis_degrees;
  GbVec axis; /* remembers the direction of axis_degrees */
} GbMover;

typedef struct {
  GbBallId ball;
  guint32 unnoticed_by;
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
  guint32 part;   /* this and the rest are a hit's */
  GbVec normal;
  double speed;
} GbNote;

/* A first glance at a fixed solid. */
typedef struct {
  GbVec offset;            /* from its centre line */
  double length, distance; /* of that, and from its surface */
  guint32 solid;
} GbSighting;

/* A solid as one ball sees it at one moment. */
typedef struct {
  guint32 solid;
  double gap;
  GbVec normal;   /* toward the ball */
  GbVec velocity; /* of the nearest point */
  GbHollow hollow;
  double spin, distance_from_pivot;
} GbSurface;

/* Keeps a ball from sinking into another, or into a solid, for the length of the tick. */
typedef struct {
  guint32 ball, other; /* places among the pressed */
  GbVec normal;
  double least_speed; /* of parting, along the normal */
  double mass;
  double impulse;
  double friction, grip, surface_slide;
  guint32 memory; /* the index of its pair, or of its touch */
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

/* Contacts in one batch share no ball, so the processor can work on several at once. */
#define GB_BATCHES 8

/* Holds nothing from one tick to the next; it is kept so that a tick allocates nothing. */
typedef struct {
  GbIndices unsure, alert, pressed, close_pairs, found;
  GbIndices entering, stirred;   /* balls */
  guint32 work;                  /* done for events that actions raised */
  GB_ARRAY (double) kept_shares; /* by awake ball: what drag leaves of its velocity */
  GB_ARRAY (GbSighting) sightings;
  GB_ARRAY (GbSurface) surfaces;
  GB_ARRAY (GbLink) old_touches;
  GB_ARRAY (GbMotion) motions; /* of the pressed */
  GbContacts pair_contacts[GB_BATCHES], solid_contacts;
  GB_ARRAY (GbImpact) impacts; /* a heap, earliest first */
} GbScratch;

struct GbWorld {
  GbLayout *layout;
  guint64 ticks;
  GbScoreboard scoreboard;

  GbVec gravity;
  GbDrag drag;
  gboolean dragless;
  double rest_speed;       /* a slower impact may be treated as resting contact */
  double least_rest_speed; /* the same for the liveliest pair of balls that there could be */
  gboolean sleeping;

  GB_ARRAY (GbBall) balls;
  GB_ARRAY (GbBallLife) ball_lives;
  GbIndices awake, free_balls, removed_balls;
  guint32 n_spawned;
  GB_ARRAY (GbBlocked) blocked;
  GbLinkPool touches;
  GbZones zones;

  GB_ARRAY (GbAgent) agents;
  GB_ARRAY (guint8) states;
  GbIndices ticking; /* bodies */
  GB_ARRAY (GbMover) movers;
  GbIndices roused_movers;
  GB_ARRAY (GbListRun) lists;
  GB_ARRAY (GbStepRun) steps;
  GbIndices roused_lists;

  GbIndices held_keys;
  GbVec pointer;
  GB_ARRAY (GbNote) notes;
  guint32 n_leftover_notes; /* the first so many are from the last tick */
  GB_ARRAY (GbDelayed) delayed;
  guint64 next_due_tick;

  GB_ARRAY (GbEvent) events;
  GB_ARRAY (GbCue) cues;
  const char *banner;
  guint64 banner_end_tick;
  guint32 announcer; /* a body */

  GbScratch scratch;
};

void gb_world_set_gravity (GbWorld *world, GbVec gravity);

/* These two are only for a body that is an agent. */
static inline GbAgent *
gb_world_get_agent (const GbWorld *world, guint32 body)
{
  return &world->agents.at[world->layout->bodies.at[body].agent];
}

static inline const GbAgentPlan *
gb_world_get_plan (const GbWorld *world, guint32 body)
{
  return &world->layout->agents.at[world->layout->bodies.at[body].agent];
}

/* As action lists have changed it. */
static inline const GbGizmo *
gb_world_get_gizmo (const GbWorld *world, guint32 index)
{
  const GbBody *body = &world->layout->bodies.at[index];

  return body->agent != GB_NO_INDEX && world->agents.at[body->agent].changed != NULL
           ? world->agents.at[body->agent].changed
           : body->gizmo;
}

static inline gboolean
gb_world_is_active (const GbWorld *world, guint32 body)
{
  return world->layout->bodies.at[body].agent == GB_NO_INDEX
         || gb_world_get_agent (world, body)->active;
}

/* Moves a held ball over this tick. */
static inline void
gb_world_carry_ball (GbWorld *world, GbBallId ball, GbVec position)
{
  world->balls.at[ball].previous = world->balls.at[ball].position;
  world->balls.at[ball].position = position;
  world->ball_lives.at[ball].carried_tick = (guint32) world->ticks;
}

static inline gboolean
gb_ball_is_in_play (const GbBall *ball)
{
  return ball->status == GB_BALL_AWAKE || ball->status == GB_BALL_ASLEEP;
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
  return (GbState *) (world->states.at + gb_world_get_plan (world, body)->state_offset);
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

/* Has the ball's path swept in this tick. The list has room for all balls and one more. */
static inline void
gb_world_alert (GbWorld *world, GbBallId ball)
{
  GbIndices *alert = &world->scratch.alert;

  alert->at[alert->len] = ball;
  alert->len += !world->balls.at[ball].alert;
  world->balls.at[ball].alert = TRUE;
}

/* Tells a ball's wires that it has hit something. */
static inline void
gb_world_note_ball_hit (GbWorld *world, GbBallId ball)
{
  if (world->balls.at[ball].body != GB_NO_INDEX)
    gb_world_note (world, GB_NOTE_HIT, world->balls.at[ball].body, ball);
}

/* Where nothing loses energy, nothing may be put to rest either. */
static inline gboolean
gb_world_is_lossless (const GbWorld *world, double elasticity)
{
  return world->dragless && elasticity >= 1;
}

/* Two balls that close in more slowly than this lean on each other and do not bounce. Inelastic
 * impacts in a heap come ever faster, so the speed rises with the collisions that they have had. */
static inline double
gb_world_get_rest_speed (const GbWorld *world, const GbBall *a, const GbBall *b)
{
  double elasticity = a->elasticity * b->elasticity;
  int strain = MAX (a->strain + a->n_collisions, b->strain + b->n_collisions);

  if (gb_world_is_lossless (world, elasticity))
    return GB_NO_SPEED;
  return world->rest_speed * (1 + 0.5 * strain * gb_max (1 - elasticity, 0));
}

/* Of two balls that bounce off each other, at least one is hasty. */
static inline gboolean
gb_world_is_hasty (const GbWorld *world, const GbBall *ball)
{
  return 4 * gb_vec_length2 (ball->velocity) > world->least_rest_speed * world->least_rest_speed;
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
