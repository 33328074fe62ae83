/* The images and fonts of a board, each decoded when it is first drawn. */
#pragma once

#include "model/change.h"
#include "model/resource.h"
#include "render/bitmap.h"
#include "render/font.h"

typedef struct GbArtwork GbArtwork;

/* Whether the bytes can be drawn as a GB_RESOURCE_IMAGE or a GB_RESOURCE_FONT, and if not, why. */
gboolean gb_artwork_check (GbResourceType type, GBytes *data, GError **error);

GbArtwork *gb_artwork_new (const GbBoard *board);
void gb_artwork_free (GbArtwork *artwork);

/* Call it after each change to the board. Returns whether an image or a font is affected. */
gboolean gb_artwork_apply (GbArtwork *artwork, const GbChange *change);

/* These lend what they give until the next change. They give NULL for what is missing or broken,
 * and for a NULL artwork. */
GbBitmap *gb_artwork_get_bitmap (GbArtwork *artwork, const char *name);
GbFont *gb_artwork_get_font (GbArtwork *artwork, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbArtwork, gb_artwork_free)
