/* Shows and edits the document's selection, or the board itself when nothing is selected. */
#pragma once

#include "edit/document.h"
#include "play/game.h"

#include <gtk/gtk.h>

#define GB_TYPE_PROPERTY_TABLE (gb_property_table_get_type ())
G_DECLARE_FINAL_TYPE (GbPropertyTable, gb_property_table, GB, PROPERTY_TABLE, GtkBox)

/* With a game of the document's board, it shows the game's values, which are read-only. */
GtkWidget *gb_property_table_new (GbDocument *document, GbGame *game);
