/* Graphs of one ball's speed, height and energy around the present. Dragging across them scrubs. */
#pragma once

#include "play/game.h"
#include "play/motion.h"

#include <gtk/gtk.h>

#define GB_PLOT_MAX_SECONDS 60

#define GB_TYPE_PLOT (gb_plot_get_type ())
G_DECLARE_FINAL_TYPE (GbPlot, gb_plot, GB, PLOT, GtkDrawingArea)

GbPlot *gb_plot_new (GbGame *game);

GbBallHandle gb_plot_get_ball (GbPlot *self);
void gb_plot_set_ball (GbPlot *self, GbBallHandle ball);

/* How long a stretch of the run it shows. */
void gb_plot_set_seconds (GbPlot *self, guint seconds);
