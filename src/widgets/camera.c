#include "widgets/camera.h"

#define MARGIN_PIXELS 16
#define MAX_SCALE 400

/* So much of the board stays in view, however far it is panned. */
#define MIN_SHOWN_PIXELS 80

/* A glide covers all but 1/e of what is left in this time. */
#define GLIDE_SECONDS 0.09

GbCameraRange
gb_camera_range (GbBox board, int width, int height, int device_scale)
{
  return (GbCameraRange){ board, gb_view_fit (board, width, height, device_scale, MARGIN_PIXELS) };
}

static GbVec
get_middle (const GbCameraRange *range)
{
  return gb_vec (range->fitted.width / 2.0, range->fitted.height / 2.0);
}

/* The nearest point of a box, or its middle along an axis where it has been shrunk to nothing. */
static GbVec
confine (GbVec point, GbBox box, GbVec shrinkage)
{
  GbVec middle = gb_box_centre (box);
  GbVec play = gb_vec_sub (gb_vec_scale (gb_box_size (box), 0.5), shrinkage);

  play = gb_vec (MAX (play.x, 0), MAX (play.y, 0));
  return gb_vec (CLAMP (point.x, middle.x - play.x, middle.x + play.x),
                 CLAMP (point.y, middle.y - play.y, middle.y + play.y));
}

/* A view shows a part of what the fitted view does. So zooming in keeps any point still, and
 * zooming out arrives at the fitted view without a jump. */
static GbCamera
settle (GbCamera camera, const GbCameraRange *range)
{
  double scale = CLAMP (camera.scale, range->fitted.scale, MAX (MAX_SCALE, range->fitted.scale));
  GbVec half = gb_vec_scale (get_middle (range), 1 / scale);
  GbVec centre = confine (camera.centre, gb_box_grow (range->board, -MIN_SHOWN_PIXELS / scale),
                          gb_vec_scale (half, -1));

  return (GbCamera){ confine (centre, gb_view_get_visible (&range->fitted), half), scale };
}

GbView
gb_camera_get_view (GbCamera camera, const GbCameraRange *range)
{
  GbView view = range->fitted;
  GbCamera settled = settle (camera, range);
  GbVec origin = gb_vec_step (get_middle (range), settled.centre, -settled.scale);

  view.scale = settled.scale;
  view.origin = gb_vec (round (origin.x), round (origin.y));
  return view;
}

GbCamera
gb_camera_limit (GbCamera camera, const GbCameraRange *range)
{
  GbCamera settled = settle (camera, range);

  if (camera.scale <= range->fitted.scale * 1.001)
    settled.scale = 0;
  return settled;
}

GbCamera
gb_camera_aim (GbVec centre, double scale, const GbCameraRange *range)
{
  if (scale <= 0)
    return (GbCamera){ 0 };
  return (GbCamera){ confine (centre, gb_box_grow (range->board, 2 * MARGIN_PIXELS / scale),
                              gb_vec_scale (get_middle (range), 1 / scale)),
                     scale };
}

GbCamera
gb_camera_pan (GbCamera camera, GbVec pixels, const GbCameraRange *range)
{
  GbCamera from = settle (camera, range);

  return (GbCamera){ gb_vec_step (from.centre, pixels, 1 / from.scale), from.scale };
}

GbCamera
gb_camera_zoom (GbCamera camera, double factor, GbVec fixed, const GbCameraRange *range)
{
  GbCamera from = settle (camera, range);
  double scale = MIN (from.scale * factor, MAX_SCALE);
  GbVec offset = gb_vec_sub (fixed, get_middle (range));

  return (GbCamera){ gb_vec_step (from.centre, offset, 1 / from.scale - 1 / scale), scale };
}

gboolean
gb_camera_glide (GbCamera *camera, GbCamera goal, double seconds, const GbCameraRange *range)
{
  GbCamera from = settle (*camera, range), to = settle (goal, range);
  double share = 1 - exp (-seconds / GLIDE_SECONDS);

  /* Every new scale repaints the whole board, so the last hair of a zoom is skipped. */
  gboolean scale_is_near = fabs (to.scale / from.scale - 1) < 0.004;

  *camera = to;
  if (scale_is_near && gb_vec_distance (from.centre, to.centre) * to.scale < 0.5)
    return TRUE;
  camera->centre = gb_vec_mix (from.centre, to.centre, share);
  if (!scale_is_near)
    camera->scale = 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * share);
  return FALSE;
}
