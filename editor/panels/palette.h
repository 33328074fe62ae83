#pragma once

#include <gtk/gtk.h>

/* A button for each tool and each kind or preset that can be placed. They set the
 * action "win.tool". */
GtkWidget *gb_palette_new (void);
