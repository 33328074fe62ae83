/* An endless image of a board at one scale, of which only the tiles near the view are kept. */
#pragma once

#include "render/view.h"

typedef struct {
  GbView view; /* of the board, as its image shows it */
  cairo_surface_t *image;
  gboolean is_blank; /* nothing has been painted on it yet */
  GArray *stale;     /* of GbBox: the parts that are out of date, in its logical pixels */
} GbTile;

typedef struct GbMosaic GbMosaic;

/* At the view's scales. */
GbMosaic *gb_mosaic_new (const GbView *view);
void gb_mosaic_free (GbMosaic *mosaic);
gboolean gb_mosaic_suit (const GbMosaic *mosaic, const GbView *view);

/* Marks a part of the board as out of date. */
void gb_mosaic_spoil (GbMosaic *mosaic, GbBox part);

/* Lends the tiles that cover the view, from its middle outward. It makes those that are missing,
 * and drops those that are far off. */
GPtrArray *gb_mosaic_cover (GbMosaic *mosaic, const GbView *view);

/* Those that have been painted on, stretched if the view is at another scale. */
void gb_mosaic_draw (const GbMosaic *mosaic, cairo_t *cr, const GbView *view);

/* The same for frame after frame at its own scale, told whether any tile has been painted since the
 * last. While nothing changes it copies one image, which is quicker than many. */
void gb_mosaic_show (GbMosaic *mosaic, cairo_t *cr, const GbView *view, gboolean was_painted);
