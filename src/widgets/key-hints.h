/* Shows what a board's keys work, with the buttons that the player has chosen for them. */
#pragma once

#include "widgets/play-view.h"

#define GB_TYPE_KEY_HINTS (gb_key_hints_get_type ())
G_DECLARE_FINAL_TYPE (GbKeyHints, gb_key_hints, GB, KEY_HINTS, AdwBin)

GtkWidget *gb_key_hints_new_for_view (GbPlayView *view);
