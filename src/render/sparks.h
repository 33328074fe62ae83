/* Sparks that fly from a hard impact. */
#pragma once

#include "render/stage.h"

typedef struct {
  GbId gizmo; /* GB_ID_NONE for no burst */
  guint64 tick;
  GbVec place;
  GbVec normal;
  double reach; /* in L */
} GbBurst;

/* Starts as zeros. A new burst replaces the oldest. */
typedef struct {
  GbBurst bursts[12];
  guint next;
} GbSparks;

void gb_sparks_note_tick (GbSparks *sparks, const GbWorld *world);

/* cr is in the view's logical pixels. */
void gb_sparks_paint (const GbSparks *sparks, cairo_t *cr, const GbStage *stage);
