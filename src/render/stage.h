/* What is needed to draw a board at one moment, besides its gizmos. */
#pragma once

#include "render/artwork.h"
#include "render/theme.h"
#include "render/view.h"
#include "sim/world.h"

typedef struct {
  const GbView *view;
  const GbTheme *theme;
  GbArtwork *artwork;
  const GbWorld *world; /* NULL for a design */
} GbStage;

/* The empty board with its image, its walls and everything around them. cr is in the view's logical
 * pixels. */
void gb_stage_paint_table (const GbStage *stage, cairo_t *cr, const GbSettings *settings);
