/* The whole of a game's timeline as a bar, with marks for its events and inputs, and the time. */
#pragma once

#include "play/game.h"

#include <gtk/gtk.h>

#define GB_TYPE_SCRUB_BAR (gb_scrub_bar_get_type ())
G_DECLARE_FINAL_TYPE (GbScrubBar, gb_scrub_bar, GB, SCRUB_BAR, GtkBox)

/* The game must keep its history. */
GtkWidget *gb_scrub_bar_new (GbGame *game);
