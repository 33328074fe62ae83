/* Reading a world without changing it. */
#include "sim/agents.h"
#include "sim/balls.h"
#include "sim/live.h"
#include "sim/movers.h"

const GbBoard *
gb_world_get_board (const GbWorld *world)
{
  return world->layout->board;
}

guint64
gb_world_get_ticks (const GbWorld *world)
{
  return world->ticks;
}

GbVec
gb_world_get_gravity (const GbWorld *world)
{
  return world->gravity;
}

gint64
gb_world_get_score (const GbWorld *world)
{
  return world->scoreboard.score;
}

const GbScoreboard *
gb_world_get_scoreboard (const GbWorld *world)
{
  return &world->scoreboard;
}

const GbCue *
gb_world_get_cues (const GbWorld *world, guint *n_cues)
{
  *n_cues = world->cues.len;
  return world->cues.at;
}

const GbEvent *
gb_world_get_events (const GbWorld *world, guint *n_events)
{
  *n_events = world->events.len;
  return world->events.at;
}

const GbHitReport *
gb_world_get_hits (const GbWorld *world, guint *n_hits)
{
  *n_hits = world->hits.len;
  return world->hits.at;
}

gboolean
gb_world_watches_pointer (const GbWorld *world)
{
  return world->pointer_read_tick == world->ticks;
}

const char *
gb_world_name_event (const GbWorld *world, GbSource source)
{
  if (gb_source_is_key (source))
    return gb_key_direction_to_string (source.event);
  if (source.event == GB_EVENT_STEP)
    return "step";
  return gb_gizmo_get_kind (gb_board_get_gizmo (world->layout->board, source.gizmo))
    ->events[source.event]
    .key;
}

guint
gb_world_count_balls (const GbWorld *world)
{
  return world->balls.len;
}

GbBallReport
gb_world_get_ball (const GbWorld *world, GbBallId ball)
{
  const GbBall *self = &world->balls.at[ball];

  const GbBallLife *life = &world->ball_lives.at[ball];
  gboolean is_own = ball < world->layout->n_balls;
  gboolean is_parked = self->status == GB_BALL_HELD && life->carried_tick != (guint32) world->ticks;
  GbVec previous = is_parked ? self->position : self->previous;

  return (GbBallReport){
    .gizmo = self->body != GB_NO_INDEX ? gb_world_get_gizmo (world, self->body) : life->design,
    .serial = life->serial,
    .layer = gb_world_get_zone (world, ball)->layer,
    .opacity = self->status == GB_BALL_GONE ? 0
               : is_own                     ? gb_agents_get_opacity (world, self->body)
                                            : life->design->opacity,
    .status = self->status,
    .position = self->position,
    .previous_position = previous,
    .velocity = self->status == GB_BALL_HELD
                  ? gb_vec_scale (gb_vec_sub (self->position, previous), GB_TICKS_PER_SECOND)
                  : gb_balls_get_true_velocity (world, self),
    .radius = self->radius,
    .spin = self->spin / self->radius,
    .radians = self->radians,
  };
}

GbVec
gb_world_get_ball_position (const GbWorld *world, GbBallId ball)
{
  return world->balls.at[ball].position;
}

GbBallId
gb_world_find_ball (const GbWorld *world, GbId gizmo)
{
  const GbBody *body = gb_layout_find_body (world->layout, gizmo);

  return body != NULL && gb_gizmo_is (body->gizmo, GB_TRAIT_TRANSLATABLE) ? body->number
                                                                          : GB_BALL_NONE;
}

GbPose
gb_world_get_pose (const GbWorld *world, GbId gizmo, double share)
{
  const GbMover *mover = gb_layout_find_body (world->layout, gizmo) != NULL
                           ? gb_movers_find (world, world->layout->bodies_by_id[gizmo])
                           : NULL;

  if (mover == NULL)
    return GB_POSE_REST;
  return (GbPose){ gb_vec_mix (mover->pose.shift, mover->previous.shift, 1 - share),
                   mover->pose.degrees
                     + (mover->previous.degrees - mover->pose.degrees) * (1 - share) };
}

GbLive
gb_world_get_live (const GbWorld *world, GbId gizmo, double share)
{
  guint32 body = world->layout->bodies_by_id[gizmo];
  const GbGizmo *built = world->layout->bodies.at[body].gizmo;

  return (GbLive){
    .gizmo = gb_world_get_gizmo (world, body),
    .state = gb_gizmo_get_kind (built)->state_size > 0 ? gb_world_get_state (world, body) : NULL,
    .frame = gb_gizmo_get_posed_frame (built, gb_world_get_pose (world, gizmo, share)),
    .opacity = gb_agents_get_opacity (world, body),
    .enabled = gb_world_is_active (world, body),
  };
}

gboolean
gb_world_is_scenery (const GbWorld *world, GbId gizmo)
{
  const GbBody *body = gb_layout_find_body (world->layout, gizmo);

  return body->number == GB_NO_INDEX
         && (body->agent == GB_NO_INDEX || !world->layout->agents.at[body->agent].is_changed);
}

GPtrArray *
gb_world_find_movers (const GbWorld *world, GbBox box)
{
  const GbLayout *layout = world->layout;
  GPtrArray *movers = g_ptr_array_new ();
  GbIndices found = { 0 };

  if (world->movers.len > 0)
    gb_zones_find (&world->zones, box, &found);
  GB_ARRAY_FOR_EACH (i, found)
    if (found.at[i] < world->movers.len)
      g_ptr_array_add (movers,
                       (gpointer) layout->bodies.at[world->movers.at[found.at[i]].body].gizmo);
  g_free (found.at);

  GB_ARRAY_FOR_EACH (i, layout->fixtures)
    if (gb_box_meets (layout->fixtures.at[i].bounds, box))
      g_ptr_array_add (movers, (gpointer) layout->fixtures.at[i].gizmo);
  return movers;
}

GbGizmo *
gb_world_copy_live_gizmo (const GbWorld *world, GbId gizmo)
{
  GbGizmo *copy;

  if (gb_layout_find_body (world->layout, gizmo) == NULL)
    return NULL;
  copy = gb_gizmo_copy (gb_world_get_gizmo (world, world->layout->bodies_by_id[gizmo]));
  gb_live_report (world, world->layout->bodies_by_id[gizmo], copy);
  return copy;
}

/* FNV-1a. */
static guint64
hash_bytes (guint64 hash, const guint8 *bytes, gsize length)
{
  for (gsize i = 0; i < length; i++)
    hash = (hash ^ bytes[i]) * 0x100000001b3;
  return hash;
}

static guint64
hash_number (guint64 hash, double number)
{
  double unsigned_zero = number + 0.0;

  return hash_bytes (hash, (const guint8 *) &unsigned_zero, sizeof unsigned_zero);
}

static guint64
hash_numbers (guint64 hash, const double *numbers, gsize n_numbers)
{
  for (gsize i = 0; i < n_numbers; i++)
    hash = hash_number (hash, numbers[i]);
  return hash;
}

#define HASH(hash, ...)                                                                            \
  hash_numbers (hash, (const double[]){ __VA_ARGS__ },                                             \
                G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

guint64
gb_world_get_hash (const GbWorld *world)
{
  const GbScoreboard *scoreboard = &world->scoreboard;
  guint64 hash = HASH (0xcbf29ce484222325, (double) world->ticks, (double) scoreboard->score,
                       scoreboard->multiplier, scoreboard->balls_left, scoreboard->level,
                       scoreboard->outcome, world->gravity.x, world->gravity.y, world->delayed.len);

  GB_ARRAY_FOR_EACH (index, world->balls) {
    const GbBall *ball = &world->balls.at[index];

    hash = HASH (hash, ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y,
                 ball->spin, ball->status);
  }
  GB_ARRAY_FOR_EACH (index, world->agents) {
    const GbAgent *agent = &world->agents.at[index];
    const GbGizmo *gizmo = gb_world_get_gizmo (world, world->layout->agents.at[index].body);

    hash = HASH (hash, agent->enabled, agent->visible, agent->passable, gizmo->position.x,
                 gizmo->position.y, gizmo->orientation, gizmo->colour, gizmo->opacity);
  }
  GB_ARRAY_FOR_EACH (index, world->steps)
    hash = HASH (hash, world->steps.at[index].phase, world->steps.at[index].rounds);
  return hash_bytes (hash, world->states.at, world->states.len);
}
