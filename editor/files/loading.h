/* Bringing a board into a window. */
#pragma once

#include "window-private.h"

/* Turns to the window that has the file open, or else asks about unsaved work and opens it. */
void gb_loading_ask (GbEditorWindow *window, const char *path);

/* Takes an abandoned draft, and otherwise does as gb_editor_window_open(). */
void gb_loading_restore (GbEditorWindow *window, GbBackup *backup);

void gb_loading_cancel (GbEditorWindow *window);

/* Lets files be dropped anywhere on the window. */
void gb_loading_accept_drops (GbEditorWindow *window);
