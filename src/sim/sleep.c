#include "sim/sleep.h"

#include "sim/balls.h"

#define CALM_CHECKS_TO_SLEEP 5

/* A lone ball may roll at 0.01 L/s for ever, and one in a pile may creep for long. */
#define LONE_CALM_SPEED 0.001
#define CROWDED_CALM_SHARE_OF_REST_SPEED 0.12

/* Fills scratch.found with the balls of the seed's status that are joined to it by touch, and marks
 * them as visited. */
static void
find_island (GbWorld *world, GbBallId seed)
{
  GbIndices *island = &world->scratch.found;

  island->len = 0;
  GB_ARRAY_PUSH (*island) = seed;
  world->balls.at[seed].visited = TRUE;
  GB_ARRAY_FOR_EACH (next, *island) {
    const GbBall *ball = &world->balls.at[island->at[next]];
    GbLinks neighbours = gb_world_get_zone (world, island->at[next])->neighbours;

    for (guint32 i = 0; i < neighbours.len; i++) {
      guint32 member = gb_links_get (&world->zones.links, neighbours, i)->other;
      GbBall *other;

      if (member < world->zones.n_movers)
        continue;
      other = &world->balls.at[member - world->zones.n_movers];
      if (other->visited || other->status != ball->status || !gb_ball_touches (ball, other))
        continue;
      other->visited = TRUE;
      GB_ARRAY_PUSH (*island) = member - world->zones.n_movers;
    }
  }
}

void
gb_sleep_wake (GbWorld *world, GbBallId sleeper)
{
  find_island (world, sleeper);
  GB_ARRAY_FOR_EACH (i, world->scratch.found) {
    world->balls.at[world->scratch.found.at[i]].visited = FALSE;
    gb_balls_join_awake (world, world->scratch.found.at[i]);
  }
}

void
gb_sleep_wake_and_move (GbWorld *world, GbBallId sleeper)
{
  gb_sleep_wake (world, sleeper);
  GB_ARRAY_FOR_EACH (i, world->scratch.found) {
    GbBall *ball = &world->balls.at[world->scratch.found.at[i]];

    /* A new zone must wait, since contacts already point into the lists of neighbours. */
    ball->velocity = gb_vec_scale (world->gravity, GB_TICK_SECONDS);
    ball->position = gb_vec_step (ball->previous, ball->velocity, GB_TICK_SECONDS);
    ball->pressed = ball->alert = FALSE;
  }
}

static gboolean
is_calm (const GbWorld *world, const GbBall *ball)
{
  GbVec fall = gb_vec_scale (world->gravity, GB_TICK_SECONDS);
  double speed = gb_vec_length (ball->velocity) + fabs (ball->spin);

  if (ball->pressed && ball->crowded)
    return speed < CROWDED_CALM_SHARE_OF_REST_SPEED * world->rest_speed;
  if (ball->pressed)
    fall = gb_vec_add (fall, ball->support);
  return speed < LONE_CALM_SPEED && gb_vec_length (fall) <= 1e-4 * world->rest_speed;
}

static gboolean
is_island_calm (const GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->scratch.found)
    if (world->balls.at[world->scratch.found.at[i]].calm_checks < CALM_CHECKS_TO_SLEEP)
      return FALSE;
  return TRUE;
}

void
gb_sleep_check (GbWorld *world)
{
  GbIndices *calm = &world->scratch.alert;

  calm->len = 0;
  GB_ARRAY_FOR_EACH (i, world->awake) {
    GbBall *ball = &world->balls.at[world->awake.at[i]];

    ball->calm_checks =
      is_calm (world, ball) ? MIN (ball->calm_checks + 1, CALM_CHECKS_TO_SLEEP) : 0;
    if (ball->calm_checks == CALM_CHECKS_TO_SLEEP)
      GB_ARRAY_PUSH (*calm) = world->awake.at[i];
  }
  if (calm->len == 0)
    return;

  GB_ARRAY_FOR_EACH (i, *calm) {
    if (world->balls.at[calm->at[i]].visited
        || world->balls.at[calm->at[i]].status != GB_BALL_AWAKE)
      continue;
    find_island (world, calm->at[i]);
    if (!is_island_calm (world))
      continue;
    GB_ARRAY_FOR_EACH (j, world->scratch.found) {
      world->balls.at[world->scratch.found.at[j]].visited = FALSE;
      gb_balls_leave_awake (world, world->scratch.found.at[j], GB_BALL_ASLEEP);
    }
  }
  GB_ARRAY_FOR_EACH (i, world->awake)
    world->balls.at[world->awake.at[i]].visited = FALSE;
}
