/* Paints one graph of a ball's motion against time. */
#pragma once

#include "play/trace.h"
#include "render/theme.h"

#include <gtk/gtk.h>

#define GB_GRAPH_MAX_CURVES 3

typedef struct {
  const char *label; /* untranslated */
  gsize offset;      /* of a double in GbMotion */
  GbHue hue;
} GbCurve;

typedef struct {
  const char *title; /* untranslated, with the unit */
  guint n_curves;
  GbCurve curves[GB_GRAPH_MAX_CURVES];
} GbGraph;

/* What the graphs of one plot have in common. */
typedef struct {
  GtkWidget *widget; /* whose font they use */
  const GbTheme *theme;
  GbTrace *trace;
  GbBallHandle ball;
  guint64 from, span, present; /* in ticks */
  GbMotion now;
} GbGraphData;

/* The pixels of a graph's box that are not between its axes. */
#define GB_GRAPH_LEFT_MARGIN 42
#define GB_GRAPH_RIGHT_MARGIN 12

/* The height of the title and the present values above a graph. */
double gb_graph_measure_heading (const GbGraph *graph, GtkWidget *widget);

void gb_graph_paint (const GbGraph *graph, const GbGraphData *data, cairo_t *cr, GbBox box);
void gb_graph_paint_time_axis (const GbGraphData *data, cairo_t *cr, GbBox box);

/* Appends its title and present values, for those who cannot see it. */
void gb_graph_describe (const GbGraph *graph, const GbGraphData *data, GString *text);
