/* Between GDK's keys and a board's, which are places on the keyboard. */
#pragma once

#include "model/key.h"

#include <gtk/gtk.h>

/* GB_KEY_NONE for a key that boards cannot use. */
GbKey gb_keyboard_get_key (guint keycode);

/* What the user's layout prints in that place. */
char *gb_keyboard_get_label (GbKey key);
