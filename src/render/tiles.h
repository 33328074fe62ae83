/* An endless image of a board at one scale, of which only the tiles near the view are kept. */
#pragma once

#include "render/view.h"

typedef struct {
  GbView view; /* of the board, as its image shows it */
  cairo_surface_t *image;
  gboolean is_blank; /* nothing has been painted on it yet */
  GArray *stale;     /* of GbBox: the parts that are out of date, in its logical pixels */
} GbTile;

typedef struct GbTiles GbTiles;

/* At the view's scales. */
GbTiles *gb_tiles_new (const GbView *view);
void gb_tiles_free (GbTiles *tiles);
gboolean gb_tiles_suit (const GbTiles *tiles, const GbView *view);

/* Marks a part of the board as out of date. */
void gb_tiles_spoil (GbTiles *tiles, GbBox part);

/* Lends the tiles that cover the view, from its middle outward. It makes those that are missing,
 * and drops those that are far off. */
GPtrArray *gb_tiles_cover (GbTiles *tiles, const GbView *view);

/* Those that have been painted on, stretched if the view is at another scale. */
void gb_tiles_draw (const GbTiles *tiles, cairo_t *cr, const GbView *view);
