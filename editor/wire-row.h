/* One wire: its two ends, a choice of event and action, and a button that removes it. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define GB_TYPE_WIRE_ROW (gb_wire_row_get_type ())
G_DECLARE_FINAL_TYPE (GbWireRow, gb_wire_row, GB, WIRE_ROW, GtkGrid)

GtkWidget *gb_wire_row_new (GbDocument *document, GbId wire);
