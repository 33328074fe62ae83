/* One board: its picture and description, its table of scores, and the way to play it. */
#pragma once

#include "library/listing.h"
#include "screens/screen.h"

#define GB_TYPE_BOARD_SCREEN (gb_board_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbBoardScreen, gb_board_screen, GB, BOARD_SCREEN, GbScreen)

/* The place, from 1, is that of a score to highlight, or 0. */
GbScreen *gb_board_screen_new (GbListing *listing, guint place);
