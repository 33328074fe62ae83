#include "sim/stuck.h"

#include "geometry/random.h"
#include "geometry/trig.h"
#include "sim/entry.h"

#define STUCK_SECONDS 10
#define SECONDS_BETWEEN_KNOCKS 3

/* A ball that rattles within this distance is as stuck as one that lies still, in L. */
#define STUCK_DISTANCE 0.75

/* The first knock's speed in L/s, which each that fails adds to, and how far it is off upright. */
#define KNOCK_SPEED 8.0
#define KNOCK_SPREAD_DEGREES 60

/* A longer queue of balls than this is a heap. */
#define LONGEST_QUEUE 32

static gboolean
keeps_balls (const GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
  const GbKind *kind = gb_gizmo_get_kind (gizmo);

  if (kind->control == GB_KEY_LAUNCH || kind->force != NULL)
    return TRUE;
  return kind->press_action != kind->release_action
         && gb_world_get_state (world, body)->pose.degrees
              != gb_gizmo_get_start_pose (gizmo).degrees;
}

static gboolean
touches_keeper (const GbWorld *world, const GbBall *ball)
{
  for (guint32 i = 0; i < ball->touches.len; i++) {
    guint32 solid = gb_links_get (&world->touches, ball->touches, i)->other;

    if (keeps_balls (world, gb_world_get_solid (world, solid)->body))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  GbBallId balls[LONGEST_QUEUE];
  guint len;
} Queue;

static void
join_queue (Queue *queue, GbBallId ball)
{
  for (guint i = 0; i < queue->len; i++)
    if (queue->balls[i] == ball)
      return;
  if (queue->len < LONGEST_QUEUE)
    queue->balls[queue->len++] = ball;
}

static void
queue_touching_balls (const GbWorld *world, GbBallId ball, Queue *queue)
{
  GbLinks neighbours = gb_world_get_zone (world, ball)->neighbours;

  for (guint32 i = 0; i < neighbours.len; i++) {
    guint32 member = gb_links_get (&world->zones.links, neighbours, i)->other;

    if (member >= world->zones.n_movers
        && gb_ball_touches (&world->balls.at[ball],
                            &world->balls.at[member - world->zones.n_movers]))
      join_queue (queue, member - world->zones.n_movers);
  }
}

gboolean
gb_world_is_ball_waiting (const GbWorld *world, GbBallId ball)
{
  Queue queue = { { ball }, 1 };

  if (!gb_ball_is_in_play (&world->balls.at[ball]))
    return world->balls.at[ball].status == GB_BALL_HELD;
  for (guint i = 0; i < queue.len; i++) {
    if (touches_keeper (world, &world->balls.at[queue.balls[i]]))
      return TRUE;
    queue_touching_balls (world, queue.balls[i], &queue);
  }
  return FALSE;
}

static void
knock (GbWorld *world, GbBallId ball, guint32 n_failed)
{
  gboolean has_up = !gb_vec_equal (world->gravity, gb_vec (0, 0));
  GbVec up = has_up ? gb_vec_unit (gb_vec_scale (world->gravity, -1)) : gb_vec (0, -1);
  double degrees =
    (2 * gb_random_next (&world->random_state) - 1) * (has_up ? KNOCK_SPREAD_DEGREES : 180);
  double speed = MIN (KNOCK_SPEED * (1 + n_failed / 2.0), GB_MAX_SPEED);

  gb_entry_set_velocity (world, ball,
                         gb_vec_scale (gb_vec_turn (up, gb_direction (degrees)), speed));
}

static void
look_at (GbWorld *world, GbBallId ball)
{
  const GbBall *self = &world->balls.at[ball];
  GbLingering *lingering = &world->lingerings.at[ball];
  gboolean was_just_knocked = lingering->n_knocks > 0 && lingering->seconds < STUCK_SECONDS;

  if (!gb_ball_is_in_play (self) || gb_world_is_ball_waiting (world, ball)
      || (!was_just_knocked
          && gb_vec_distance (self->position, lingering->place) > STUCK_DISTANCE)) {
    *lingering = (GbLingering){ self->position };
  } else if (lingering->seconds++ == STUCK_SECONDS) {
    knock (world, ball, lingering->n_knocks++);
    lingering->seconds -= SECONDS_BETWEEN_KNOCKS;
  }
}

void
gb_stuck_free_balls (GbWorld *world)
{
  if (world->ticks % GB_TICKS_PER_SECOND != 1 || world->scoreboard.outcome != GB_OUTCOME_PLAYING)
    return;
  while (world->lingerings.len < world->balls.len) {
    GbLingering lingering = { world->balls.at[world->lingerings.len].position };

    GB_ARRAY_PUSH (world->lingerings) = lingering;
  }
  GB_ARRAY_FOR_EACH (ball, world->balls)
    look_at (world, ball);
}
