/* A run of lines and arcs, thickened by a radius: one vertex makes a circle, two a capsule or an
 * arc, and a filled run a polygon, which may be concave. Shapes are passed by value. */
#pragma once

#include "geometry/edge.h"
#include "geometry/frame.h"

typedef struct {
  GbVec point;
  double bend_degrees; /* of the stretch that starts here; clockwise, and 0 for a line */
} GbVertex;

typedef struct {
  guint n_vertices;
  GbVertex vertices[];
} GbPath;

typedef struct {
  const GbPath *path; /* borrowed; when NULL, the vertices are the few below */
  GbVertex few[4];
  guint n_vertices;
  gboolean filled;
  double radius;
} GbShape;

GbShape gb_shape_circle (GbVec centre, double radius);
GbShape gb_shape_capsule (GbVec from, GbVec to, double radius);
GbShape gb_shape_arc (GbVec from, GbVec to, double bend_degrees, double radius);
GbShape gb_shape_triangle (GbVec a, GbVec b, GbVec c, double rounding);

/* The rounding stays within the box. */
GbShape gb_shape_box (GbBox box, double rounding);
GbShape gb_shape_stroke (const GbPath *path, double radius);
GbShape gb_shape_fill (const GbPath *path);

const GbVertex *gb_shape_get_vertex (const GbShape *shape, guint index);
guint gb_shape_count_edges (const GbShape *shape);
GbEdge gb_shape_get_edge (const GbShape *shape, guint index, GbFrame frame);
GbBox gb_shape_get_bounds (const GbShape *shape, GbFrame frame);

/* To the surface; negative inside. */
double gb_shape_get_distance (const GbShape *shape, GbVec point);

/* Whether two boxes, each placed by its frame, share more than a border. */
gboolean gb_turned_boxes_overlap (GbBox a, GbFrame frame_a, GbBox b, GbFrame frame_b);
