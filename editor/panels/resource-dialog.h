/* Lists the images, sounds and fonts of a board, and adds, renames and removes them. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define GB_TYPE_RESOURCE_DIALOG (gb_resource_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GbResourceDialog, gb_resource_dialog, GB, RESOURCE_DIALOG, AdwWindow)

void gb_resource_dialog_show (GtkWindow *parent, GbDocument *document);
