/* A comet's tail behind each ball, along the way that it came. */
#pragma once

#include "render/stage.h"

/* A run with more balls has no trails and no sparks, which would only be clutter. */
#define GB_MAX_TRAILED_BALLS 16
#define GB_TRAIL_TICKS 28

typedef struct {
  GbVec points[GB_TRAIL_TICKS]; /* the latest first */
  guint n_points;
} GbTrail;

/* Starts as zeros. */
typedef struct {
  GbTrail by_ball[GB_MAX_TRAILED_BALLS];
} GbTrails;

void gb_trails_note_tick (GbTrails *trails, const GbWorld *world);

/* cr is in the view's logical pixels. */
void gb_trails_paint (const GbTrails *trails, cairo_t *cr, const GbStage *stage, double share);
