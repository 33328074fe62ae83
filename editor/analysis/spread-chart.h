/* A small histogram under a heading that gives its median, and over its least and most. */
#pragma once

#include "analysis/survey.h"

#include <gtk/gtk.h>

/* The unit may be empty. */
GtkWidget *gb_spread_chart_new (const char *title, const GbSpread *spread, const char *unit);
