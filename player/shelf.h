/* The boards that ship inside the player. */
#pragma once

#include "formats/load.h"

#include <gtk/gtk.h>

/* Adds a card for each board, which activates "win.play-shipped" with its file name. */
void gb_shelf_fill (GtkFlowBox *shelf);

/* NULL if there is no such board. */
GbLoaded *gb_shelf_load (const char *file_name);
