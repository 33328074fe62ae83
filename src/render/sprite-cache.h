/* Keeps small images for as long as they are in use. */
#pragma once

#include "geometry/box.h"

#include <cairo.h>

typedef struct {
  guint64 key, edition;
  cairo_pattern_t *pattern; /* NULL if the look is too large to be worth keeping */
  double scale;             /* its pixels to the L */
  GbVec corner;             /* from the frame's origin, in its pixels */
  gsize n_pixels;
  gboolean was_used;
} GbSprite;

typedef struct GbSprites GbSprites;

GbSprites *gb_sprites_new (void);
void gb_sprites_free (GbSprites *sprites);

/* Call it when the theme, an image or a font has changed. */
void gb_sprites_forget (GbSprites *sprites);

/* Call it once a frame. */
void gb_sprites_age (GbSprites *sprites);

/* Lends a sprite until the next call. Returns FALSE if it is new and blank; it has then replaced
 * any other edition, as one score replaces another. */
gboolean gb_sprites_get (GbSprites *sprites, guint64 key, guint64 edition, GbSprite **found);

/* Gives a new sprite an image that covers the bounds, and returns a context for it, in L. */
cairo_t *gb_sprites_begin (GbSprites *sprites, GbSprite *sprite, GbBox bounds, double scale);
