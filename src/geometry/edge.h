/* The one primitive that balls collide with: a point, a segment or an arc, thickened by a radius.
 * So a circle is a thick point and a capsule a thick segment. */
#pragma once

#include "geometry/box.h"

typedef struct {
  GbVec origin; /* a segment's start, or an arc's centre */
  GbVec span;   /* from a segment's start to its end, or the unit vector to an arc's middle */
  union {
    double inverse_length2; /* of a segment; 0 for a point */
    double cos_half_bend;   /* of an arc */
  };
  double arc_radius; /* 0 unless it is an arc */
  double radius;
} GbEdge;

/* Travelling from one end to the other turns clockwise by bend_degrees, which is under 360. */
GbEdge gb_edge_between (GbVec from, GbVec to, double bend_degrees, double radius);

/* Includes the thickness. */
GbBox gb_edge_get_bounds (const GbEdge *edge);

/* The end of an arc that lies clockwise (side > 0) or anticlockwise of its middle. */
GbVec gb_arc_get_end (const GbEdge *arc, double side);

GbVec gb_arc_get_nearest (const GbEdge *arc, GbVec point);

static inline gboolean
gb_edge_is_arc (const GbEdge *edge)
{
  return edge->arc_radius > 0;
}

/* Whether the ray from the arc's centre along offset crosses it. */
static inline gboolean
gb_arc_faces (const GbEdge *arc, GbVec offset)
{
  return gb_vec_dot (offset, arc->span) >= arc->cos_half_bend * gb_vec_length (offset);
}

/* From the nearest point of the edge's centre line to the point. */
static inline GbVec
gb_edge_get_offset (const GbEdge *edge, GbVec point)
{
  GbVec offset = gb_vec_sub (point, edge->origin);
  double along;

  if (gb_edge_is_arc (edge))
    return gb_vec_sub (point, gb_arc_get_nearest (edge, point));

  along = gb_vec_dot (offset, edge->span) * edge->inverse_length2;
  return gb_vec_step (offset, edge->span, -gb_min (gb_max (along, 0), 1));
}

/* To the surface; negative within the thickness. */
static inline double
gb_edge_get_distance (const GbEdge *edge, GbVec point)
{
  return gb_vec_length (gb_edge_get_offset (edge, point)) - edge->radius;
}

/* No point of the edge lies further along the unit direction than this. */
static inline double
gb_edge_get_extent (const GbEdge *edge, GbVec direction)
{
  double beyond_origin =
    gb_edge_is_arc (edge) ? edge->arc_radius : gb_max (gb_vec_dot (edge->span, direction), 0);

  return gb_vec_dot (edge->origin, direction) + beyond_origin + edge->radius;
}

/* The hollow side of an arc, as it curves around a point. */
typedef struct {
  double curvature; /* per L, of the circle through the point; 0 where the edge is not hollow */

  /* The slope, against the tangent, of a chord to where the arc ends on either hand. */
  double clockwise_slope, anticlockwise_slope;
} GbHollow;

GbHollow gb_arc_get_hollow (const GbEdge *arc, GbVec point);
