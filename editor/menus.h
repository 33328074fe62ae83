#pragma once

#include <gio/gio.h>

GMenuModel *gb_main_menu_new (void);
