/* One property of one record, kept up to date. It can be edited if the subject is a document. */
#pragma once

#include "model/subject.h"

#include <gtk/gtk.h>

#define GB_TYPE_VALUE_ROW (gb_value_row_get_type ())
G_DECLARE_FINAL_TYPE (GbValueRow, gb_value_row, GB, VALUE_ROW, GtkBox)

/* The editor within is named after the property's key. */
GtkWidget *gb_value_row_new (GbSubject *subject, const GbRecord *record,
                             const GbProperty *property);
