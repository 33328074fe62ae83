#include "render/bitmap.h"

#include "model/error.h"
#include "model/limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* Enough to halve GB_MAX_IMAGE_SIDE down to one pixel. */
#define N_LEVELS 14

struct GbBitmap {
  /* Each is half the size of the one before, and is made when it is first needed. Cairo shrinks by
   * more than a half either slowly or coarsely. */
  cairo_surface_t *levels[N_LEVELS];
};

static void
refuse_if_too_large (GdkPixbufLoader *loader, int width, int height, gboolean *refused)
{
  *refused = MAX (width, height) > GB_MAX_IMAGE_SIDE;
  if (*refused)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
decode (GBytes *data, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  gboolean refused = FALSE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (refuse_if_too_large), &refused);
  if (g_bytes_get_size (data) == 0 || gdk_pixbuf_loader_write_bytes (loader, data, &cause))
    gdk_pixbuf_loader_close (loader, &cause);

  if (refused)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("An image may have at most %d pixels a side"),
                 GB_MAX_IMAGE_SIDE);
  else if (cause != NULL || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, GB_ERROR, GB_ERROR_FILE,
                         _ ("This is not a complete image in a known format, such as PNG or JPEG"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

/* Cairo wants each channel multiplied by the alpha. */
static guint32
convert_pixel (const guint8 *channels, gboolean has_alpha)
{
  guint32 alpha = has_alpha ? channels[3] : 255;
  guint32 pixel = alpha;

  for (int i = 0; i < 3; i++)
    pixel = pixel << 8 | channels[i] * alpha / 255;
  return pixel;
}

static cairo_surface_t *
convert (const GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint8 *pixels = cairo_image_surface_get_data (surface);

  for (int y = 0; pixels != NULL && y < height; y++) {
    const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
    guint32 *to = (guint32 *) (pixels + y * cairo_image_surface_get_stride (surface));

    for (int x = 0; x < width; x++)
      to[x] = convert_pixel (from + x * n_channels, n_channels == 4);
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

GbBitmap *
gb_bitmap_new (GBytes *data, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (data, error);
  GbBitmap *bitmap;

  if (pixbuf == NULL)
    return NULL;
  bitmap = g_new0 (GbBitmap, 1);
  bitmap->levels[0] = convert (pixbuf);
  return bitmap;
}

void
gb_bitmap_free (GbBitmap *bitmap)
{
  for (int i = 0; i < N_LEVELS; i++)
    cairo_surface_destroy (bitmap->levels[i]);
  g_free (bitmap);
}

static GbVec
get_size (cairo_surface_t *surface)
{
  return gb_vec (cairo_image_surface_get_width (surface), cairo_image_surface_get_height (surface));
}

GbVec
gb_bitmap_get_size (const GbBitmap *bitmap)
{
  return get_size (bitmap->levels[0]);
}

static void
fill (cairo_t *cr, cairo_surface_t *source, GbBox tile, GbBox area)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, area.min.x, area.min.y, gb_box_size (area).x, gb_box_size (area).y);
  cairo_translate (cr, tile.min.x, tile.min.y);
  cairo_scale (cr, gb_box_size (tile).x / get_size (source).x,
               gb_box_size (tile).y / get_size (source).y);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);

  /* SVG cannot pad an image, and Cairo 1.18 would turn all that is near it into pixels. */
  if (!gb_box_covers (tile, area))
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  else if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_SVG)
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

static cairo_surface_t *
halve (cairo_surface_t *source)
{
  GbBox box = gb_box_sized (ceil (get_size (source).x / 2), ceil (get_size (source).y / 2));
  cairo_surface_t *half =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) box.max.x, (int) box.max.y);
  cairo_t *cr = cairo_create (half);

  fill (cr, source, box, box);
  cairo_destroy (cr);
  return half;
}

/* The smallest level that has a pixel for each of the target's. A document gets the original. */
static cairo_surface_t *
choose_level (GbBitmap *bitmap, cairo_t *cr, GbVec size)
{
  cairo_surface_type_t target = cairo_surface_get_type (cairo_get_target (cr));
  GbVec unit = { 1, 0 }, device_scale;
  int level = 0;

  if (target == CAIRO_SURFACE_TYPE_PDF || target == CAIRO_SURFACE_TYPE_SVG)
    return bitmap->levels[0];
  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale (cairo_get_target (cr), &device_scale.x, &device_scale.y);
  size = gb_vec_scale (size, gb_vec_length (unit) * device_scale.x);
  while (level + 1 < N_LEVELS && get_size (bitmap->levels[level]).x >= 2 * size.x
         && get_size (bitmap->levels[level]).y >= 2 * size.y) {
    level++;
    if (bitmap->levels[level] == NULL)
      bitmap->levels[level] = halve (bitmap->levels[level - 1]);
  }
  return bitmap->levels[level];
}

static void
paint_placeholder (cairo_t *cr, GbBox area)
{
  GbVec size = gb_box_size (area);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, area.min.x, area.min.y, size.x, size.y);
  cairo_clip_preserve (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.55, 0.3);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, area.min.x, area.min.y);
  cairo_line_to (cr, area.max.x, area.max.y);
  cairo_move_to (cr, area.min.x, area.max.y);
  cairo_line_to (cr, area.max.x, area.min.y);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.55);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
gb_bitmap_paint (GbBitmap *bitmap, cairo_t *cr, GbBox tile, GbBox area)
{
  if (bitmap == NULL)
    paint_placeholder (cr, area);
  else if (gb_box_size (tile).x > 0 && gb_box_size (tile).y > 0)
    fill (cr, choose_level (bitmap, cr, gb_box_size (tile)), tile, area);
}
