/* Where the balls of a board will go if nobody touches a key. It is the real simulation, traced a
 * stretch of time at a time, and belongs to one thread at a time. */
#pragma once

#include "sim/world.h"

#include <gio/gio.h>

/* A straight piece of a ball's path. It ends exactly where the ball is after that tick, or where it
 * hits something in that tick, and on the way strays from the true path by a hair at most. */
typedef struct {
  GbVec from, to;
  GbBallId ball;
  guint32 ticks;
  gboolean ends_in_hit;
} GbLeg;

/* A quarter of a second of a forecast. It never changes, so any thread may read it. */
typedef struct {
  double share; /* of the forecast's time that has passed at its end */
  GArray *legs; /* of GbLeg; each ball's are in order */
} GbStretch;

void gb_stretch_free (GbStretch *stretch);

typedef struct GbForecast GbForecast;

GbForecast *gb_forecast_new (const GbBoard *board, double seconds);
void gb_forecast_free (GbForecast *forecast);

/* NULL once its time is up, or it has traced GB_MAX_LEGS, or it is cancelled. */
#define GB_MAX_LEGS 500000
GbStretch *gb_forecast_advance (GbForecast *forecast, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbStretch, gb_stretch_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbForecast, gb_forecast_free)
