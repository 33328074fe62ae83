#include "analysis/path-layer.h"

#define BUDGET_MICROSECONDS 4000
#define LEGS_PER_STROKE 100

#define LINE_PIXELS 1.75
#define HIT_PIXELS 3.0

/* A path fades to this as its time runs out, which shows its direction. */
#define LAST_OPACITY 0.3

void
gb_path_layer_show (GbPathLayer *layer, GPtrArray *stretches)
{
  if (stretches == layer->stretches)
    return;
  g_clear_pointer (&layer->stretches, g_ptr_array_unref);
  g_clear_pointer (&layer->mask, cairo_surface_destroy);
  layer->stretches = stretches != NULL ? g_ptr_array_ref (stretches) : NULL;
}

static gboolean
is_same_view (const GbView *a, const GbView *b)
{
  return a->width == b->width && a->height == b->height && a->device_scale == b->device_scale
         && a->scale == b->scale && gb_vec_equal (a->origin, b->origin);
}

static void
start_mask (GbPathLayer *layer, const GbView *view)
{
  g_clear_pointer (&layer->mask, cairo_surface_destroy);
  layer->mask = cairo_image_surface_create (CAIRO_FORMAT_A8, view->width * view->device_scale,
                                            view->height * view->device_scale);
  cairo_surface_set_device_scale (layer->mask, view->device_scale, view->device_scale);
  layer->view = *view;
  layer->next_stretch = layer->next_leg = 0;
}

static gboolean
is_in_view (const GbLeg *leg, const GbView *view)
{
  return gb_box_meets (gb_box_between (leg->from, leg->to),
                       gb_box_grow (gb_view_get_visible (view), HIT_PIXELS / view->scale));
}

static void
paint_lines (cairo_t *cr, const GbView *view, const GbLeg *legs, guint n_legs)
{
  for (const GbLeg *leg = legs; leg < legs + n_legs; leg++) {
    GbVec from = gb_view_to_pixels (view, leg->from), to = gb_view_to_pixels (view, leg->to);

    if (!is_in_view (leg, view))
      continue;
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
  }
  cairo_stroke (cr);
}

static void
paint_hits (cairo_t *cr, const GbView *view, const GbLeg *legs, guint n_legs)
{
  for (const GbLeg *leg = legs; leg < legs + n_legs; leg++) {
    GbVec place = gb_view_to_pixels (view, leg->to);

    if (!leg->ends_in_hit || !is_in_view (leg, view))
      continue;
    cairo_arc (cr, place.x, place.y, MIN (HIT_PIXELS, view->scale / 4), 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

static void
fill_in (GbPathLayer *layer)
{
  gint64 end = g_get_monotonic_time () + BUDGET_MICROSECONDS;
  cairo_t *cr = cairo_create (layer->mask);

  cairo_set_line_width (cr, CLAMP (layer->view.scale / 8, 0.75, LINE_PIXELS));
  while (layer->next_stretch < layer->stretches->len && g_get_monotonic_time () < end) {
    const GbStretch *stretch = layer->stretches->pdata[layer->next_stretch];
    guint n_legs = MIN (stretch->legs->len - layer->next_leg, LEGS_PER_STROKE);

    cairo_set_source_rgba (cr, 0, 0, 0, 1 - (1 - LAST_OPACITY) * stretch->share);
    if (n_legs > 0) {
      paint_lines (cr, &layer->view, &g_array_index (stretch->legs, GbLeg, layer->next_leg),
                   n_legs);
      paint_hits (cr, &layer->view, &g_array_index (stretch->legs, GbLeg, layer->next_leg), n_legs);
    }
    layer->next_leg += n_legs;
    if (layer->next_leg == stretch->legs->len) {
      layer->next_stretch++;
      layer->next_leg = 0;
    }
  }
  cairo_destroy (cr);
}

gboolean
gb_path_layer_paint (GbPathLayer *layer, cairo_t *cr, const GbView *view)
{
  if (layer->stretches == NULL || layer->stretches->len == 0)
    return TRUE;
  if (layer->mask == NULL || !is_same_view (view, &layer->view))
    start_mask (layer, view);
  fill_in (layer);
  cairo_mask_surface (cr, layer->mask, 0, 0);
  return layer->next_stretch == layer->stretches->len;
}
