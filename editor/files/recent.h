/* The boards that were last opened or saved, which all editors share through the settings. */
#pragma once

#include <gio/gio.h>

/* Does nothing if the desktop is set to keep no history of files. */
void gb_recent_add (const char *path);
void gb_recent_remove (const char *path);

/* Keeps itself up to date. Its items are the action "win.open-recent" with a URI. */
GMenuModel *gb_recent_menu_new (void);
