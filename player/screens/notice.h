/* Says what went wrong. Unlike a dialog, it can be answered with a pad. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_NOTICE_SCREEN (gb_notice_screen_get_type ())
G_DECLARE_FINAL_TYPE (GbNoticeScreen, gb_notice_screen, GB, NOTICE_SCREEN, GbScreen)

GbScreen *gb_notice_screen_new (const char *heading, const char *text);
