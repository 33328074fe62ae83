#include "sim/predict.h"

#include "geometry/sweep.h"
#include "sim/movers.h"
#include "sim/touches.h"

/* A path that dips less than this into a solid misses it. Otherwise rounding would make a ball that
 * slides along a row of squares hit their corners. */
#define GRAZE_DEPTH 1e-9

/* What the solver leaves over at a resting contact is not an impact. */
#define RESTING_DEPTH 2e-4

/* A ball's path, in the frame of the solids that it is swept against. */
typedef struct {
  GbVec from, velocity;
  double spin; /* of that frame */
  double now, seconds;
  double reach; /* nothing further than this from the start can be hit */
} Path;

static double
sweep (const GbEdge *edge, const Path *path, double radius)
{
  if (path->spin != 0)
    return gb_sweep_turning_edge (edge, path->spin, path->from, path->velocity, radius,
                                  path->seconds);
  return gb_sweep_edge (edge, path->from, path->velocity, radius);
}

static void
sweep_near_solid (const GbWorld *world, const GbBall *ball, guint32 index, const Path *path,
                  GbImpact *first)
{
  const GbSolid *solid = gb_world_get_solid (world, index);
  const GbLink *touch = gb_links_find (&world->touches, ball->touches, index);
  double time;

  if (solid->senses && gb_touches_has_body (world, ball, solid->body))
    return;
  if (touch != NULL && touch->impulse > 0
      && sweep (&solid->edge, path, ball->radius - RESTING_DEPTH) > path->seconds)
    return;

  time = sweep (&solid->edge, path, ball->radius - GRAZE_DEPTH);
  if (time <= path->seconds && path->now + time < first->time) {
    first->time = path->now + time;
    first->solid = index;
    first->other = GB_BALL_NONE;
  }
}

static inline void
sweep_solid (const GbWorld *world, const GbBall *ball, guint32 index, const Path *path,
             GbImpact *first)
{
  const GbSolid *solid = gb_world_get_solid (world, index);
  double reach = path->reach + solid->edge.radius;

  if (gb_vec_length2 (gb_edge_get_offset (&solid->edge, path->from)) <= reach * reach
      && (solid->layers & ball->layers) != 0)
    sweep_near_solid (world, ball, index, path, first);
}

static void
sweep_fixed (const GbWorld *world, const GbBall *ball, Path path, GbImpact *first)
{
  const GbGrid *grid = &world->layout->grid;
  double length = gb_vec_length (path.velocity) * path.seconds;
  GbCells cells =
    gb_grid_cover (grid, gb_vec_mix (path.from, ball->position, 0.5), ball->radius + length / 2);

  path.reach = ball->radius + length;
  for (int y = cells.top; y <= cells.bottom; y++) {
    GbGridRow row = gb_grid_get_row (grid, cells, y);

    for (const guint32 *entry = row.first; entry < row.end; entry++)
      sweep_solid (world, ball, *entry, &path, first);
  }
}

static void
sweep_mover (const GbWorld *world, const GbBall *ball, GbMover *mover, Path path, GbImpact *first)
{
  const GbBody *body = &world->layout->bodies.at[mover->body];
  GbFrame frame = gb_mover_get_frame (mover, path.now);
  double length;

  path.from = gb_frame_undo (frame, path.from);
  path.velocity = gb_vec_turn_back (gb_vec_sub (path.velocity, mover->rate.shift), frame.axis);
  path.spin = gb_mover_get_spin (mover);
  length = gb_vec_length (path.velocity) * path.seconds;
  path.reach =
    ball->radius + length + fabs (path.spin) * path.seconds * (gb_vec_length (path.from) + length);
  for (guint32 solid = body[0].first_solid; solid < body[1].first_solid; solid++)
    sweep_solid (world, ball, solid, &path, first);
}

static inline void
sweep_ball (const GbWorld *world, const GbBall *ball, GbBallId index, const Path *path,
            GbImpact *first)
{
  const GbBall *other = &world->balls.at[index];
  GbVec velocity = gb_vec_sub (path->velocity, gb_ball_get_path_velocity (other));
  double rest_speed = gb_world_get_rest_speed (world, ball, other);
  GbVec offset;
  double time, closing;

  if (gb_vec_length2 (velocity) <= rest_speed * rest_speed)
    return;
  offset = gb_vec_sub (path->from, gb_ball_get_position_at (other, path->now));
  time = gb_sweep_circle (offset, velocity, ball->radius + other->radius);
  if (time > path->seconds || path->now + time >= first->time)
    return;

  /* A slow impact is left to become a contact in the next tick. */
  offset = gb_vec_step (offset, velocity, time);
  closing = -gb_vec_dot (offset, velocity);
  if (closing * closing <= rest_speed * rest_speed * gb_vec_length2 (offset))
    return;
  first->time = path->now + time;
  first->other = index;
  first->other_version = other->version;
}

GbImpact
gb_predict (GbWorld *world, GbBallId ball, double now, gboolean in_turn)
{
  const GbBall *self = &world->balls.at[ball];
  GbLinks neighbours = gb_world_get_zone (world, ball)->neighbours;
  GbImpact first = { .time = INFINITY, .ball = ball, .version = self->version };
  Path path = {
    .from = gb_ball_get_position_at (self, now),
    .velocity = gb_ball_get_path_velocity (self),
    .now = now,
    .seconds = GB_TICK_SECONDS - now,
  };

  if (!gb_ball_is_clear_at (self, path.from) || !gb_ball_is_clear_at (self, self->position))
    sweep_fixed (world, self, path, &first);

  for (guint32 i = 0; i < neighbours.len; i++) {
    guint32 member = gb_links_get (&world->zones.links, neighbours, i)->other;
    GbBallId other = member - world->zones.n_movers;

    if (member < world->zones.n_movers)
      sweep_mover (world, self, &world->movers.at[member], path, &first);
    else if (!in_turn || other > ball || !world->balls.at[other].alert)
      sweep_ball (world, self, other, &path, &first);
  }
  return first;
}
