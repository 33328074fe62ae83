#pragma once

#include "model/key.h"

#include <gtk/gtk.h>

typedef void (*GbKeyChosenFunc) (GtkWindow *parent, GbKey key);

/* Asks the user to press a key. The function is not called if they cancel. */
void gb_key_dialog_ask (GtkWindow *parent, GbKeyChosenFunc chosen);
