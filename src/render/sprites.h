/* Draws actors. A small one is painted once for each look and each quarter-pixel offset, and from
 * then on copied to whole pixels, which is many times faster than filling its paths.
 *
 * cr is in the view's logical pixels. With NULL sprites, these paint from paths. */
#pragma once

#include "render/cast.h"
#include "render/sprite-cache.h"
#include "render/stage.h"

/* Without its halos. */
void gb_sprites_draw (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GbActor *actor);

/* Call it before drawing each actor of a sorted cast. At the first of each depth it draws the halos
 * of them all, so that none falls on a neighbour. */
void gb_sprites_draw_halos (GbSprites *sprites, cairo_t *cr, const GbStage *stage,
                            const GArray *cast, guint index);

/* Does both for a whole cast. */
void gb_sprites_draw_cast (GbSprites *sprites, cairo_t *cr, const GbStage *stage,
                           const GArray *cast);
