/* One wire: its two ends, its event, action, value and delay, and a button that removes it. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define GB_TYPE_WIRE_ROW (gb_wire_row_get_type ())
G_DECLARE_FINAL_TYPE (GbWireRow, gb_wire_row, GB, WIRE_ROW, GtkGrid)

/* Unless it starts open, a button reveals the fields for the value and the delay. */
GtkWidget *gb_wire_row_new (GbDocument *document, GbId wire, gboolean open);
