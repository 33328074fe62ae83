/* Reading a world without changing it. */
#include "sim/balls.h"
#include "sim/state.h"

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

gint64
gb_world_get_score (const GbWorld *world)
{
  return world->score;
}

const GbEvent *
gb_world_get_events (const GbWorld *world, guint *n_events)
{
  *n_events = world->events.len;
  return world->events.at;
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

  return (GbBallReport){
    .gizmo = gb_world_get_gizmo (world, self->body),
    .status = self->status,
    .position = self->position,
    .previous_position = self->previous,
    .velocity = gb_balls_get_true_velocity (world, self),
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

static const GbBody *
find_body_that_is (const GbWorld *world, GbId gizmo, GbTraits trait)
{
  const GbBody *body = gb_layout_find_body (world->layout, gizmo);

  return body != NULL && gb_gizmo_is (body->gizmo, trait) ? body : NULL;
}

GbBallId
gb_world_find_ball (const GbWorld *world, GbId gizmo)
{
  const GbBody *body = find_body_that_is (world, gizmo, GB_TRAIT_TRANSLATABLE);

  return body != NULL ? body->number : GB_BALL_NONE;
}

GbPose
gb_world_get_pose (const GbWorld *world, GbId gizmo, double share)
{
  const GbBody *body = find_body_that_is (world, gizmo, GB_TRAIT_MOVES);
  const GbMover *mover;
  GbPose now;

  if (body == NULL)
    return GB_POSE_REST;
  mover = &world->movers.at[body->number];
  now = gb_world_get_state (world, mover->body)->pose;
  return (GbPose){ gb_vec_mix (now.shift, mover->previous.shift, 1 - share),
                   now.degrees + (mover->previous.degrees - now.degrees) * (1 - share) };
}

GPtrArray *
gb_world_find_movers (const GbWorld *world, GbBox box)
{
  GPtrArray *movers = g_ptr_array_new ();
  GbIndices found = { 0 };

  if (world->movers.len > 0)
    gb_zones_find (&world->zones, box, &found);
  GB_ARRAY_FOR_EACH (i, found)
    if (found.at[i] < world->movers.len)
      g_ptr_array_add (movers,
                       (gpointer) gb_world_get_gizmo (world, world->movers.at[found.at[i]].body));
  g_free (found.at);
  return movers;
}

GbGizmo *
gb_world_copy_live_gizmo (const GbWorld *world, GbId gizmo)
{
  const GbBody *body = gb_layout_find_body (world->layout, gizmo);
  GbGizmo *copy;

  if (body == NULL)
    return NULL;
  copy = gb_gizmo_copy (body->gizmo);
  if (gb_gizmo_is (copy, GB_TRAIT_TRANSLATABLE)) {
    GbBallReport ball = gb_world_get_ball (world, body->number);

    copy->position = ball.position;
    ((GbTranslatable *) copy)->velocity = ball.velocity;
  }
  if (gb_gizmo_get_kind (copy)->report != NULL)
    gb_gizmo_get_kind (copy)->report (
      copy, gb_world_get_state (world, world->layout->bodies_by_id[gizmo]));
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

guint64
gb_world_get_hash (const GbWorld *world)
{
  guint64 hash =
    hash_number (hash_number (0xcbf29ce484222325, (double) world->ticks), (double) world->score);

  GB_ARRAY_FOR_EACH (index, world->balls) {
    const GbBall *ball = &world->balls.at[index];
    const double numbers[] = { ball->position.x, ball->position.y, ball->velocity.x,
                               ball->velocity.y, ball->spin,       ball->status };

    for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
      hash = hash_number (hash, numbers[i]);
  }
  return hash_bytes (hash, world->states.at, world->states.len);
}
