/* One value of a record or of a step, kept up to date. It can be edited if the subject is a
 * document. */
#pragma once

#include "edit/slot.h"

#include <gtk/gtk.h>

#define GB_TYPE_VALUE_ROW (gb_value_row_get_type ())
G_DECLARE_FINAL_TYPE (GbValueRow, gb_value_row, GB, VALUE_ROW, GtkBox)

/* The editor within is named after the property's key. */
GtkWidget *gb_value_row_new (GbSubject *subject, GbSlot slot);

/* Puts the value first and a note in the place of its label, and ends the row with the button. */
void gb_value_row_make_list_item (GbValueRow *self, const char *note, GtkWidget *button);
