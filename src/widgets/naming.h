#pragma once

#include <gtk/gtk.h>

/* Names a control for screen readers. The description may be NULL. */
void gb_control_set_name (gpointer control, const char *name, const char *description);

/* From now on, names the items of every menu as it opens. */
void gb_menu_items_keep_named (void);
