/* The strokes that every finish is made of. cr is in board coordinates. */
#pragma once

#include "render/theme.h"

#include <cairo.h>

#define GB_WHITE 0xffffffffU
#define GB_SOOT 0xff080a18U
#define GB_TOWARD_LIGHT ((GbVec){ -0.5, -0.866 })

/* What one gizmo is painted with. */
typedef struct {
  cairo_t *cr;
  const GbTheme *theme;
  GbFrame frame;
  GbColour colour;
  double flash; /* from 0 to 1 */
} GbBrush;

/* A border inside a shape's outline. */
typedef struct {
  GbColour colour;
  double depth; /* from the outline to its inner edge */
  double lean;  /* how far that edge is shifted toward the light */
} GbBand;

void gb_paint_set_colour (cairo_t *cr, GbColour colour, double opacity);
void gb_paint_add_stop (cairo_pattern_t *gradient, double offset, GbColour colour, double opacity);
void gb_paint_take_source (cairo_t *cr, cairo_pattern_t *pattern);

/* Covers a shape, grown by the margin, with the current source. */
void gb_paint_shape (cairo_t *cr, const GbShape *shape, GbFrame frame, double margin);

/* Of a device pixel, in cr's coordinates. */
double gb_paint_get_pixel_size (cairo_t *cr);

/* About how far a shape's middle is from its outline. */
double gb_paint_get_girth (const GbShape *shape);

void gb_brush_fill (const GbBrush *brush, const GbShape *shape, GbColour colour, double opacity);

/* These set a source that fades across the shape. */
void gb_brush_set_slope (const GbBrush *brush, const GbShape *shape, GbColour top, GbColour bottom);
void gb_brush_set_dome (const GbBrush *brush, const GbShape *shape, GbColour middle, GbColour edge);

/* Returns FALSE, and does nothing, for a thick line. */
gboolean gb_brush_clip (const GbBrush *brush, const GbShape *shape);

/* Covers a shape with bands, from its outline inward, and the rest with the current source. */
void gb_brush_paint_bands (const GbBrush *brush, const GbShape *shape, const GbBand *bands,
                           guint n_bands);

#define GB_BRUSH_PAINT_BANDS(brush, shape, ...)                                                    \
  gb_brush_paint_bands (brush, shape, (const GbBand[]){ __VA_ARGS__ },                             \
                        G_N_ELEMENTS (((const GbBand[]){ __VA_ARGS__ })))

/* Tones of the brush's colour, which pale as it flashes. */
static inline GbColour
gb_brush_get_tint (const GbBrush *brush, double white)
{
  return gb_colour_mix (brush->colour, GB_WHITE, white + (1 - white) * 0.65 * brush->flash);
}

static inline GbColour
gb_brush_get_shade (const GbBrush *brush, double soot)
{
  return gb_colour_mix (gb_brush_get_tint (brush, 0), GB_SOOT, soot * (1 - 0.7 * brush->flash));
}
