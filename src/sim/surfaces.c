#include "sim/surfaces.h"

#include "geometry/sweep.h"
#include "sim/movers.h"

/* Beyond this, a ball on a turning solid is left to bounce along it. */
#define MAX_TURNING_ESCAPE_SPEED 0.5

static inline GbSurface
see_edge (const GbEdge *edge, guint32 solid, GbVec point, double radius)
{
  GbVec offset = gb_edge_get_offset (edge, point);

  return (GbSurface){
    .solid = solid,
    .gap = gb_vec_length (offset) - edge->radius - radius,
    .normal = gb_vec_unit (offset),
    .hollowness = gb_edge_is_arc (edge) ? gb_edge_get_hollowness (edge, point) : 0,
  };
}

GbSurface
gb_surfaces_see (GbWorld *world, guint32 solid, GbVec point, double radius, double time)
{
  const GbSolid *seen = gb_world_get_solid (world, solid);
  GbMover *mover;
  GbFrame frame;
  GbSurface surface;
  GbVec arm;

  if (!seen->moves)
    return see_edge (&seen->edge, solid, point, radius);

  mover = gb_movers_get (world, seen);
  frame = gb_mover_get_frame (mover, time);
  surface = see_edge (&seen->edge, solid, gb_frame_undo (frame, point), radius);
  surface.normal = gb_vec_turn (surface.normal, frame.axis);
  arm = gb_vec_step (gb_vec_sub (point, frame.origin), surface.normal, -radius);
  surface.spin = gb_mover_get_spin (mover);
  surface.velocity = gb_vec_step (mover->rate.shift, gb_vec_perp (arm), surface.spin);
  surface.distance_from_pivot = gb_vec_length (arm) + radius;
  return surface;
}

static void
add_surface (GbWorld *world, guint32 solid, GbVec point, double radius, double time)
{
  GbSurface surface;

  if (gb_world_get_solid (world, solid)->senses)
    return;
  GB_ARRAY_FOR_EACH (i, world->scratch.surfaces)
    if (world->scratch.surfaces.at[i].solid == solid)
      return;
  surface = gb_surfaces_see (world, solid, point, radius, time);
  GB_ARRAY_PUSH (world->scratch.surfaces) = surface;
}

static void
find_fixed (GbWorld *world, GbBall *ball, GbVec point)
{
  const GbGrid *grid = &world->layout->grid;
  const GbSolid *solids = world->layout->solids.at;
  double reach = ball->radius + GB_TOUCH_GAP;
  GbCells cells = gb_grid_cover (grid, point, 1.5 * reach);
  double nearest = gb_grid_get_sight (cells, point);

  for (int y = cells.top; y <= cells.bottom; y++) {
    GbGridRow row = gb_grid_get_row (grid, cells, y);

    for (const guint32 *entry = row.first; entry < row.end; entry++) {
      double distance;

      if ((solids[*entry].layers & ball->layers) == 0)
        continue;
      distance = gb_edge_get_distance (&solids[*entry].edge, point);
      nearest = MIN (nearest, distance);
      if (G_UNLIKELY (distance < reach))
        add_surface (world, *entry, point, ball->radius, 0);
    }
  }
  nearest = MAX (nearest - reach, 0.0);
  ball->clear_centre = point;
  ball->clear_radius2 = nearest * nearest;
}

static void
find_moving (GbWorld *world, const GbBall *ball, GbMover *mover, GbVec point, double time)
{
  const GbBody *body = &world->layout->bodies.at[mover->body];
  GbVec local = gb_frame_undo (gb_mover_get_frame (mover, time), point);

  for (guint32 solid = body[0].first_solid; solid < body[1].first_solid; solid++)
    if (gb_edge_get_distance (&gb_world_get_solid (world, solid)->edge, local)
        < ball->radius + GB_TOUCH_GAP)
      add_surface (world, solid, point, ball->radius, time);
}

void
gb_surfaces_find (GbWorld *world, GbBallId ball, GbVec point, double time)
{
  GbBall *self = &world->balls.at[ball];
  GbLinks neighbours = gb_world_get_zone (world, ball)->neighbours;

  world->scratch.surfaces.len = 0;
  if (!gb_ball_is_clear_at (self, point) || !gb_ball_is_clear_at (self, self->position))
    find_fixed (world, self, point);
  for (guint32 i = 0; world->movers.len > 0 && i < neighbours.len; i++) {
    guint32 member = gb_links_get (&world->zones.links, neighbours, i)->other;

    if (member < world->movers.len)
      find_moving (world, self, &world->movers.at[member], point, time);
  }
}

double
gb_surface_get_escape_speed (const GbSurface *surface, GbVec relative_velocity, double seconds)
{
  double speed = 0;

  if (surface->hollowness > 0) {
    double slide = gb_vec_cross (surface->normal, relative_velocity);
    double sine = MIN (fabs (slide) * seconds * surface->hollowness, 1.0);

    speed = fabs (slide) * sine / (1 + sqrt (1 - sine * sine));
  }
  if (surface->spin != 0) {
    double swerve = gb_sweep_get_swerve (surface->spin, gb_vec_length (relative_velocity),
                                         surface->distance_from_pivot);

    speed += MIN (swerve * seconds / 2, MAX_TURNING_ESCAPE_SPEED);
  }
  return speed;
}

double
gb_surfaces_get_body_distance (const GbWorld *world, guint32 body, GbVec point)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);

  return gb_gizmo_get_distance (
    gizmo,
    gb_gizmo_is (gizmo, GB_TRAIT_MOVES) ? gb_world_get_state (world, body)->pose : GB_POSE_REST,
    point);
}
