/* The buttons of the palette, and the grids that hold them. */
#pragma once

#include <gtk/gtk.h>

/* The tile is named after the tool that it chooses. The texts are plain and translated. */
GtkWidget *gb_tile_new (const char *tool, GtkWidget *picture, const char *label, const char *help);

/* Lets the tile be dragged to the canvas. */
GtkWidget *gb_tile_make_draggable (GtkWidget *tile);

GtkGrid *gb_tiles_new (void);

/* The tile has no place until the grid is next arranged. */
void gb_tiles_add (GtkGrid *tiles, GtkWidget *tile);

/* Shows the tiles that have all the words, which may be NULL, in their names or also in their help,
 * and closes the gaps between them. Returns the first, or NULL if there is none. */
GtkWidget *gb_tiles_arrange (GtkGrid *tiles, int n_columns, char *const *words, gboolean in_help);
