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
  const GbSettings *settings;
  const GbWorld *world; /* NULL for a design */
} GbStage;

/* With more balls than this, a run does without their halos and other costly touches. */
#define GB_CROWD_BALLS 100

static inline gboolean
gb_stage_is_crowded (const GbStage *stage)
{
  return stage->world != NULL && gb_world_count_balls (stage->world) > GB_CROWD_BALLS;
}

/* The empty board with its image, its grid, its walls and everything around them. cr is in the
 * view's logical pixels. */
void gb_stage_paint_table (const GbStage *stage, cairo_t *cr);
