/* Buttons for the commands that are most often wanted for a selection. */
#pragma once

#include <gtk/gtk.h>

/* Shows those that are available, and a menu of the rest. */
GtkWidget *gb_selection_bar_new (void);

/* Aligns and distributes several gizmos. */
GtkWidget *gb_arrange_bar_new (void);
