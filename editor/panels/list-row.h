/* A row of a GbListPage: a picture, a title above a detail, and a note. */
#pragma once

#include "panels/row-text.h"

#include <gtk/gtk.h>

#define GB_TYPE_LIST_ROW (gb_list_row_get_type ())
G_DECLARE_FINAL_TYPE (GbListRow, gb_list_row, GB, LIST_ROW, GtkBox)

/* Text that needs more lines is cut short, and then shown whole in a tooltip. */
GbListRow *gb_list_row_new (int max_lines);

void gb_list_row_show (GbListRow *self, guint key, const GbRowText *text);
guint gb_list_row_get_key (GbListRow *self);
