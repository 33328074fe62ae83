/* Keeps the forecast of a changing board up to date, off the main thread. However fast requests
 * come, one runs at a time and only the latest is finished.
 *
 * It emits "changed" when stretches have been added, or have been replaced by a later request's. */
#pragma once

#include "analysis/forecast.h"

#define GB_TYPE_FORECASTER (gb_forecaster_get_type ())
G_DECLARE_FINAL_TYPE (GbForecaster, gb_forecaster, GB, FORECASTER, GObject)

GbForecaster *gb_forecaster_new (void);

/* Copies the board. The last request's stretches stay for a few frames at most, so that a quick
 * forecast does not flicker and a slow one does not mislead. */
void gb_forecaster_request (GbForecaster *self, const GbBoard *board, double seconds);

/* Drops the work and the stretches. */
void gb_forecaster_stop (GbForecaster *self);

/* Of GbStretch, in order. It grows as the forecast fills in, and each request gets a new one. */
GPtrArray *gb_forecaster_get_stretches (GbForecaster *self);

gboolean gb_forecaster_is_busy (GbForecaster *self);
