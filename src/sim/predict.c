#include "sim/predict.h"

#include "geometry/sweep.h"
#include "sim/movers.h"
#include "sim/touches.h"

/* A path that dips less than this into a solid misses it. Otherwise rounding would make a ball that
 * slides along a row of squares hit their corners. */
#define GRAZE_DEPTH 1e-9

/* What the solver leaves over at a resting contact is not an impact. */
#define RESTING_DEPTH 2e-4

/* Balls this deep in each other, in L, may not close in faster than this, in L/s. */
#define MAX_OVERLAP 0.014
#define SINKING_SPEED 0.005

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

/* Whether the touch is with something out of play, or is only a ball staying in a sensor or resting
 * on a solid. */
static gboolean
is_known (const GbWorld *world, const GbBall *ball, guint32 index, const Path *path)
{
  const GbSolid *solid = gb_world_get_solid (world, index);
  const GbLink *touch = gb_links_find (&world->touches, ball->touches, index);

  if (solid->of_agent && !gb_touches_can_meet (world, ball, solid))
    return TRUE;
  if (solid->senses)
    return gb_touches_has_part (world, ball, solid);
  return touch != NULL && touch->bearing.impulse > 0
         && sweep (&solid->edge, path, ball->radius - RESTING_DEPTH) > path->seconds;
}

static inline void
sweep_near_solid (const GbWorld *world, const GbBall *ball, guint32 index, const Path *path,
                  GbImpact *first)
{
  const GbSolid *solid = gb_world_get_solid (world, index);
  double time = sweep (&solid->edge, path, ball->radius - GRAZE_DEPTH);

  if (time <= path->seconds && path->now + time < first->time
      && !is_known (world, ball, index, path)) {
    first->time = path->now + time;
    first->solid = index;
    first->other = GB_BALL_NONE;
    __builtin_prefetch (&world->layout->bodies.at[solid->body]);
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

static inline gboolean
closes_faster (GbVec offset, GbVec velocity, double time, double speed)
{
  GbVec apart = gb_vec_step (offset, velocity, time);
  double closing = -gb_vec_dot (apart, velocity);

  return closing * closing > speed * speed * gb_vec_length2 (apart);
}

static inline void
sweep_ball (const GbWorld *world, const GbBall *ball, GbBallId index, const Path *path,
            GbImpact *first)
{
  const GbBall *other = &world->balls.at[index];
  GbVec velocity = gb_vec_sub (path->velocity, gb_ball_get_path_velocity (other));
  GbVec offset = gb_vec_sub (path->from, gb_ball_get_position_at (other, path->now));
  double reach = ball->radius + other->radius;
  double closing = -gb_vec_dot (offset, velocity);
  double excess = gb_vec_length2 (offset) - reach * reach;
  double sunk = reach - MAX_OVERLAP;
  double time;

  /* One branch turns away the pairs that are too far, and those that rest on each other. */
  if ((excess > 2 * closing * path->seconds)
      | ((closing < world->least_rest_speed * sunk) & (excess > sunk * sunk - reach * reach)))
    return;

  time = gb_sweep_circle (offset, velocity, reach);
  if (time > path->seconds)
    return;

  /* A slow impact is left to become a contact in the next tick, unless they would sink too deep. */
  if (!closes_faster (offset, velocity, time, gb_world_get_rest_speed (world, ball, other))) {
    time = gb_sweep_circle (offset, velocity, sunk);
    if (time > path->seconds || !closes_faster (offset, velocity, time, SINKING_SPEED))
      return;
  }
  if (path->now + time < first->time) {
    first->time = path->now + time;
    first->other = index;
    first->other_version = other->version;
  }
}

GbImpact
gb_predict (GbWorld *world, GbBallId ball, double now)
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

  if (!(gb_clearing_disc_has (&self->clearing, path.from)
        & gb_clearing_disc_has (&self->clearing, self->position)))
    sweep_fixed (world, self, path, &first);
  else if (!gb_ball_has_clear_path (self, path.from))
    for (guint32 i = 0; i < self->shut_out.len; i++)
      sweep_near_solid (world, self, self->shut_out.solids[i], &path, &first);

  for (guint32 i = 0; i < neighbours.len; i++) {
    guint32 member = gb_links_get (&world->zones.links, neighbours, i)->other;
    if (member < world->zones.n_movers)
      sweep_mover (world, self, &world->movers.at[member], path, &first);
    else
      sweep_ball (world, self, member - world->zones.n_movers, &path, &first);
  }
  return first;
}
