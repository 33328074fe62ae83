/* Shows and edits the document's selection, or the board itself when nothing is selected. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define GB_TYPE_PROPERTY_TABLE (gb_property_table_get_type ())
G_DECLARE_FINAL_TYPE (GbPropertyTable, gb_property_table, GB, PROPERTY_TABLE, GtkBox)

/* The values are the subject's: the document itself, or a game of it, which is read-only. */
GtkWidget *gb_property_table_new (GbDocument *document, GbSubject *subject);
