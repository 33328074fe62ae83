/* Paints gizmos as paths, with no cache. Unless said otherwise, cr is in board coordinates. */
#pragma once

#include "model/kind.h"
#include "render/artwork.h"
#include "render/theme.h"

#include <cairo.h>

/* How thick the outer walls are drawn, in L, and at the least. */
#define GB_FRAME_THICKNESS 0.3
#define GB_MIN_FRAME_PIXELS 2

void gb_paint_set_colour (cairo_t *cr, GbColour colour, double opacity);

/* Covers a shape, grown by the margin, with the current source. */
void gb_paint_shape (cairo_t *cr, const GbShape *shape, GbFrame frame, double margin);

/* The gizmo's own colour or its theme's, paled by a glow from 0 to 1. */
GbColour gb_paint_get_colour (const GbTheme *theme, const GbGizmo *gizmo, double glow);

/* The artwork may be NULL. */
void gb_paint_look (cairo_t *cr, const GbLook *look, GbFrame frame, GbColour colour,
                    GbArtwork *artwork);

/* Of all that painting the look may cover. */
GbBox gb_paint_get_bounds (const GbLook *look, GbFrame frame);

/* As it is built, but without the board's images and fonts. */
void gb_paint_gizmo (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, GbPose pose);

/* The same, fitted into the square from (0, 0) to (size, size). */
void gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, double size);
