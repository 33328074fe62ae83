#include "render/brush.h"

#include "geometry/trig.h"

/* Finer detail than this cannot be seen, and would swell a picture of a large board many times. */
#define LEAST_SHADED_PIXELS 3
#define LEAST_BAND_PIXELS 0.125

static double
get_channel (GbColour colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

void
gb_paint_set_colour (cairo_t *cr, GbColour colour, double opacity)
{
  cairo_set_source_rgba (cr, get_channel (colour, 16), get_channel (colour, 8),
                         get_channel (colour, 0), opacity);
}

static void
trace (cairo_t *cr, const GbShape *shape, GbFrame frame)
{
  GbVec start = gb_frame_apply (frame, gb_shape_get_vertex (shape, 0)->point);

  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < gb_shape_count_edges (shape); i++) {
    GbEdge edge = gb_shape_get_edge (shape, i, frame);
    double half_bend = gb_shape_get_vertex (shape, i)->bend_degrees * GB_RADIANS_PER_DEGREE / 2;
    double middle;

    if (!gb_edge_is_arc (&edge)) {
      cairo_line_to (cr, edge.origin.x + edge.span.x, edge.origin.y + edge.span.y);
      continue;
    }
    middle = atan2 (edge.span.y, edge.span.x);
    (half_bend > 0 ? cairo_arc : cairo_arc_negative) (
      cr, edge.origin.x, edge.origin.y, edge.arc_radius, middle - half_bend, middle + half_bend);
  }
  if (shape->filled)
    cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, double radius)
{
  cairo_set_line_width (cr, 2 * radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* For circles and for convex shapes whose vertices run clockwise: one outline, so that a
 * translucent colour is not laid on twice where a fill and a stroke would overlap. */
static void
trace_rounded (cairo_t *cr, const GbShape *shape, GbFrame frame, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < shape->n_vertices; i++) {
    GbVec corner = gb_frame_apply (frame, shape->few[i].point);
    GbVec in = gb_shape_get_edge (shape, (i > 0 ? i : shape->n_vertices) - 1, frame).span;
    GbVec out = gb_shape_get_edge (shape, i, frame).span;

    if (shape->n_vertices == 1)
      cairo_arc (cr, corner.x, corner.y, radius, 0, 2 * G_PI);
    else
      cairo_arc (cr, corner.x, corner.y, radius, atan2 (-in.x, in.y), atan2 (-out.x, out.y));
  }
  cairo_close_path (cr);
}

static gboolean
is_rounded (const GbShape *shape, double radius)
{
  return radius > 0 && shape->path == NULL && shape->n_vertices != 2;
}

void
gb_paint_shape (cairo_t *cr, const GbShape *shape, GbFrame frame, double margin)
{
  double radius = shape->radius + margin;

  cairo_new_path (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  if (is_rounded (shape, radius)) {
    trace_rounded (cr, shape, frame, radius);
    cairo_fill (cr);
    return;
  }
  trace (cr, shape, frame);
  if (shape->filled)
    cairo_fill_preserve (cr);
  if (radius > 0)
    stroke (cr, radius);
  cairo_new_path (cr);
}

void
gb_paint_add_stop (cairo_pattern_t *gradient, double offset, GbColour colour, double opacity)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, get_channel (colour, 16),
                                     get_channel (colour, 8), get_channel (colour, 0), opacity);
}

void
gb_paint_take_source (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

double
gb_paint_get_pixel_size (cairo_t *cr)
{
  GbVec unit = { 1, 0 };

  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  return 1 / gb_vec_length (unit);
}

double
gb_paint_get_girth (const GbShape *shape)
{
  GbVec size;

  if (!shape->filled)
    return shape->radius;
  size = gb_box_size (gb_shape_get_bounds (shape, GB_FRAME_IDENTITY));
  return MIN (size.x, size.y) / (shape->n_vertices == 3 ? 3 : 2);
}

void
gb_brush_fill (const GbBrush *brush, const GbShape *shape, GbColour colour, double opacity)
{
  gb_paint_set_colour (brush->cr, colour, opacity);
  gb_paint_shape (brush->cr, shape, brush->frame, 0);
}

/* Returns FALSE if the box is large enough for a gradient. */
static gboolean
set_blend (const GbBrush *brush, GbBox box, GbColour one, GbColour other)
{
  GbVec size = gb_box_size (box);

  if (MAX (size.x, size.y) >= LEAST_SHADED_PIXELS * gb_paint_get_pixel_size (brush->cr))
    return FALSE;
  gb_paint_set_colour (brush->cr, gb_colour_mix (one, other, 0.5), 1);
  return TRUE;
}

void
gb_brush_set_slope (const GbBrush *brush, const GbShape *shape, GbColour top, GbColour bottom)
{
  GbBox box = gb_shape_get_bounds (shape, brush->frame);
  cairo_pattern_t *gradient;

  if (set_blend (brush, box, top, bottom))
    return;
  gradient = cairo_pattern_create_linear (0, box.min.y, 0, box.max.y);
  gb_paint_add_stop (gradient, 0, top, 1);
  gb_paint_add_stop (gradient, 1, bottom, 1);
  gb_paint_take_source (brush->cr, gradient);
}

void
gb_brush_set_dome (const GbBrush *brush, const GbShape *shape, GbColour middle, GbColour edge)
{
  GbBox box = gb_shape_get_bounds (shape, brush->frame);
  GbVec centre = gb_box_centre (box), size = gb_box_size (box);
  cairo_pattern_t *gradient;

  if (set_blend (brush, box, middle, edge))
    return;
  if (shape->n_vertices == 3) {
    centre = gb_vec (0, 0);
    for (guint i = 0; i < 3; i++)
      centre = gb_vec_step (centre, gb_shape_get_vertex (shape, i)->point, 1 / 3.0);
    centre = gb_frame_apply (brush->frame, centre);
  }
  gradient = cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y,
                                          MAX (size.x, size.y) / 2);
  gb_paint_add_stop (gradient, 0.15, middle, 1);
  gb_paint_add_stop (gradient, 1, edge, 1);
  gb_paint_take_source (brush->cr, gradient);
}

static void
trace_outline (cairo_t *cr, const GbShape *shape, GbFrame frame)
{
  if (is_rounded (shape, shape->radius))
    trace_rounded (cr, shape, frame, shape->radius);
  else
    trace (cr, shape, frame);
}

gboolean
gb_brush_clip (const GbBrush *brush, const GbShape *shape)
{
  if (!shape->filled && shape->n_vertices > 1)
    return FALSE;
  cairo_set_fill_rule (brush->cr, CAIRO_FILL_RULE_EVEN_ODD);
  trace_outline (brush->cr, shape, brush->frame);
  cairo_clip (brush->cr);
  return TRUE;
}

static GbFrame
lean (GbFrame frame, const GbBand *band)
{
  return (GbFrame){ gb_vec_step (frame.origin, GB_TOWARD_LIGHT, band->lean), frame.axis };
}

/* A shape that is thick enough shrinks by losing some of its radius. */
static void
paint_bands_inward (const GbBrush *brush, const GbShape *shape, const GbBand *bands, guint n_bands)
{
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  gb_brush_fill (brush, shape, bands[0].colour, 1);
  for (guint i = 0; i < n_bands; i++) {
    if (i + 1 < n_bands)
      gb_paint_set_colour (cr, bands[i + 1].colour, 1);
    else
      cairo_restore (cr);
    gb_paint_shape (cr, shape, lean (brush->frame, &bands[i]), -bands[i].depth);
  }
}

/* A polygon has the inner half of a stroke along its outline. */
static void
paint_bands_outward (const GbBrush *brush, const GbShape *shape, const GbBand *bands, guint n_bands)
{
  cairo_t *cr = brush->cr;

  gb_paint_shape (cr, shape, brush->frame, 0);
  cairo_save (cr);
  gb_brush_clip (brush, shape);
  for (const GbBand *band = bands + n_bands; band-- > bands;) {
    gb_paint_set_colour (cr, band->colour, 1);
    trace_outline (cr, shape, lean (brush->frame, band));
    stroke (cr, band->depth);
  }
  cairo_restore (cr);
}

void
gb_brush_paint_bands (const GbBrush *brush, const GbShape *shape, const GbBand *bands,
                      guint n_bands)
{
  const GbBand *last = &bands[n_bands - 1];
  gboolean is_unseen = last->depth < LEAST_BAND_PIXELS * gb_paint_get_pixel_size (brush->cr);

  if (is_unseen && last->depth > gb_paint_get_girth (shape) / 2)
    gb_brush_fill (brush, shape, last->colour, 1);
  else if (is_unseen)
    gb_paint_shape (brush->cr, shape, brush->frame, 0);
  else if (shape->filled && shape->radius <= last->depth)
    paint_bands_outward (brush, shape, bands, n_bands);
  else
    paint_bands_inward (brush, shape, bands, n_bands);
}
