/* Saving a window's board, and the questions that guard unsaved work. */
#pragma once

#include "window-private.h"

/* Starts to follow the window's present file. */
void gb_saving_attach (GbEditorWindow *window);

/* Asks where, unless the board's own file may be overwritten. */
void gb_saving_save (GbEditorWindow *window);
void gb_saving_save_as (GbEditorWindow *window);

/* Calls the sequel with the path, which may be NULL, once there is no unsaved work or the user has
 * given it up. */
void gb_saving_guard (GbEditorWindow *window, GbSequelFunc sequel, const char *path);

/* Reads the file again, and first asks if that would lose work. */
void gb_saving_revert (GbEditorWindow *window);
