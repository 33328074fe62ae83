#pragma once

#include "area.h"

GMenuModel *gb_main_menu_new (void);

/* The recent files, and the other ways to open a board. */
GMenuModel *gb_open_menu_new (void);

/* What the section's commands are about, translated. Neighbouring sections may share one. */
const char *gb_menu_get_topic (GbMenuSection section);
