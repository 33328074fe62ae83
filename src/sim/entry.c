#include "sim/entry.h"

#include "geometry/trig.h"
#include "sim/balls.h"
#include "sim/sleep.h"
#include "sim/surfaces.h"
#include "sim/touches.h"

/* Overlaps this slight are left to the contacts, so that rounded figures in a file do no harm. */
#define ALLOWED_DEPTH_IN_SOLID 1e-4
#define ALLOWED_DEPTH_IN_BALL 0.01

#define EASING_SPEED 4.0
#define SEARCH_RINGS 16
#define SEARCHES_PER_TICK 8

static GbBox
get_board_box (const GbWorld *world)
{
  return gb_settings_get_box (gb_board_get_settings (world->layout->board));
}

/* Fills scratch.found with solids, one or more for each body that the ball would overlap there.
 * Returns FALSE at once if it would overlap a ball. */
static gboolean
find_overlapped (GbWorld *world, GbBallId ball, GbVec point)
{
  const GbBall *self = &world->balls.at[ball];
  GbIndices *found = &world->scratch.found;
  GbCells cells = gb_grid_cover (&world->layout->grid, point, self->radius);
  double reach = self->radius - ALLOWED_DEPTH_IN_SOLID;
  guint32 n_solids = 0;

  gb_zones_find (&world->zones, gb_box_around (point, self->radius), found);
  GB_ARRAY_FOR_EACH (i, *found) {
    guint32 member = found->at[i];

    if (world->zones.members.at[member].layer != gb_world_get_zone (world, ball)->layer)
      continue;
    if (member >= world->zones.n_movers) {
      const GbBall *other = &world->balls.at[member - world->zones.n_movers];

      if (gb_vec_distance (point, other->position)
          < self->radius + other->radius - ALLOWED_DEPTH_IN_BALL)
        return FALSE;
    } else if (gb_surfaces_get_body_distance (world, world->movers.at[member].body, point)
               < reach) {
      found->at[n_solids++] = world->layout->bodies.at[world->movers.at[member].body].first_solid;
    }
  }
  found->len = n_solids;

  for (int y = cells.top; y <= cells.bottom; y++) {
    GbGridRow row = gb_grid_get_row (&world->layout->grid, cells, y);

    for (const guint32 *entry = row.first; entry < row.end; entry++) {
      const GbSolid *solid = gb_world_get_solid (world, *entry);

      if ((solid->layers & self->layers) != 0
          && (solid->encloses ? gb_surfaces_get_body_distance (world, solid->body, point)
                              : gb_edge_get_distance (&solid->edge, point))
               < reach)
        GB_ARRAY_PUSH (*found) = *entry;
    }
  }
  return TRUE;
}

/* If so, scratch.found holds the sensors there. */
static gboolean
is_free (GbWorld *world, GbBallId ball, GbVec point)
{
  if (!gb_box_has (get_board_box (world), point) || !find_overlapped (world, ball, point))
    return FALSE;
  GB_ARRAY_FOR_EACH (i, world->scratch.found)
    if (!gb_world_get_solid (world, world->scratch.found.at[i])->senses)
      return FALSE;
  return TRUE;
}

static gboolean
try_to_enter (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  if (!is_free (world, ball, self->position))
    return FALSE;
  GB_ARRAY_FOR_EACH (i, world->scratch.found)
    gb_touches_announce (world, ball, world->scratch.found.at[i], FALSE);

  gb_balls_join_awake (world, ball);
  gb_balls_rezone (world, ball, self->position);
  gb_balls_set_true_velocity (world, self, self->velocity);
  return TRUE;
}

void
gb_entry_launch (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity)
{
  GbBall *self = &world->balls.at[ball];

  self->position = self->previous = position;
  self->velocity = gb_limit_speed (velocity);
  if (try_to_enter (world, ball))
    return;

  /* One that is off the board altogether sits out the game. */
  self->status = GB_BALL_BLOCKED;
  if (gb_box_has (get_board_box (world), position))
    GB_ARRAY_PUSH (world->blocked) = (GbBlocked){ .ball = ball };
}

void
gb_entry_withdraw (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  gb_sleep_disturb (world, ball);
  if (self->status == GB_BALL_AWAKE)
    gb_balls_leave_awake (world, ball, GB_BALL_HELD);
  self->status = GB_BALL_HELD;
  self->velocity = gb_vec (0, 0);
  gb_zones_move (&world->zones, world->zones.n_movers + ball, GB_BOX_EMPTY);
  gb_touches_end (world, ball);
}

/* Tries ever wider rings, each starting from straight up. */
static gboolean
find_free_spot (GbWorld *world, GbBallId ball, GbVec *spot)
{
  const GbBall *self = &world->balls.at[ball];
  double spacing = MAX (self->radius, 0.25) / 2;

  for (int ring = 0; ring <= SEARCH_RINGS; ring++) {
    int n_spots = ring == 0 ? 1 : 8 * ((ring + 1) / 2);

    for (int i = 0; i < n_spots; i++) {
      *spot = gb_vec_step (self->position, gb_direction (360.0 * i / n_spots - 90), ring * spacing);
      if (is_free (world, ball, *spot))
        return TRUE;
    }
  }
  return FALSE;
}

/* Returns whether the ball is still blocked. */
static gboolean
ease (GbWorld *world, GbBlocked *blocked, int *n_searches)
{
  GbBall *ball = &world->balls.at[blocked->ball];
  GbVec way;

  if (ball->status != GB_BALL_BLOCKED)
    return FALSE;
  ball->previous = ball->position;
  if (!blocked->has_goal && world->ticks >= blocked->next_search_tick
      && (*n_searches)++ < SEARCHES_PER_TICK) {
    blocked->has_goal = find_free_spot (world, blocked->ball, &blocked->goal);
    blocked->next_search_tick = world->ticks + (blocked->has_goal ? 0 : GB_TICKS_PER_SECOND);
  }
  if (!blocked->has_goal)
    return TRUE;

  way = gb_vec_sub (blocked->goal, ball->position);
  if (gb_vec_length (way) > EASING_SPEED * GB_TICK_SECONDS) {
    ball->position =
      gb_vec_step (ball->position, gb_vec_unit (way), EASING_SPEED * GB_TICK_SECONDS);
    return TRUE;
  }
  ball->position = blocked->goal;
  blocked->has_goal = FALSE;
  return !try_to_enter (world, blocked->ball);
}

void
gb_entry_ease_blocked (GbWorld *world)
{
  guint32 n_kept = 0;
  int n_searches = 0;

  GB_ARRAY_FOR_EACH (i, world->blocked)
    if (ease (world, &world->blocked.at[i], &n_searches))
      world->blocked.at[n_kept++] = world->blocked.at[i];
  world->blocked.len = n_kept;
}
