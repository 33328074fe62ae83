/* Draws actors. A small one is painted once for each look and each quarter-pixel offset, and from
 * then on copied to whole pixels, which is many times faster than filling its paths. */
#pragma once

#include "render/cast.h"
#include "render/stage.h"

typedef struct GbSprites GbSprites;

GbSprites *gb_sprites_new (void);
void gb_sprites_free (GbSprites *sprites);

/* Call it when an image or a font has changed. */
void gb_sprites_forget (GbSprites *sprites);

/* cr is in the view's logical pixels. With NULL sprites, it paints from paths. */
void gb_sprites_draw (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GbActor *actor);
