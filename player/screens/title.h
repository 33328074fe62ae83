/* The game's name, which a ball completes. It closes by itself, or at any key or click. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_TITLE_SCREEN (gb_title_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbTitleScreen, gb_title_screen, GB, TITLE_SCREEN, GbScreen)

GbScreen *gb_title_screen_new (void);
