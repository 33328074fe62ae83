/* Paints gizmos as paths, with no cache. Unless said otherwise, cr is in board coordinates. */
#pragma once

#include "model/kind.h"
#include "render/theme.h"

#include <cairo.h>

/* How thick the outer walls are drawn, in L. */
#define GB_FRAME_THICKNESS 0.3

void gb_paint_set_colour (cairo_t *cr, GbColour colour, double opacity);

/* Covers a shape, grown by the margin, with the current source. */
void gb_paint_shape (cairo_t *cr, const GbShape *shape, GbFrame frame, double margin);

/* The gizmo's own colour or its theme's, paled by a glow from 0 to 1. */
GbColour gb_paint_get_colour (const GbTheme *theme, const GbGizmo *gizmo, double glow);

void gb_paint_look (cairo_t *cr, const GbLook *look, GbFrame frame, GbColour colour);
void gb_paint_gizmo (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, GbPose pose);

/* The empty board, its walls and everything around them. */
void gb_paint_table (cairo_t *cr, const GbTheme *theme, GbBox board);

/* A kind's default gizmo, fitted into the square from (0, 0) to (size, size). */
void gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbKind *kind, double size);
