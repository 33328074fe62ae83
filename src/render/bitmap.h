/* A decoded image, which is quick to draw at any size. */
#pragma once

#include "geometry/box.h"

#include <cairo.h>

typedef struct GbBitmap GbBitmap;

/* From the bytes of an image file. One with a side above GB_MAX_IMAGE_SIDE is refused undecoded. */
GbBitmap *gb_bitmap_new (GBytes *data, GError **error);
void gb_bitmap_free (GbBitmap *bitmap);

/* In pixels. */
GbVec gb_bitmap_get_size (const GbBitmap *bitmap);

/* Covers the area with copies of the bitmap, one of which is stretched over the tile. A NULL bitmap
 * is drawn as a crossed-out area. */
void gb_bitmap_paint (GbBitmap *bitmap, cairo_t *cr, GbBox tile, GbBox area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbBitmap, gb_bitmap_free)
