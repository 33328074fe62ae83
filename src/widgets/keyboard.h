/* Between GDK's keys and a board's, which are places on the keyboard. */
#pragma once

#include "desktop/input/bindings.h"

#include <gtk/gtk.h>

/* GB_KEY_NONE for a key or a pointer button that boards cannot use. */
GbKey gb_keyboard_get_key (guint keycode);
GbKey gb_keyboard_get_button_key (guint button);

/* What the user's layout prints in that place. */
char *gb_keyboard_get_label (GbKey key);

/* A row of the buttons, drawn as their caps. */
GtkWidget *gb_keyboard_new_caps (const GbButtons *buttons);
