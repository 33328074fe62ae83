#include "analysis/forecast-marks.h"

#include "analysis/path-layer.h"
#include "analysis/verdict.h"
#include "desktop/settings.h"
#include "render/paint.h"

#define DATA_KEY "forecast-marks"
#define GHOST_OPACITY 0.22

typedef struct {
  GbDocument *document;
  GbForecaster *forecaster;
  GbPathLayer path, ghost;
  gboolean is_mid_gesture; /* so the ghost is already the path from before it */
} ForecastMarks;

static ForecastMarks *
get_marks (GbCanvas *canvas)
{
  return g_object_get_data (G_OBJECT (canvas), DATA_KEY);
}

static void
free_marks (ForecastMarks *marks)
{
  gb_forecaster_stop (marks->forecaster);
  g_object_unref (marks->forecaster);
  gb_path_layer_show (&marks->path, NULL);
  gb_path_layer_show (&marks->ghost, NULL);
  g_free (marks);
}

static void
renew (GbCanvas *canvas)
{
  ForecastMarks *marks = get_marks (canvas);
  GSettings *settings = gb_app_settings_get ();

  if (g_settings_get_boolean (settings, "forecast")) {
    gb_forecaster_request (marks->forecaster, gb_document_get_board (marks->document),
                           g_settings_get_double (settings, "forecast-seconds"));
  } else {
    gb_path_layer_show (&marks->ghost, NULL);
    gb_forecaster_stop (marks->forecaster);
  }
}

static void
on_document_changed (GbCanvas *canvas, const GbChange *change)
{
  ForecastMarks *marks = get_marks (canvas);

  if (gb_change_touches_only_checks (change))
    return;
  if (!marks->is_mid_gesture)
    gb_path_layer_show (&marks->ghost, gb_forecaster_get_stretches (marks->forecaster));
  marks->is_mid_gesture = gb_document_is_in_gesture (marks->document);
  renew (canvas);
}

static void
on_history_changed (GbCanvas *canvas)
{
  get_marks (canvas)->is_mid_gesture &= gb_document_is_in_gesture (get_marks (canvas)->document);
}

static void
on_paint (GbCanvas *canvas, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  ForecastMarks *marks = get_marks (canvas);
  gboolean is_whole;

  gb_path_layer_show (&marks->path, gb_forecaster_get_stretches (marks->forecaster));
  gb_paint_set_colour (cr, theme->ink, GHOST_OPACITY);
  is_whole = gb_path_layer_paint (&marks->ghost, cr, view);

  /* Well apart in lightness from the gizmos that are red. */
  gb_paint_set_colour (cr, gb_colour_mix (theme->hues[GB_HUE_RED], theme->ink, 0.6), 1);
  is_whole &= gb_path_layer_paint (&marks->path, cr, view);
  if (!is_whole)
    gb_board_view_redraw_next_frame (GB_BOARD_VIEW (canvas));
}

static void
follow (gpointer subject, const char *signal, GCallback handler, GbCanvas *canvas)
{
  g_signal_connect_object (subject, signal, handler, canvas, G_CONNECT_SWAPPED);
}

void
gb_forecast_marks_attach (GbCanvas *canvas, GbDocument *document)
{
  ForecastMarks *marks = g_new (ForecastMarks, 1);

  *marks = (ForecastMarks){ document, gb_forecaster_new () };
  g_object_set_data_full (G_OBJECT (canvas), DATA_KEY, marks, (GDestroyNotify) free_marks);
  follow (document, "changed", G_CALLBACK (on_document_changed), canvas);
  follow (document, "history-changed", G_CALLBACK (on_history_changed), canvas);
  follow (marks->forecaster, "changed", G_CALLBACK (gb_board_view_redraw), canvas);
  follow (gb_app_settings_get (), "changed::forecast", G_CALLBACK (renew), canvas);
  follow (gb_app_settings_get (), "changed::forecast-seconds", G_CALLBACK (renew), canvas);
  g_signal_connect (canvas, "paint-overlay", G_CALLBACK (on_paint), NULL);
  renew (canvas);
}

GbForecaster *
gb_forecast_marks_get_forecaster (GbCanvas *canvas)
{
  return get_marks (canvas)->forecaster;
}
