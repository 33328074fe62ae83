/* Cairo turns text into outlines in SVG. To keep it as text, in its place among the shapes, it is
 * drawn as a link to an image, and each such link is replaced in the finished document. */
#pragma once

#include <pango/pangocairo.h>

/* In the current source, which is a plain colour. Unseen text can still be searched and read out.
 */
void gb_svg_text_show (cairo_t *cr, PangoLayout *layout, gboolean is_seen);

/* Returns the document with its text in place, and with a title. */
GBytes *gb_svg_text_resolve (GBytes *document, const char *title);
