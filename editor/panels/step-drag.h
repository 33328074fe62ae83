/* Reorders steps by drag and drop. */
#pragma once

#include "panels/step-row.h"

/* The step is to go before the one that now has that index, at that depth. */
typedef void (*GbStepDroppedFunc) (GtkWidget *list, guint step, guint before, int depth);

/* The rows are a box of the list, with a GbStepRow for each step from the first. A drop below them
 * all is at the end. */
void gb_step_drag_attach (GtkWidget *list, GtkWidget *rows, GbStepDroppedFunc dropped);
