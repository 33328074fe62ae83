#include "render/svg-text.h"

#define SCHEME "gizmoball-text:"

static void
append_line (GString *markup, PangoLayoutIter *iter, const char *text)
{
  const PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
  g_autofree char *escaped = g_markup_escape_text (text + line->start_index, line->length);
  PangoRectangle extents;

  /* Held by its middle, it stays in place in another font. */
  pango_layout_iter_get_line_extents (iter, NULL, &extents);
  g_string_append_printf (markup, "<text x=\"%d\" y=\"%d\" textLength=\"%d\">%s</text>",
                          PANGO_PIXELS (extents.x + extents.width / 2),
                          PANGO_PIXELS (pango_layout_iter_get_baseline (iter)),
                          PANGO_PIXELS (extents.width), escaped);
}

static char *
describe (cairo_t *cr, PangoLayout *layout, gboolean is_seen)
{
  const PangoFontDescription *font = pango_layout_get_font_description (layout);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  GString *markup = g_string_new (NULL);
  double red = 0, green = 0, blue = 0;

  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, NULL);
  g_string_printf (markup,
                   "<g font-family=\"%s,sans-serif\" font-weight=\"%u\" font-size=\"%d\" "
                   "text-anchor=\"middle\" fill=\"rgb(%.0f,%.0f,%.0f)\" fill-opacity=\"%d\">",
                   pango_font_description_get_family (font),
                   pango_font_description_get_weight (font),
                   PANGO_PIXELS (pango_font_description_get_size (font)), 255 * red, 255 * green,
                   255 * blue, is_seen);
  do
    append_line (markup, iter, pango_layout_get_text (layout));
  while (pango_layout_iter_next_line (iter));
  return g_string_free (g_string_append (markup, "</g>"), FALSE);
}

void
gb_svg_text_show (cairo_t *cr, PangoLayout *layout, gboolean is_seen)
{
  g_autofree char *markup = describe (cr, layout, is_seen);
  g_autofree char *encoded = g_base64_encode ((const guchar *) markup, strlen (markup));
  char *link = g_strconcat (SCHEME, encoded, NULL);
  cairo_surface_t *image;
  int width, height;

  /* It must cover the text, which would otherwise be cut off in a see-through gizmo. */
  pango_layout_get_pixel_size (layout, &width, &height);
  width = MAX (width, PANGO_PIXELS (pango_layout_get_width (layout)));
  image = cairo_image_surface_create (CAIRO_FORMAT_A1, CLAMP (width, 1, G_MAXINT16),
                                      CLAMP (height, 1, G_MAXINT16));
  cairo_surface_mark_dirty (image);
  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_URI, (const guchar *) link, strlen (link),
                               g_free, link);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static gboolean
replace_link (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *id = g_match_info_fetch (match, 1), *encoded = g_match_info_fetch (match, 2);
  gsize length = 0;
  const guchar *markup = g_base64_decode_inplace (encoded, &length);

  g_string_append_printf (result, "<g id=\"%s\">%.*s</g>", id, (int) length, markup);
  return FALSE;
}

GBytes *
gb_svg_text_resolve (GBytes *document, const char *title)
{
  g_autoptr (GRegex) link = g_regex_new (
    "<image id=\"([^\"]*)\"[^>]*href=\"" SCHEME "([^\"]*)\"[^>]*>", G_REGEX_RAW, 0, NULL);
  g_autofree char *heading = g_markup_printf_escaped ("\n<title>%s</title>", title);
  g_autofree char *replaced =
    g_regex_replace_eval (link, g_bytes_get_data (document, NULL),
                          (gssize) g_bytes_get_size (document), 0, 0, replace_link, NULL, NULL);
  GString *resolved = g_string_new (replaced);

  g_string_insert (resolved, strchr (strstr (replaced, "<svg"), '>') + 1 - replaced, heading);
  return g_string_free_to_bytes (resolved);
}
