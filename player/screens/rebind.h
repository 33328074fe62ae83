/* Waits for the key or pad button that is to work a control. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_REBIND_SCREEN (gb_rebind_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbRebindScreen, gb_rebind_screen, GB, REBIND_SCREEN, GbScreen)

GbScreen *gb_rebind_screen_new (GbKey control);
