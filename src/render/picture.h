/* A whole board as a picture, painted from paths so that it is sharp at any size. Any thread
 * may paint one. */
#pragma once

#include "render/theme.h"
#include "render/view.h"
#include "sim/world.h"

#include <cairo.h>

typedef enum {
  GB_PICTURE_PNG,
  GB_PICTURE_SVG,
  GB_PICTURE_PDF,
} GbPictureFormat;

/* The world as it is now, with cr in the view's pixels. */
void gb_picture_paint (cairo_t *cr, const GbView *view, const GbTheme *theme, const GbWorld *world);

/* The bytes of a file whose longer side is so many pixels or points. */
GBytes *gb_picture_encode (const GbWorld *world, const GbTheme *theme, GbPictureFormat format,
                           int longer_side, GError **error);
