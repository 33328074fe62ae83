/* One value of what is inspected, kept up to date. It can be edited if that is in a document. */
#pragma once

#include "panels/inspection.h"

#include <gtk/gtk.h>

#define GB_TYPE_VALUE_ROW (gb_value_row_get_type ())
G_DECLARE_FINAL_TYPE (GbValueRow, gb_value_row, GB, VALUE_ROW, GtkBox)

/* For tests, the editor within is named after the property's key, and its label and its reset
 * button are "KEY-label" and "KEY-reset". */
GtkWidget *gb_value_row_new (GbInspection *inspection, const GbProperty *property);

/* A row for each property of the schema. */
void gb_value_rows_append (GtkBox *box, GbInspection *inspection, const GbSchema *schema);

/* Puts the value first and a note in the place of its label, and ends the row with the button. */
void gb_value_row_make_list_item (GbValueRow *self, const char *note, GtkWidget *button);
