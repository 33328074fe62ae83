/* Which boards the library lists: those that ship with the program, and the user's own. */
#pragma once

#include "sim/world.h"

#include <gio/gio.h>

/* The shipped ones in their order, then the user's, latest first. */
GStrv gb_shelf_list (void);

gboolean gb_shelf_is_shipped (const char *path);

/* A board's name or description as it is shown: only those of the shipped boards are translated. */
const char *gb_shelf_translate (const char *path, const char *text);

/* A run of the board at that path, which likewise shows its texts translated. Any thread may ask.
 */
GbWorld *gb_shelf_new_world (const char *path, const GbBoard *board);

/* Adding a shipped board does nothing, and removing a board leaves its file alone. */
void gb_shelf_add (const char *path);
void gb_shelf_remove (const char *path);

/* Starts the editor on the board. For a shipped one it makes a copy among the user's own. */
gboolean gb_shelf_edit (const char *path, GError **error);
