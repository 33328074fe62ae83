/* Draws on the canvas where the balls will go, and faintly where they went before the last edit. */
#pragma once

#include "analysis/forecaster.h"
#include "canvas/canvas.h"

/* For as long as the canvas lasts. */
void gb_forecast_marks_attach (GbCanvas *canvas, GbDocument *document);

GbForecaster *gb_forecast_marks_get_forecaster (GbCanvas *canvas);
