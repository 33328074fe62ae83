#include "render/view.h"

#include "render/paint.h"

GbView
gb_view_fit (GbBox board, int width, int height, int device_scale, double margin)
{
  GbVec size = gb_box_size (gb_box_grow (board, GB_FRAME_THICKNESS));
  double scale = MIN (MAX (width - 2 * margin, 1) / size.x, MAX (height - 2 * margin, 1) / size.y);
  GbVec origin;

  /* Cells of whole pixels have sharp edges, which is worth a slightly smaller board. */
  if (scale >= 16)
    scale = floor (scale);
  origin = gb_vec_step (gb_vec (width / 2.0, height / 2.0), gb_box_centre (board), -scale);
  return (GbView){ width, height, device_scale, scale, { round (origin.x), round (origin.y) } };
}

void
gb_view_apply (const GbView *view, cairo_t *cr)
{
  cairo_translate (cr, view->origin.x, view->origin.y);
  cairo_scale (cr, view->scale, view->scale);
}

GbBox
gb_view_get_pixels (const GbView *view, GbBox part)
{
  GbVec min = gb_view_to_pixels (view, part.min), max = gb_view_to_pixels (view, part.max);

  return (GbBox){ { floor (CLAMP (min.x, 0, view->width)), floor (CLAMP (min.y, 0, view->height)) },
                  { ceil (CLAMP (max.x, 0, view->width)), ceil (CLAMP (max.y, 0, view->height)) } };
}

void
gb_view_clip (const GbView *view, cairo_t *cr, GbBox part)
{
  GbBox pixels = gb_view_get_pixels (view, part);

  cairo_rectangle (cr, pixels.min.x, pixels.min.y, gb_box_size (pixels).x, gb_box_size (pixels).y);
  cairo_clip (cr);
}
