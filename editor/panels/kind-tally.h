/* How many records of each kind are selected. A click on a kind selects only those. */
#pragma once

#include "panels/inspection.h"

#include <gtk/gtk.h>

/* The inspection is of the document's selection. */
GtkWidget *gb_kind_tally_new (GbDocument *document, GbInspection *inspection);
