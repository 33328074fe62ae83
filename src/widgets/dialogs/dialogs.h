/* The dialogs about files that both apps use. None blocks, and none reads its text as markup. */
#pragma once

#include "formats/load.h"

#include <adwaita.h>

/* Not called if the user cancels. */
typedef void (*GbPathChosenFunc) (GtkWindow *parent, const char *path);

void gb_dialog_choose_file (GtkWindow *parent, const char *title, GbPathChosenFunc chosen);
void gb_dialog_choose_to_open (GtkWindow *parent, GbPathChosenFunc chosen);

/* Suggests the former path, which may be NULL, with .gb as its extension. */
void gb_dialog_choose_to_save (GtkWindow *parent, const char *former_path, GbPathChosenFunc chosen);

void gb_dialog_show_error (GtkWindow *parent, const char *heading, const GError *error);

/* Loads a board and offers its warnings in a toast, or shows why it cannot and returns NULL. */
GbLoaded *gb_dialog_load (AdwToastOverlay *toasts, const char *path);
