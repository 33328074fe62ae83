/* A button that sums up a long value, such as the points of a path, and opens it as text with an
 * item on each line. It emits "entered" with that text. */
#pragma once

#include "model/record.h"

#include <adwaita.h>

#define GB_TYPE_SERIES_MENU (gb_series_menu_get_type ())
G_DECLARE_FINAL_TYPE (GbSeriesMenu, gb_series_menu, GB, SERIES_MENU, AdwBin)

/* The property is a path or inputs. */
GtkWidget *gb_series_menu_new (const GbProperty *property);
void gb_series_menu_show (GbSeriesMenu *self, const GbRecord *record);
