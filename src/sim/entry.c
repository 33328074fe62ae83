#include "sim/entry.h"

#include "geometry/trig.h"
#include "sim/balls.h"
#include "sim/movers.h"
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

/* Adds the first solid of each of the body's parts that the ball would overlap there. */
static void
find_overlapped_parts (const GbWorld *world, const GbBall *ball, guint32 index, GbVec point,
                       GbIndices *found)
{
  const GbBody *body = &world->layout->bodies.at[index];

  for (guint32 i = body[0].first_solid; i < body[1].first_solid; i++) {
    const GbSolid *solid = gb_world_get_solid (world, i);

    if ((i == body->first_solid || solid[-1].part != solid->part)
        && (solid->layers & ball->layers) != 0 && gb_touches_can_meet (world, ball, solid)
        && gb_surfaces_get_part_distance (world, solid, point)
             < ball->radius - ALLOWED_DEPTH_IN_SOLID)
      GB_ARRAY_PUSH (*found) = i;
  }
}

/* Fills scratch.found with solids, one or more for each part that the ball would overlap there.
 * Returns FALSE at once if it would overlap a ball. */
static gboolean
find_overlapped (GbWorld *world, GbBallId ball, GbVec point)
{
  const GbBall *self = &world->balls.at[ball];
  GbIndices *found = &world->scratch.found;
  GbCells cells = gb_grid_cover (&world->layout->grid, point, self->radius);
  double reach = self->radius - ALLOWED_DEPTH_IN_SOLID;
  guint32 n_movers = 0;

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
    } else {
      found->at[n_movers++] = member;
    }
  }

  /* The movers' solids are pushed after the movers, and then take their place. */
  found->len = n_movers;
  for (guint32 i = 0; i < n_movers; i++)
    find_overlapped_parts (world, self, world->movers.at[found->at[i]].body, point, found);
  found->len -= n_movers;
  memmove (found->at, found->at + n_movers, found->len * sizeof *found->at);

  for (int y = cells.top; y <= cells.bottom; y++) {
    GbGridRow row = gb_grid_get_row (&world->layout->grid, cells, y);

    for (const guint32 *entry = row.first; entry < row.end; entry++) {
      const GbSolid *solid = gb_world_get_solid (world, *entry);

      if ((solid->layers & self->layers) != 0 && gb_touches_can_meet (world, self, solid)
          && (solid->encloses ? gb_surfaces_get_part_distance (world, solid, point)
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
try_to_enter (GbWorld *world, GbBallId ball, guint32 unnoticed_by)
{
  GbBall *self = &world->balls.at[ball];
  gboolean has_left = unnoticed_by != GB_NO_INDEX;

  if (!is_free (world, ball, self->position))
    return FALSE;
  GB_ARRAY_FOR_EACH (i, world->scratch.found) {
    gboolean quiet = gb_world_get_solid (world, world->scratch.found.at[i])->body == unnoticed_by;

    gb_touches_find_in (world, ball, world->scratch.found.at[i], quiet);
    has_left = has_left && !quiet;
  }
  if (has_left && gb_gizmo_is (gb_world_get_gizmo (world, unnoticed_by), GB_TRAIT_HOLDS_BALLS))
    gb_world_note (world, GB_NOTE_LEAVE, unnoticed_by, ball);

  gb_balls_join_awake (world, ball);
  gb_balls_rezone (world, ball, self->position);
  gb_balls_set_true_velocity (world, self, self->velocity);
  return TRUE;
}

gboolean
gb_entry_try_launch (GbWorld *world, GbBallId ball, GbLaunch launch)
{
  GbBall *self = &world->balls.at[ball];
  int layer = CLAMP (launch.layer, 0, GB_LAYERS - 1);

  self->position = self->previous = launch.position;
  self->velocity = gb_limit_speed (launch.velocity);
  self->layers = (guint8) (1 << layer);
  self->clearing.radius2 = 0;
  gb_world_get_zone (world, ball)->layer = (guint8) layer;
  return try_to_enter (world, ball, launch.unnoticed_by);
}

void
gb_entry_launch (GbWorld *world, GbBallId ball, GbLaunch launch)
{
  if (gb_entry_try_launch (world, ball, launch))
    return;

  /* One that is off the board altogether sits out the game. */
  world->balls.at[ball].status = GB_BALL_BLOCKED;
  world->balls.at[ball].slot = GB_NO_INDEX;
  if (gb_box_has (get_board_box (world), launch.position)) {
    world->balls.at[ball].slot = world->blocked.len;
    GB_ARRAY_PUSH (world->blocked) = (GbBlocked){ ball, launch.unnoticed_by };
  }
}

void
gb_entry_withdraw (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  gb_sleep_disturb (world, ball);
  if (self->status == GB_BALL_AWAKE)
    gb_balls_leave_awake (world, ball, GB_BALL_GONE);
  self->status = GB_BALL_GONE;
  self->velocity = gb_vec (0, 0);
  gb_zones_move (&world->zones, world->zones.n_movers + ball, GB_BOX_EMPTY);
  gb_touches_end (world, ball);
}

void
gb_entry_move (GbWorld *world, GbBallId ball, GbLaunch launch)
{
  if (!gb_ball_is_in_play (&world->balls.at[ball]))
    return;
  gb_entry_withdraw (world, ball);
  gb_entry_launch (world, ball, launch);
}

void
gb_entry_set_velocity (GbWorld *world, GbBallId ball, GbVec velocity)
{
  if (!gb_ball_is_in_play (&world->balls.at[ball]))
    return;
  gb_sleep_disturb (world, ball);
  gb_balls_set_true_velocity (world, &world->balls.at[ball], gb_limit_speed (velocity));
  world->balls.at[ball].alert = TRUE;
}

/* Leaves the balls in scratch.stirred. */
void
gb_entry_stir (GbWorld *world, guint32 body)
{
  const GbBody *plan = &world->layout->bodies.at[body];
  const GbMover *mover = gb_movers_find (world, body);
  GbIndices *stirred = &world->scratch.stirred;
  guint32 n_balls = 0;

  stirred->len = 0;
  if (plan[0].first_solid == plan[1].first_solid || plan->gizmo->record.id == GB_ID_OUTER_WALLS
      || world->ticks == 0)
    return;
  gb_zones_find (&world->zones,
                 mover != NULL ? gb_mover_get_bounds (mover, mover->pose.shift)
                               : gb_gizmo_get_bounds (plan->gizmo),
                 stirred);
  GB_ARRAY_FOR_EACH (i, *stirred)
    if (stirred->at[i] >= world->zones.n_movers)
      stirred->at[n_balls++] = stirred->at[i] - world->zones.n_movers;
  stirred->len = n_balls;
  GB_ARRAY_FOR_EACH (i, *stirred)
    gb_sleep_disturb (world, stirred->at[i]);
}

void
gb_entry_make_room (GbWorld *world, guint32 body)
{
  GbIndices *found = &world->scratch.found;

  gb_entry_stir (world, body);
  GB_ARRAY_FOR_EACH (i, world->scratch.stirred) {
    GbBallId ball = world->scratch.stirred.at[i];
    const GbBall *self = &world->balls.at[ball];
    gboolean is_buried = FALSE;

    found->len = 0;
    find_overlapped_parts (world, self, body, self->position, found);
    GB_ARRAY_FOR_EACH (j, *found) {
      if (gb_world_get_solid (world, found->at[j])->senses)
        gb_touches_find_in (world, ball, found->at[j], FALSE);
      else
        is_buried = TRUE;
    }
    if (is_buried)
      gb_world_place_ball (world, ball, self->position, gb_balls_get_true_velocity (world, self));
  }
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
  return !try_to_enter (world, blocked->ball, blocked->unnoticed_by);
}

void
gb_entry_ease_blocked (GbWorld *world)
{
  guint32 n_kept = 0;
  int n_searches = 0;

  GB_ARRAY_FOR_EACH (i, world->blocked) {
    GbBall *ball = &world->balls.at[world->blocked.at[i].ball];

    /* It may have been taken away since, and even be blocked anew. */
    if (ball->status != GB_BALL_BLOCKED || ball->slot != i
        || !ease (world, &world->blocked.at[i], &n_searches))
      continue;
    ball->slot = n_kept;
    world->blocked.at[n_kept++] = world->blocked.at[i];
  }
  world->blocked.len = n_kept;
}
