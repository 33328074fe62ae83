#include "geometry/edge.h"

#include "geometry/trig.h"

/* A flatter arc has so distant a centre that rounding would show. */
#define MIN_BEND_DEGREES 0.5

GbEdge
gb_edge_between (GbVec from, GbVec to, double bend_degrees, double radius)
{
  GbVec chord = gb_vec_sub (to, from);
  double length2 = gb_vec_length2 (chord);
  GbEdge arc = { .radius = radius };
  GbVec half_bend;

  if (length2 < 1e-18)
    return (GbEdge){ .origin = from, .radius = radius };
  if (fabs (bend_degrees) < MIN_BEND_DEGREES)
    return (
      GbEdge){ .origin = from, .span = chord, .inverse_length2 = 1 / length2, .radius = radius };

  half_bend = gb_direction (fabs (bend_degrees) / 2);
  arc.span = gb_vec_scale (gb_vec_perp (gb_vec_unit (chord)), bend_degrees > 0 ? -1 : 1);
  arc.cos_half_bend = half_bend.x;
  arc.arc_radius = sqrt (length2) / (2 * half_bend.y);
  arc.origin = gb_vec_step (gb_vec_mix (from, to, 0.5), arc.span, -arc.arc_radius * half_bend.x);
  return arc;
}

GbVec
gb_arc_get_end (const GbEdge *arc, double side)
{
  double sine = sqrt ((1 - arc->cos_half_bend) * (1 + arc->cos_half_bend));
  GbVec axis = gb_vec (arc->cos_half_bend, side > 0 ? sine : -sine);

  return gb_vec_step (arc->origin, gb_vec_turn (arc->span, axis), arc->arc_radius);
}

GbVec
gb_arc_get_nearest (const GbEdge *arc, GbVec point)
{
  GbVec offset = gb_vec_sub (point, arc->origin);
  double length = gb_vec_length (offset);

  if (length > 0 && gb_arc_faces (arc, offset))
    return gb_vec_step (arc->origin, offset, arc->arc_radius / length);
  return gb_arc_get_end (arc, gb_vec_cross (arc->span, offset));
}

static GbBox
get_arc_bounds (const GbEdge *arc)
{
  GbBox bounds = gb_box_between (gb_arc_get_end (arc, -1), gb_arc_get_end (arc, 1));
  GbVec axis = { 1, 0 };

  for (int i = 0; i < 4; i++, axis = gb_vec_perp (axis))
    if (gb_arc_faces (arc, axis))
      bounds = gb_box_include (bounds, gb_vec_step (arc->origin, axis, arc->arc_radius));
  return bounds;
}

GbBox
gb_edge_get_bounds (const GbEdge *edge)
{
  if (gb_edge_is_arc (edge))
    return gb_box_grow (get_arc_bounds (edge), edge->radius);
  return gb_box_grow (gb_box_between (edge->origin, gb_vec_add (edge->origin, edge->span)),
                      edge->radius);
}

static double
get_slope_to_end (const GbEdge *arc, GbVec outward, double side)
{
  GbVec end = gb_vec_unit (gb_vec_sub (gb_arc_get_end (arc, side), arc->origin));
  double sine = side * gb_vec_cross (outward, end), cosine = gb_vec_dot (outward, end);

  /* An end more than a quarter turn ahead is out of any chord's way. */
  return sine > -1e-9 && cosine > 0 ? MAX (sine, 0) / (1 + cosine) : 1;
}

GbHollow
gb_arc_get_hollow (const GbEdge *arc, GbVec point)
{
  GbVec offset = gb_vec_sub (point, arc->origin);
  double length = gb_vec_length (offset);

  if (length == 0 || length >= arc->arc_radius || !gb_arc_faces (arc, offset))
    return (GbHollow){ 0 };
  offset = gb_vec_unit (offset);
  return (GbHollow){ 1 / length, get_slope_to_end (arc, offset, 1),
                     get_slope_to_end (arc, offset, -1) };
}
