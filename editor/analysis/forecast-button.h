#pragma once

#include <gtk/gtk.h>

/* For a corner of the canvas: turns the forecast on and off, and sets how far it looks. */
GtkWidget *gb_forecast_button_new (void);
