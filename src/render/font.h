/* Sets plain text in a box. A font keeps the outlines of the texts that it has lately set. */
#pragma once

#include "model/look.h"

#include <cairo.h>

typedef struct GbFont GbFont;

/* From the bytes of a font file. Nothing else in the process, or on the system, sees the font. */
GbFont *gb_font_new (GBytes *data, GError **error);
void gb_font_free (GbFont *font);

/* Fills the text with the current source, as large as fits the box. A NULL font is the system's.
 * In a PDF or SVG document, it stays text. */
void gb_font_paint (GbFont *font, cairo_t *cr, const char *text, GbBox box, GbAlign align);

/* Makes its outline the current path instead. */
void gb_font_trace (GbFont *font, cairo_t *cr, const char *text, GbBox box, GbAlign align);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbFont, gb_font_free)
