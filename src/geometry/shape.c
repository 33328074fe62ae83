#include "geometry/shape.h"

GbShape
gb_shape_circle (GbVec centre, double radius)
{
  return (GbShape){ .few = { { .point = centre } }, .n_vertices = 1, .radius = radius };
}

GbShape
gb_shape_capsule (GbVec from, GbVec to, double radius)
{
  return gb_shape_arc (from, to, 0, radius);
}

GbShape
gb_shape_arc (GbVec from, GbVec to, double bend_degrees, double radius)
{
  return (
    GbShape){ .few = { { from, bend_degrees }, { to, 0 } }, .n_vertices = 2, .radius = radius };
}

GbShape
gb_shape_triangle (GbVec a, GbVec b, GbVec c, double rounding)
{
  return (GbShape){
    .few = { { a, 0 }, { b, 0 }, { c, 0 } },
    .n_vertices = 3,
    .filled = TRUE,
    .radius = rounding,
  };
}

GbShape
gb_shape_box (GbBox box, double rounding)
{
  GbBox core = gb_box_grow (box, -rounding);

  return (GbShape){
    .few = { { core.min, 0 },
             { { core.max.x, core.min.y }, 0 },
             { core.max, 0 },
             { { core.min.x, core.max.y }, 0 } },
    .n_vertices = 4,
    .filled = TRUE,
    .radius = rounding,
  };
}

GbShape
gb_shape_stroke (const GbPath *path, double radius)
{
  return (GbShape){ .path = path, .n_vertices = path->n_vertices, .radius = radius };
}

GbShape
gb_shape_fill (const GbPath *path)
{
  return (GbShape){ .path = path, .n_vertices = path->n_vertices, .filled = TRUE };
}

const GbVertex *
gb_shape_get_vertex (const GbShape *shape, guint index)
{
  return (shape->path != NULL ? shape->path->vertices : shape->few)
         + (index < shape->n_vertices ? index : 0);
}

guint
gb_shape_count_edges (const GbShape *shape)
{
  return shape->filled || shape->n_vertices == 1 ? shape->n_vertices : shape->n_vertices - 1;
}

GbEdge
gb_shape_get_edge (const GbShape *shape, guint index, GbFrame frame)
{
  const GbVertex *from = gb_shape_get_vertex (shape, index);
  const GbVertex *to = gb_shape_get_vertex (shape, index + 1);

  return gb_edge_between (gb_frame_apply (frame, from->point), gb_frame_apply (frame, to->point),
                          from->bend_degrees, shape->radius);
}

GbBox
gb_shape_get_bounds (const GbShape *shape, GbFrame frame)
{
  GbBox bounds = GB_BOX_EMPTY;

  for (guint i = 0; i < gb_shape_count_edges (shape); i++) {
    GbEdge edge = gb_shape_get_edge (shape, i, frame);

    bounds = gb_box_union (bounds, gb_edge_get_bounds (&edge));
  }
  return bounds;
}

/* Whether this stretch swaps inside and outside for the point, by the even-odd rule: once if its
 * chord passes to the point's right, and once if the point lies between chord and arc. */
static gboolean
flips_inside (const GbEdge *edge, GbVec from, GbVec to, GbVec point)
{
  GbVec chord = gb_vec_sub (to, from);
  GbVec down = chord.y < 0 || (chord.y == 0 && chord.x > 0) ? gb_vec_scale (chord, -1) : chord;
  gboolean before_chord = gb_vec_cross (down, gb_vec_sub (point, from)) > 0;
  gboolean crosses = (from.y > point.y) != (to.y > point.y) && before_chord;

  if (!gb_edge_is_arc (edge) || gb_vec_distance (point, edge->origin) >= edge->arc_radius)
    return crosses;
  return crosses != (before_chord == (gb_vec_cross (down, edge->span) > 0));
}

double
gb_shape_get_distance (const GbShape *shape, GbVec point)
{
  double nearest = INFINITY;
  gboolean inside = FALSE;

  for (guint i = 0; i < gb_shape_count_edges (shape); i++) {
    GbEdge edge = gb_shape_get_edge (shape, i, GB_FRAME_IDENTITY);
    double distance = gb_vec_length (gb_edge_get_offset (&edge, point));

    nearest = MIN (nearest, distance);
    if (shape->filled
        && flips_inside (&edge, gb_shape_get_vertex (shape, i)->point,
                         gb_shape_get_vertex (shape, i + 1)->point, point))
      inside = !inside;
  }
  return (inside ? -nearest : nearest) - shape->radius;
}

static gboolean
overlaps_along_own_axes (GbBox own, GbFrame own_frame, GbBox other, GbFrame other_frame)
{
  GbShape shape = gb_shape_box (other, 0);
  GbBox seen = GB_BOX_EMPTY;

  for (guint i = 0; i < shape.n_vertices; i++)
    seen = gb_box_include (
      seen, gb_frame_undo (own_frame, gb_frame_apply (other_frame, shape.few[i].point)));
  return gb_box_meets (gb_box_grow (own, -1e-9), seen);
}

gboolean
gb_turned_boxes_overlap (GbBox a, GbFrame frame_a, GbBox b, GbFrame frame_b)
{
  return overlaps_along_own_axes (a, frame_a, b, frame_b)
         && overlaps_along_own_axes (b, frame_b, a, frame_a);
}
