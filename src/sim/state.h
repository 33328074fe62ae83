/* The inside of a world, shared by the files of the simulation. docs/physics.md gives the model. */
#pragma once

#include "sim/ball.h"
#include "sim/running.h"
#include "sim/scratch.h"
#include "sim/zones.h"

typedef struct {
  double per_second, per_length;
} GbDrag;

/* Where a ball has lingered, and for how long. */
typedef struct {
  GbVec place;
  guint32 seconds;
  guint32 n_knocks; /* that have failed to free it */
} GbLingering;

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
  gboolean frees_stuck_balls;
  double straying;      /* of launches in a survey, from 0 to 1 */
  guint64 random_state; /* for that, and for freeing balls */

  GB_ARRAY (GbBall) balls;
  GB_ARRAY (GbBallLife) ball_lives;
  GB_ARRAY (GbLingering) lingerings; /* by ball, if stuck ones are freed */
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
  guint64 pointer_read_tick;
  GB_ARRAY (GbNote) notes;
  guint32 n_leftover_notes; /* the first so many are from the last tick */
  GB_ARRAY (GbDelayed) delayed;
  guint64 next_due_tick;

  guint32 n_past_events; /* before this tick's */
  guint32 cause;         /* the event whose consequences are being run */
  GB_ARRAY (GbEvent) events;
  GB_ARRAY (GbHitReport) hits;
  GB_ARRAY (GbCue) cues;
  const char *banner;
  guint64 banner_end_tick;
  guint32 announcer; /* a body */
  gboolean is_translated;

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
  GB_ARRAY_PUSH (world->notes) =
    (GbNote){ type, source, detail, .cause = type == GB_NOTE_EVENT ? world->cause : 0 };
}

#define GB_MAX_HIT_REPORTS 1024
#define GB_MAX_PAIR_HIT_REPORTS 64

static inline void
gb_world_report_hit (GbWorld *world, GbHitReport hit)
{
  if (world->hits.len < (hit.gizmo != GB_ID_NONE ? GB_MAX_HIT_REPORTS : GB_MAX_PAIR_HIT_REPORTS))
    GB_ARRAY_PUSH (world->hits) = hit;
}

/* What the body does from now on is put down to the event that is being run. */
static inline void
gb_world_pass_cause (GbWorld *world, guint32 body)
{
  if (world->layout->bodies.at[body].agent != GB_NO_INDEX)
    gb_world_get_agent (world, body)->cause = world->cause;
}

/* Has the ball's path swept in this tick. The list has room for all balls and one more. */
static inline void
gb_world_alert (GbWorld *world, GbBallId ball)
{
  gb_indices_add_once (&world->scratch.alert, ball, &world->balls.at[ball].alert);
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
