#include "tools/points.h"

#include "geometry/trig.h"
#include "model/error.h"
#include "model/limits.h"
#include "tools/snap.h"

#include <glib/gi18n.h>

#define MAX_BEND_DEGREES 345

gboolean
gb_gizmo_has_points (const GbGizmo *gizmo)
{
  return gb_kind_find_path (gb_gizmo_get_kind (gizmo)) != NULL;
}

gboolean
gb_gizmo_is_closed (const GbGizmo *gizmo)
{
  return gb_gizmo_get_kind (gizmo)->outline (gizmo).filled;
}

GArray *
gb_points_get (const GbGizmo *gizmo)
{
  const GbPath *path =
    gb_record_get_owned (&gizmo->record, gb_kind_find_path (gb_gizmo_get_kind (gizmo)));
  GbFrame frame = gb_gizmo_get_frame (gizmo);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (GbVertex));

  g_array_append_vals (points, path->vertices, path->n_vertices);
  for (guint i = 0; i < points->len; i++)
    gb_points_at (points, i)->point = gb_frame_apply (frame, path->vertices[i].point);
  return points;
}

/* Removes what a trip through a turned frame adds to a number. */
static double
tidy (double number)
{
  return round (number * 1e6) / 1e6 + 0.0;
}

gboolean
gb_points_set (GbGizmo *gizmo, const GArray *points, GError **error)
{
  guint fewest = gb_gizmo_is_closed (gizmo) ? 3 : 2;
  GbFrame frame = gb_gizmo_get_frame (gizmo);
  g_autofree GbPath *path = g_malloc (sizeof (GbPath) + points->len * sizeof (GbVertex));
  GbVec position;

  if (points->len < fewest || points->len > GB_MAX_PATH_VERTICES) {
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("It needs from %u to %d points"), fewest,
                 GB_MAX_PATH_VERTICES);
    return FALSE;
  }
  path->n_vertices = points->len;
  for (guint i = 0; i < points->len; i++) {
    const GbVertex *vertex = gb_points_at (points, i);
    GbVec local = gb_frame_undo (frame, vertex->point);

    if (MAX (fabs (local.x), fabs (local.y)) > GB_MAX_BOARD_SIDE) {
      g_set_error_literal (error, GB_ERROR, GB_ERROR_LIMIT, _ ("That point is too far away"));
      return FALSE;
    }
    path->vertices[i] =
      (GbVertex){ { tidy (local.x), tidy (local.y) }, tidy (vertex->bend_degrees) };
  }
  gb_record_take_owned (&gizmo->record, gb_kind_find_path (gb_gizmo_get_kind (gizmo)),
                        g_steal_pointer (&path));

  /* A gizmo turns about the centre of its box, which has just moved. */
  if (gizmo->orientation != 0) {
    position =
      gb_vec_add (gizmo->position, gb_vec_sub (frame.origin, gb_gizmo_get_frame (gizmo).origin));
    gizmo->position = gb_vec (tidy (position.x), tidy (position.y));
  }
  return TRUE;
}

GbVec
gb_segment_get_middle (GbVertex from, GbVec to)
{
  GbVec half = gb_vec_scale (gb_vec_sub (to, from.point), 0.5);
  GbVec slope = gb_direction (from.bend_degrees / 4);

  return gb_vec_step (gb_vec_add (from.point, half), gb_vec_perp (half), -slope.y / slope.x);
}

double
gb_segment_bend_towards (GbVec from, GbVec to, GbVec point, double step)
{
  GbVec half = gb_vec_scale (gb_vec_sub (to, from), 0.5);
  double radians = 4 * atan2 (gb_vec_cross (gb_vec_sub (point, from), half), gb_vec_length2 (half));

  return CLAMP (gb_snap_degrees (radians / GB_RADIANS_PER_DEGREE, step), -MAX_BEND_DEGREES,
                MAX_BEND_DEGREES);
}

void
gb_points_split (GArray *points, guint index, GbVec point)
{
  GbVertex *from = gb_points_at (points, index);
  GbVec back = gb_vec_sub (from->point, gb_points_at (points, index + 1)->point);
  GbVec across = gb_vec_sub (point, gb_points_at (points, index + 1)->point);
  GbVertex added = { point };

  if (from->bend_degrees != 0) {
    /* An arc's bend is twice the angle that it fills as seen from further round its circle. */
    double first =
      2 * atan2 (gb_vec_cross (back, across), gb_vec_dot (back, across)) / GB_RADIANS_PER_DEGREE;

    first = from->bend_degrees * CLAMP (first / from->bend_degrees, 0, 1);
    added.bend_degrees = from->bend_degrees - first;
    from->bend_degrees = first;
  }
  g_array_insert_val (points, index + 1, added);
}
