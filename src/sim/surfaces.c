#include "sim/surfaces.h"

#include "geometry/sweep.h"
#include "sim/movers.h"
#include "sim/touches.h"

/* Beyond this, a ball on a turning solid is left to bounce along it. */
#define MAX_TURNING_ESCAPE_SPEED 0.5

#define PREFETCH_STRIDE 2

static inline GbSurface
see_edge (const GbEdge *edge, guint32 solid, GbVec point, double radius)
{
  GbVec offset = gb_edge_get_offset (edge, point);

  return (GbSurface){
    .solid = solid,
    .gap = gb_vec_length (offset) - edge->radius - radius,
    .normal = gb_vec_unit (offset),
    .hollow = gb_edge_is_arc (edge) ? gb_arc_get_hollow (edge, point) : (GbHollow){ 0 },
  };
}

static GbSurface
see_solid (GbWorld *world, guint32 solid, GbVec point, double radius, double time)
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

GbSurface
gb_surfaces_see (GbWorld *world, guint32 solid, GbVec point, double radius, double time)
{
  const GbSolid *seen = gb_world_get_solid (world, solid);
  GbSurface surface = see_solid (world, solid, point, radius, time);
  const GbGizmo *gizmo = seen->of_agent ? gb_world_get_gizmo (world, seen->body) : NULL;

  if (gizmo != NULL && gb_gizmo_get_kind (gizmo)->surface_speed != NULL)
    surface.velocity = gb_vec_step (
      surface.velocity, gb_vec_perp (surface.normal),
      gb_gizmo_get_kind (gizmo)->surface_speed (gizmo, gb_world_get_state (world, seen->body)));
  return surface;
}

static void
add_surface (GbWorld *world, guint32 solid, const GbBall *ball)
{
  GbSurface surface;

  if (gb_world_get_solid (world, solid)->senses
      || !gb_touches_can_meet (world, ball, gb_world_get_solid (world, solid)))
    return;
  GB_ARRAY_FOR_EACH (i, world->scratch.surfaces)
    if (world->scratch.surfaces.at[i].solid == solid)
      return;
  surface = gb_surfaces_see (world, solid, ball->previous, ball->radius, 0);
  GB_ARRAY_PUSH (world->scratch.surfaces) = surface;
}

/* Fills scratch.sightings with the solids of the cells, and returns the index of the nearest. */
static guint32
sight_solids (GbWorld *world, const GbBall *ball, GbCells cells, GbVec point)
{
  const GbSolid *solids = world->layout->solids.at;
  GbScratch *scratch = &world->scratch;
  guint32 n_seen = 0, nearest = 0;
  double least = INFINITY;

  for (int y = cells.top; y <= cells.bottom; y++) {
    GbGridRow row = gb_grid_get_row (&world->layout->grid, cells, y);
    GbSighting *seen =
      GB_ARRAY_RESERVE (scratch->sightings, n_seen + (guint32) (row.end - row.first));

    for (const guint32 *entry = row.first; entry < row.end; entry++) {
      const GbSolid *solid = &solids[*entry];
      GbVec offset;
      double length;

      if ((solid->layers & ball->layers) == 0)
        continue;
      offset = gb_edge_get_offset (&solid->edge, point);
      length = gb_vec_length (offset);
      seen[n_seen] = (GbSighting){ offset, length, length - solid->edge.radius, *entry };
      nearest ^= (nearest ^ n_seen) & -(guint32) (seen[n_seen].distance < least);
      least = gb_min (least, seen[n_seen++].distance);
    }
  }
  scratch->sightings.len = n_seen;
  return nearest;
}

/* Returns the distance to the nearest solid that is not behind the line, or for which the list has
 * no place. */
static double
shut_out_solids (const GbWorld *world, GbShutOut *shut_out, GbVec normal, double line, double room)
{
  guint32 solids[G_N_ELEMENTS (shut_out->solids) + 1] = { 0 };
  guint32 n_solids = 0;
  double sight = room;

  GB_ARRAY_FOR_EACH (i, world->scratch.sightings) {
    const GbSighting *seen = &world->scratch.sightings.at[i];
    gboolean behind =
      gb_edge_get_extent (&gb_world_get_solid (world, seen->solid)->edge, normal) <= line + 1e-9;
    gboolean listed =
      behind & (seen->distance < sight) & (n_solids < G_N_ELEMENTS (shut_out->solids));

    solids[n_solids] = seen->solid;
    n_solids += (guint32) listed;
    room = gb_min (room, seen->distance + listed * GB_MAX_BOARD_SIDE);
  }
  memcpy (shut_out->solids, solids, sizeof shut_out->solids);
  shut_out->len = n_solids;
  return room;
}

static void
find_fixed (GbWorld *world, GbBall *ball, GbVec point)
{
  const GbGrid *grid = &world->layout->grid;
  double reach = ball->radius + GB_TOUCH_GAP;
  GbCells cells = gb_grid_cover (grid, point, 1.2 * reach);
  double room = gb_grid_get_sight (grid, cells, point);
  guint32 nearest = sight_solids (world, ball, cells, point);
  const GbSighting *seen = world->scratch.sightings.at;
  GbClearing *clearing = &ball->clearing;

  *clearing = (GbClearing){ .centre = point, .level = -1 };
  ball->shut_out.len = 0;
  if (world->scratch.sightings.len > 0) {
    double line;

    clearing->normal =
      gb_vec_scale (seen[nearest].offset, 1 / (seen[nearest].length + G_MINDOUBLE));
    line = gb_vec_dot (point, clearing->normal) - seen[nearest].distance;
    clearing->level = line + reach;
    room = shut_out_solids (world, &ball->shut_out, clearing->normal, line, room);

    for (guint32 i = 0;
         G_UNLIKELY (seen[nearest].distance < reach) && i < world->scratch.sightings.len; i++)
      if (seen[i].distance < reach)
        add_surface (world, seen[i].solid, ball);
  }
  room = gb_max (room - reach, 0);
  clearing->radius2 = room * room;
}

static GbGridRow
get_row_under (const GbWorld *world, GbBallId ball)
{
  GbCells cells = gb_grid_cover (&world->layout->grid, world->balls.at[ball].previous, 0);

  return gb_grid_get_row (&world->layout->grid, cells, cells.top);
}

/* Each load needs the one before it, so the balls further ahead are at earlier stages. */
void
gb_surfaces_prefetch (const GbWorld *world, const GbBallId *balls, guint32 n_balls)
{
  GbGridRow row;

  if (n_balls <= 3 * PREFETCH_STRIDE)
    return;
  for (gsize offset = 0; offset < offsetof (GbBall, inverse_mass); offset += GB_CACHE_LINE)
    __builtin_prefetch ((const char *) &world->balls.at[balls[3 * PREFETCH_STRIDE]] + offset);
  __builtin_prefetch (get_row_under (world, balls[2 * PREFETCH_STRIDE]).first);
  row = get_row_under (world, balls[PREFETCH_STRIDE]);
  for (const guint32 *entry = row.first; entry < row.end; entry++)
    __builtin_prefetch (gb_world_get_solid (world, *entry));
}

gboolean
gb_surfaces_may_meet_mover (const GbBall *ball, const GbMover *mover)
{
  GbVec shift = gb_vec_step (mover->start.shift, mover->rate.shift, GB_TICK_SECONDS);
  GbBox path = gb_box_between (gb_vec_sub (ball->previous, mover->start.shift),
                               gb_vec_sub (ball->position, shift));

  return gb_box_meets (mover->bounds, gb_box_grow (path, ball->radius + GB_TOUCH_GAP));
}

static void
find_moving (GbWorld *world, const GbBall *ball, GbMover *mover)
{
  const GbBody *body = &world->layout->bodies.at[mover->body];
  GbVec local = gb_frame_undo (gb_mover_get_frame (mover, 0), ball->previous);

  for (guint32 solid = body[0].first_solid; solid < body[1].first_solid; solid++)
    if (gb_edge_get_distance (&gb_world_get_solid (world, solid)->edge, local)
        < ball->radius + GB_TOUCH_GAP)
      add_surface (world, solid, ball);
}

void
gb_surfaces_find (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];
  const GbLinks *neighbours = &gb_world_get_zone (world, ball)->neighbours;

  world->scratch.surfaces.len = 0;
  if (!gb_ball_has_clear_path (self, self->previous))
    find_fixed (world, self, self->previous);
  for (guint32 i = 0; self->near_mover && i < neighbours->len; i++) {
    guint32 member = gb_links_get (&world->zones.links, *neighbours, i)->other;

    if (member < world->movers.len)
      find_moving (world, self, &world->movers.at[member]);
  }
}

double
gb_surface_get_escape_speed (const GbSurface *surface, GbVec relative_velocity, double seconds)
{
  double speed = 0;

  if (surface->hollow.curvature > 0) {
    double slide = gb_vec_cross (surface->normal, relative_velocity);
    double sine = MIN (fabs (slide) * seconds * surface->hollow.curvature, 1.0);
    double slope_to_end =
      slide < 0 ? surface->hollow.clockwise_slope : surface->hollow.anticlockwise_slope;

    speed = fabs (slide) * MIN (sine / (1 + sqrt (1 - sine * sine)), slope_to_end);
  }
  if (surface->spin != 0) {
    double swerve = gb_sweep_get_swerve (surface->spin, gb_vec_length (relative_velocity),
                                         surface->distance_from_pivot);

    speed += MIN (swerve * seconds / 2, MAX_TURNING_ESCAPE_SPEED);
  }
  return speed;
}

GbFrame
gb_surfaces_get_frame (const GbWorld *world, guint32 body)
{
  const GbMover *mover = gb_movers_find (world, body);

  return gb_gizmo_get_posed_frame (world->layout->bodies.at[body].gizmo,
                                   mover != NULL ? mover->pose : GB_POSE_REST);
}

double
gb_surfaces_get_part_distance (const GbWorld *world, const GbSolid *solid, GbVec point)
{
  GbPart parts[GB_MAX_PARTS];

  gb_gizmo_get_parts (world->layout->bodies.at[solid->body].gizmo, parts);
  return gb_shape_get_distance (&parts[solid->part].shape,
                                gb_frame_undo (gb_surfaces_get_frame (world, solid->body), point));
}

double
gb_surfaces_get_outline_distance (const GbWorld *world, guint32 body, GbVec point)
{
  const GbGizmo *gizmo = world->layout->bodies.at[body].gizmo;
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);

  return gb_shape_get_distance (&outline,
                                gb_frame_undo (gb_surfaces_get_frame (world, body), point));
}
