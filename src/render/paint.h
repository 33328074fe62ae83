/* Paints gizmos as paths, with no cache. Unless said otherwise, cr is in board coordinates. */
#pragma once

#include "model/kind.h"
#include "render/artwork.h"
#include "render/brush.h"

/* How thick the outer walls are drawn, in L, and at the least. */
#define GB_FRAME_THICKNESS 0.3
#define GB_MIN_FRAME_PIXELS 2

/* The gizmo's own colour, as far as the theme allows it, or else its kind's. */
GbColour gb_paint_get_colour (const GbTheme *theme, const GbGizmo *gizmo);

/* Changes cr to the frame's local coordinates. */
void gb_paint_enter_frame (cairo_t *cr, GbFrame frame);

void gb_paint_figure (const GbBrush *brush, GbRole role, const GbShape *shape);

/* Without its halo. The artwork may be NULL. */
void gb_paint_look (const GbBrush *brush, const GbLook *look, GbArtwork *artwork);

/* Of all that painting the look may cover. */
GbBox gb_paint_get_bounds (const GbLook *look, GbFrame frame);

/* As it is built, but without the board's images and fonts. */
void gb_paint_gizmo (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, GbPose pose);

/* The same, fitted into the square from (0, 0) to (size, size). */
void gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, double size);
