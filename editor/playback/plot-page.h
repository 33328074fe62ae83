/* The side page on which the user chooses a ball and sees its plot. */
#pragma once

#include "area.h"
#include "play/motion.h"

#define GB_TYPE_PLOT_PAGE (gb_plot_page_get_type ())
G_DECLARE_FINAL_TYPE (GbPlotPage, gb_plot_page, GB, PLOT_PAGE, GtkBox)

GtkWidget *gb_plot_page_new (GbWorkbench *bench);

GbBallHandle gb_plot_page_get_ball (GbPlotPage *self);
