#include "geometry/sweep.h"

#include "geometry/trig.h"

static double
sweep_ends (GbVec first, GbVec last, GbVec position, GbVec velocity, double reach)
{
  double first_time = gb_sweep_circle (gb_vec_sub (position, first), velocity, reach);
  double last_time = gb_sweep_circle (gb_vec_sub (position, last), velocity, reach);

  return MIN (first_time, last_time);
}

static double
sweep_segment (const GbEdge *edge, GbVec position, GbVec velocity, double reach)
{
  GbVec offset = gb_edge_get_offset (edge, position);
  GbVec start = gb_vec_sub (position, edge->origin);
  double height, closing;

  /* A capsule is convex, so a ball that is not closing in now never will be. */
  if (gb_vec_dot (offset, velocity) >= 0)
    return INFINITY;
  if (gb_vec_length2 (offset) <= reach * reach)
    return 0;

  /* Both are in units of the segment's length. */
  height = gb_vec_cross (edge->span, start);
  closing = gb_vec_cross (edge->span, velocity) * (height > 0 ? -1 : 1);
  if (closing > 0) {
    double time = (fabs (height) - reach * gb_vec_length (edge->span)) / closing;
    double along =
      gb_vec_dot (gb_vec_step (start, velocity, MAX (time, 0)), edge->span) * edge->inverse_length2;

    if (along >= 0 && along <= 1)
      return MAX (time, 0);
  }
  return sweep_ends (edge->origin, gb_vec_add (edge->origin, edge->span), position, velocity,
                     reach);
}

/* When a ball passes outward through the circle that its centre keeps inside an arc. */
static double
sweep_hollow (const GbEdge *arc, GbVec offset, GbVec velocity, double room)
{
  double speed2 = gb_vec_length2 (velocity);
  double closing = -gb_vec_dot (offset, velocity);
  double excess = gb_vec_length2 (offset) - room * room;
  double discriminant = closing * closing - speed2 * excess;
  gboolean touching =
    excess >= 0 && gb_vec_length (offset) < arc->arc_radius && gb_arc_faces (arc, offset);
  double time;

  if (speed2 == 0 || (discriminant < 0 && !touching))
    return INFINITY;
  time = (closing + sqrt (MAX (discriminant, 0))) / speed2;
  if (time < 0)
    return touching ? 0 : INFINITY;
  return time;
}

static double
sweep_arc (const GbEdge *arc, GbVec position, GbVec velocity, double reach)
{
  GbVec offset = gb_vec_sub (position, arc->origin);
  double faces[] = { INFINITY, INFINITY };
  double earliest = INFINITY;

  if (gb_vec_length (offset) >= arc->arc_radius)
    faces[0] = gb_sweep_circle (offset, velocity, arc->arc_radius + reach);
  if (arc->arc_radius > reach)
    faces[1] = sweep_hollow (arc, offset, velocity, arc->arc_radius - reach);
  for (gsize i = 0; i < G_N_ELEMENTS (faces); i++)
    if (faces[i] < earliest && gb_arc_faces (arc, gb_vec_step (offset, velocity, faces[i])))
      earliest = faces[i];

  faces[0] =
    sweep_ends (gb_arc_get_end (arc, -1), gb_arc_get_end (arc, 1), position, velocity, reach);
  return MIN (earliest, faces[0]);
}

double
gb_sweep_edge (const GbEdge *edge, GbVec position, GbVec velocity, double radius)
{
  if (gb_edge_is_arc (edge))
    return sweep_arc (edge, position, velocity, radius + edge->radius);
  if (edge->inverse_length2 == 0)
    return gb_sweep_circle (gb_vec_sub (position, edge->origin), velocity, radius + edge->radius);
  return sweep_segment (edge, position, velocity, radius + edge->radius);
}

/* There is no closed form, so this advances by steps in which a touch is impossible. The gap to a
 * convex edge stays above gap + rate·t − swerve·t²/2; for an arc only the top speed bounds it. */
double
gb_sweep_turning_edge (const GbEdge *edge, double spin, GbVec position, GbVec velocity,
                       double radius, double limit)
{
  double speed = gb_vec_length (velocity);
  double farthest = gb_vec_length (position) + speed * limit;
  double swerve = gb_sweep_get_swerve (spin, speed, farthest);
  double top_speed = speed + fabs (spin) * farthest;
  double time = 0;

  while (time <= limit) {
    GbVec axis = gb_direction (spin * time / GB_RADIANS_PER_DEGREE);
    GbVec at = gb_vec_turn_back (gb_vec_step (position, velocity, time), axis);
    GbVec seen = gb_vec_step (gb_vec_turn_back (velocity, axis), gb_vec_perp (at), -spin);
    GbVec offset = gb_edge_get_offset (edge, at);
    double gap = gb_vec_length (offset) - edge->radius - radius;
    double rate = gb_vec_dot (gb_vec_unit (offset), seen);
    double room = MAX (gap + GB_SWEEP_TURNING_TOLERANCE, 1e-9);

    if (gap <= 0 && rate < 0)
      return time;
    if (gb_edge_is_arc (edge))
      time += MAX (room, GB_SWEEP_TURNING_TOLERANCE / 10) / top_speed;
    else
      time += 2 * room / (sqrt (rate * rate + 2 * swerve * room) - rate);
  }
  return INFINITY;
}
