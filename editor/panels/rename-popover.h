/* Asks for a new name, right where the old one is shown. */
#pragma once

#include <gtk/gtk.h>

/* A refusal is shown in the popover, which stays open. */
typedef gboolean (*GbRenameFunc) (GtkWidget *page, const char *name, GError **error);

void gb_rename_popover_open (GtkWidget *page, GtkWidget *child, const char *name,
                             GbRenameFunc rename);
