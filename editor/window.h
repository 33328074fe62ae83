/* The editor's window, which builds and plays one board at a time. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define GB_TYPE_EDITOR_WINDOW (gb_editor_window_get_type ())
G_DECLARE_FINAL_TYPE (GbEditorWindow, gb_editor_window, GB, EDITOR_WINDOW, AdwApplicationWindow)

/* With an empty board. */
GbEditorWindow *gb_editor_window_new (GtkApplication *application);

/* Starts to load a board, which replaces the present one without asking, unless that is edited
 * meanwhile. If the file cannot be opened, says why and changes nothing. */
void gb_editor_window_open (GbEditorWindow *self, const char *path);

/* Asks about each draft that an editor has left behind. Returns whether there are any. */
gboolean gb_editor_window_offer_drafts (GbEditorWindow *self);

/* Whether it is loading, saving or working out an edit. */
gboolean gb_editor_window_is_busy (GbEditorWindow *self);

/* Each board that is opened has a document of its own. */
GbDocument *gb_editor_window_get_document (GbEditorWindow *self);
