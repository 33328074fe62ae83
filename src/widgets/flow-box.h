#pragma once

#include <gtk/gtk.h>

/* For every flow box that can take the focus: GTK 4.8 hangs on Up or Down in one that has not been
 * laid out yet, so until then the keys do nothing. */
void gb_flow_box_guard (GtkFlowBox *box);
