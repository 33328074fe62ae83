#include "tools/snap.h"

#include "tools/points.h"

#define BALL_STEP 0.25
#define ANGLE_STEP_DEGREES 15

/* What merely touches the edge must not lose a step to a rounding error. */
#define TOLERANCE 1e-9

double
gb_snap_number (double number, double step)
{
  double steps_per_unit = 1 / step;

  /* Dividing gives 0.35 where multiplying gives 0.35000000000000003. Adding 0 turns -0 into 0. */
  return round (number * steps_per_unit) / steps_per_unit + 0.0;
}

GbVec
gb_snap_point (GbVec point, double step, const GbSettings *settings)
{
  return gb_vec (CLAMP (gb_snap_number (point.x, step), 0, settings->width),
                 CLAMP (gb_snap_number (point.y, step), 0, settings->height));
}

double
gb_snap_degrees (double degrees, double step)
{
  double unit = step > GB_SNAP_FINEST ? ANGLE_STEP_DEGREES : 1;

  return round (degrees / unit) * unit + 0.0;
}

double
gb_snap_get_step (const GbGizmo *gizmo, double step)
{
  return gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) ? MIN (step, BALL_STEP) : step;
}

/* The point of a gizmo that belongs on the grid. */
static GbVec
get_anchor (const GbGizmo *gizmo)
{
  g_autoptr (GArray) points = NULL;

  if (fmod (gizmo->orientation, 90) != 0)
    return gizmo->position;
  if (!gb_gizmo_is (gizmo, GB_TRAIT_DRAWN))
    return gb_gizmo_get_frame (gizmo).origin;
  points = gb_points_get (gizmo);
  return gb_points_at (points, 0)->point;
}

static double
snap_between (double anchor, double offset, double least, double most, double step)
{
  double lowest = ceil ((anchor + least) / step - TOLERANCE) * step;
  double highest = floor ((anchor + most) / step + TOLERANCE) * step;

  return gb_snap_number (MAX (MIN (anchor + offset, highest), lowest), step) - anchor;
}

GbVec
gb_snap_offset (const GbGizmo *lead, GbBox footprint, GbVec offset, double step,
                const GbSettings *settings)
{
  GbVec anchor = get_anchor (lead);

  return gb_vec (
    snap_between (anchor.x, offset.x, -footprint.min.x, settings->width - footprint.max.x, step),
    snap_between (anchor.y, offset.y, -footprint.min.y, settings->height - footprint.max.y, step));
}
