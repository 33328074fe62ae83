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

/* Shows the tiles that have all the words, which may be NULL, and closes the gaps between them.
 * Returns the one that fits best, or NULL if there is none. */
GtkWidget *gb_tiles_arrange (GtkGrid *tiles, int n_columns, char *const *words);

/* The first, unless the words are all in the label of the second alone. Either may be NULL. */
GtkWidget *gb_tile_choose_better (GtkWidget *first, GtkWidget *second, char *const *words);
