/* The Parts page: a tile for each tool, each kind or preset that can be placed, and each stamp.
 *
 * A click on a tile sets the action "win.tool", and a drag from it offers the tool's name. */
#pragma once

#include <gtk/gtk.h>

#define GB_TYPE_PALETTE (gb_palette_get_type ())
G_DECLARE_FINAL_TYPE (GbPalette, gb_palette, GB, PALETTE, GtkBox)
