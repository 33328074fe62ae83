/* Which part of a board a widget or a picture shows. */
#pragma once

#include "geometry/box.h"

#include <cairo.h>

typedef struct {
  int width, height; /* in logical pixels */
  int device_scale;  /* device pixels to the logical pixel */
  double scale;      /* logical pixels to the L */
  GbVec origin;      /* where the board's top left corner is, in whole logical pixels */
} GbView;

/* The view that shows a whole board and its walls, centred, with a margin in pixels. */
GbView gb_view_fit (GbBox board, int width, int height, int device_scale, double margin);

/* Changes cr from the view's logical pixels to board coordinates. */
void gb_view_apply (const GbView *view, cairo_t *cr);

/* The whole logical pixels that show a part of the board. */
GbBox gb_view_get_pixels (const GbView *view, GbBox part);

/* Confines cr, in logical pixels, to those. */
void gb_view_clip (const GbView *view, cairo_t *cr, GbBox part);

static inline GbVec
gb_view_to_pixels (const GbView *view, GbVec point)
{
  return gb_vec_step (view->origin, point, view->scale);
}

static inline GbVec
gb_view_to_board (const GbView *view, GbVec pixels)
{
  return gb_vec_scale (gb_vec_sub (pixels, view->origin), 1 / view->scale);
}

/* In board coordinates. */
static inline GbBox
gb_view_get_visible (const GbView *view)
{
  return (GbBox){ gb_view_to_board (view, gb_vec (0, 0)),
                  gb_view_to_board (view, gb_vec (view->width, view->height)) };
}
