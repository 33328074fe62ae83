/* Popovers that belong to one child of a list. They hang on a page, which outlives its rows. */
#pragma once

#include <gtk/gtk.h>

/* Makes the menu for a child of the container, or gives NULL for none. */
typedef GMenuModel *(*GbMenuFunc) (GtkWidget *page, GtkWidget *child);

/* Opens a menu on a right click, a long press, the Menu key or Shift+F10. */
void gb_context_menu_attach (GtkWidget *page, GtkWidget *container, GbMenuFunc offer);

/* Opens the popover at the middle of the child, and destroys it once it closes. */
void gb_popover_open_at (GtkPopover *popover, GtkWidget *page, GtkWidget *child);
