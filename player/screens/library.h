/* The boards to choose from. It is always at the bottom of the stack. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_LIBRARY_SCREEN (gb_library_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbLibraryScreen, gb_library_screen, GB, LIBRARY_SCREEN, GbScreen)

GbScreen *gb_library_screen_new (void);

/* Brings it up to date with the shelf, the files and the scores. It does so itself when shown. */
void gb_library_screen_refresh (GbLibraryScreen *self);
