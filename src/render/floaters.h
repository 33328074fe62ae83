/* Points that float up from where they were earned. */
#pragma once

#include "render/stage.h"

typedef struct {
  gint64 points; /* 0 for no floater */
  guint64 tick;
  GbVec place;
} GbFloater;

/* Starts as zeros. A new floater replaces the oldest. */
typedef struct {
  GbFloater all[12];
  guint next;
} GbFloaters;

void gb_floaters_note_tick (GbFloaters *floaters, const GbWorld *world);

/* cr is in the view's logical pixels. */
void gb_floaters_paint (const GbFloaters *floaters, cairo_t *cr, const GbStage *stage);
