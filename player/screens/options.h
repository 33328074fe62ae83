/* The settings, which take effect at once. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_OPTIONS_SCREEN (gb_options_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbOptionsScreen, gb_options_screen, GB, OPTIONS_SCREEN, GbScreen)

GbScreen *gb_options_screen_new (void);
