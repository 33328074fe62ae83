/* The palette's tiles for stamps. The user's own can be renamed and deleted from a context menu.
 *
 * It emits "restocked" when it has new tiles, which are yet to be arranged. */
#pragma once

#include <gtk/gtk.h>

#define GB_TYPE_STAMP_SHELF (gb_stamp_shelf_get_type ())
G_DECLARE_FINAL_TYPE (GbStampShelf, gb_stamp_shelf, GB, STAMP_SHELF, GtkBox)

GtkGrid *gb_stamp_shelf_get_tiles (GbStampShelf *self);
