#include "tools/pull.h"

#include "geometry/trig.h"
#include "model/limits.h"
#include "tools/measures.h"
#include "tools/points.h"
#include "tools/snap.h"

#include <glib/gi18n.h>

#define NOTCH_DEGREES 15

static GbVec
get_goal (const GbPull *pull)
{
  return gb_vec_add (pull->handle.point, pull->offset);
}

/* An axis that is hardly pulled along keeps its size, even one that is off the grid. */
static double
snap_length (double length, double growth, double step)
{
  if (fabs (growth) < step / 2)
    return length;
  return MAX (gb_snap_number (length + growth, step), MIN (step, length));
}

char *
gb_pull_describe_size (GbVec size)
{
  return g_strdup_printf ("%.4g × %.4g", size.x, size.y);
}

static char *
pull_size (const GbPull *pull, GbGizmo *gizmo)
{
  GbVec side = gb_handle_get_side (&pull->handle), size = gb_measures_get_size (gizmo);
  GbVec along = gb_vec_turn_back (pull->offset, gb_gizmo_get_frame (gizmo).axis);
  double step = gb_snap_get_step (gizmo, pull->step);

  gb_measures_resize (gizmo, side,
                      gb_vec (snap_length (size.x, along.x * side.x, step),
                              snap_length (size.y, along.y * side.y, step)));
  return gb_pull_describe_size (gb_measures_get_size (gizmo));
}

static char *
pull_point (const GbPull *pull, GbGizmo *gizmo)
{
  g_autoptr (GArray) points = gb_points_get (gizmo);
  GbVec goal = gb_snap_point (get_goal (pull), pull->step, pull->settings);
  GbVertex *first = gb_points_at (points, 0), *last = gb_points_at (points, points->len - 1);
  GbVertex *pulled = gb_points_at (points, pull->handle.id.index);

  /* A loop stays closed. */
  if (points->len > 2 && (pulled == first || pulled == last)
      && gb_vec_equal (first->point, last->point))
    first->point = last->point = goal;
  pulled->point = goal;
  gb_points_set (gizmo, points, NULL);
  /* Translators: a place on the board. Use “;” if your decimals have a comma. */
  return g_strdup_printf (_ ("%.5g, %.5g"), goal.x, goal.y);
}

static char *
pull_bend (const GbPull *pull, GbGizmo *gizmo)
{
  g_autoptr (GArray) points = gb_points_get (gizmo);
  GbVertex *from = gb_points_at (points, pull->handle.id.index);
  GbVec to = gb_points_at (points, pull->handle.id.index + 1)->point;

  from->bend_degrees = gb_segment_bend_towards (from->point, to, get_goal (pull), pull->step);
  gb_points_set (gizmo, points, NULL);
  return g_strdup_printf ("%g°", fabs (from->bend_degrees));
}

/* In L/s. */
static double
get_speed_step (double step)
{
  return step > GB_SNAP_FINEST ? 1 : 0.1;
}

static char *
pull_velocity (const GbPull *pull, GbTranslatable *ball)
{
  GbVec velocity = gb_vec_scale (gb_vec_sub (get_goal (pull), ball->gizmo.position),
                                 1 / GB_VELOCITY_ARROW_SECONDS);
  double step = get_speed_step (pull->step);

  if (gb_vec_length (velocity) > GB_MAX_SPEED)
    velocity = gb_vec_scale (gb_vec_unit (velocity), GB_MAX_SPEED);
  ball->velocity = gb_vec (gb_snap_number (velocity.x, step), gb_snap_number (velocity.y, step));
  return g_strdup_printf (_ ("%.3g L/s"), gb_vec_length (ball->velocity));
}

static GbVec
get_centre (const GbGizmo *gizmo)
{
  return gb_measures_locate (gizmo, gb_vec (0, 0));
}

static char *
pull_round (const GbPull *pull, GbGizmo *gizmo)
{
  GbVec from = gb_vec_sub (pull->handle.point, get_centre (gizmo));
  GbVec to = gb_vec_add (from, pull->offset);
  double turn = atan2 (gb_vec_cross (from, to), gb_vec_dot (from, to)) / GB_RADIANS_PER_DEGREE;

  gizmo->orientation = fmod (gb_snap_degrees (gizmo->orientation + turn, pull->step) + 720, 360);
  return g_strdup_printf ("%g°", gizmo->orientation);
}

char *
gb_pull_apply (const GbPull *pull, GbGizmo *gizmo)
{
  switch (pull->handle.id.type) {
  case GB_HANDLE_SIZE:
    return pull_size (pull, gizmo);
  case GB_HANDLE_POINT:
    return pull_point (pull, gizmo);
  case GB_HANDLE_BEND:
    return pull_bend (pull, gizmo);
  case GB_HANDLE_VELOCITY:
    return pull_velocity (pull, (GbTranslatable *) gizmo);
  case GB_HANDLE_ROTATE:
    return pull_round (pull, gizmo);
  default:
    return NULL;
  }
}

/* The arrow says which way the segment should bulge. */
static GbVec
find_next_middle (const GbHandle *handle, const GbGizmo *gizmo, GbVec direction)
{
  g_autoptr (GArray) points = gb_points_get (gizmo);
  GbVertex from = *gb_points_at (points, handle->id.index);
  GbVec to = gb_points_at (points, handle->id.index + 1)->point;

  from.bend_degrees +=
    copysign (NOTCH_DEGREES, gb_vec_cross (direction, gb_vec_sub (to, from.point)));
  return fabs (from.bend_degrees) < 360 ? gb_segment_get_middle (from, to) : handle->point;
}

GbVec
gb_pull_get_notch (const GbHandle *handle, const GbGizmo *gizmo, GbVec direction, double step)
{
  GbVec arm = gb_vec_sub (handle->point, get_centre (gizmo));

  switch (handle->id.type) {
  case GB_HANDLE_BEND:
    return gb_vec_sub (find_next_middle (handle, gizmo, direction), handle->point);
  case GB_HANDLE_VELOCITY:
    return gb_vec_scale (direction, GB_VELOCITY_ARROW_SECONDS * get_speed_step (step));
  case GB_HANDLE_ROTATE:
    return gb_vec_sub (
      gb_vec_turn (arm, gb_direction (NOTCH_DEGREES * (direction.x + direction.y))), arm);
  default:
    return gb_vec_scale (direction, gb_snap_get_step (gizmo, step));
  }
}

gboolean
gb_pull_toggle (const GbHandle *handle, GbGizmo *gizmo, GError **error)
{
  g_autoptr (GArray) points = NULL;

  if (handle->id.type == GB_HANDLE_VELOCITY)
    ((GbTranslatable *) gizmo)->velocity = gb_vec (0, 0);
  if (handle->id.type != GB_HANDLE_POINT && handle->id.type != GB_HANDLE_BEND)
    return TRUE;
  points = gb_points_get (gizmo);
  if (handle->id.type == GB_HANDLE_POINT)
    g_array_remove_index (points, handle->id.index);
  else
    gb_points_split (points, handle->id.index, handle->point);
  return gb_points_set (gizmo, points, error);
}
