/* Images to draw on, and ways to compare them. */
#pragma once

#include "render/theme.h"
#include "render/view.h"

#include <glib.h>

typedef cairo_t Canvas;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, cairo_destroy)

static inline Canvas *
canvas_new (const GbView *view)
{
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, view->width * view->device_scale, view->height * view->device_scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, view->device_scale, view->device_scale);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return cr;
}

static inline const guint8 *
get_bytes (Canvas *canvas, gsize *length)
{
  cairo_surface_t *surface = cairo_get_target (canvas);

  cairo_surface_flush (surface);
  *length = (gsize) cairo_image_surface_get_stride (surface)
            * (gsize) cairo_image_surface_get_height (surface);
  return cairo_image_surface_get_data (surface);
}

/* In any channel of any pixel. */
static inline int
get_greatest_difference (Canvas *a, Canvas *b)
{
  gsize length = 0;
  const guint8 *first = get_bytes (a, &length), *second = get_bytes (b, &length);
  int greatest = 0;

  for (gsize i = 0; i < length; i++)
    greatest = MAX (greatest, ABS (first[i] - second[i]));
  return greatest;
}

/* The pixel at a point on the board, as 0xAARRGGBB. */
static inline guint32
get_pixel (Canvas *canvas, const GbView *view, double x, double y)
{
  GbVec at = gb_view_to_pixels (view, gb_vec (x, y));
  gsize length = 0;

  return ((const guint32 *) get_bytes (canvas, &length))[(int) at.y * view->width + (int) at.x];
}

/* With no halos and an even table, so that a pixel tells what is there. */
static inline const GbTheme *
get_flat_theme (void)
{
  static GbTheme flat;

  flat = *gb_theme_load ("dark", NULL);
  flat.table_edge = flat.table;
  flat.halo_strength = flat.bloom = 0;
  return &flat;
}

/* Allows for shading. */
static inline gboolean
is_shade_of (guint32 pixel, guint32 colour)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 0xff) - (int) (colour >> shift & 0xff)) > 40)
      return FALSE;
  return TRUE;
}
