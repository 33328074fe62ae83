/* The paths of a forecast, painted into a mask a few milliseconds at a time. A forecast of any size
 * then costs a frame little more than laying that mask down. */
#pragma once

#include "analysis/forecast.h"
#include "render/view.h"

typedef struct {
  GPtrArray *stretches; /* NULL for none */
  cairo_surface_t *mask;
  GbView view;
  guint next_stretch, next_leg;
} GbPathLayer;

/* References the stretches, which may be NULL and may yet grow. */
void gb_path_layer_show (GbPathLayer *layer, GPtrArray *stretches);

/* In the current source, with cr in the view's pixels. Returns whether that was all of it. */
gboolean gb_path_layer_paint (GbPathLayer *layer, cairo_t *cr, const GbView *view);
