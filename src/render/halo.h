/* The soft light and shade around a gizmo. It is made of gradients and see-through layers, so it
 * stays vector in a document. */
#pragma once

#include "render/artwork.h"
#include "render/brush.h"

typedef enum {
  GB_HALO_CAST,  /* the theme's shadow or glow, which lies under the gizmo's neighbours */
  GB_HALO_BLOOM, /* the light of what is lit or flashing */
} GbHalo;

/* How far from the look it shows, in L; 0 if there is none. The brush needs no cr. */
double gb_halo_get_reach (GbHalo halo, const GbBrush *brush, const GbLook *look);

/* The most that any can be from its gizmo. */
double gb_halo_get_limit (const GbTheme *theme);

/* How far to move the gizmo's frame before painting it. */
GbVec gb_halo_get_offset (GbHalo halo, const GbTheme *theme);

void gb_halo_paint (GbHalo halo, const GbBrush *brush, const GbLook *look, GbArtwork *artwork);

/* Makes the gradient fade as a halo does. */
void gb_halo_add_stops (cairo_pattern_t *gradient, GbColour colour, double strength);
