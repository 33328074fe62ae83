#pragma once

#include "model/key.h"

#include <gtk/gtk.h>

typedef void (*GbKeyChosenFunc) (GtkWidget *asker, GbKey key);

/* Asks the user to press a key or a pointer button or to choose a control, and says what for. The
 * function is not called if they cancel. */
void gb_key_dialog_ask (GtkWidget *asker, const char *purpose, GbKeyChosenFunc chosen);

/* The same, with the usual control highlighted. */
void gb_key_dialog_suggest (GtkWidget *asker, const char *purpose, GbKey usual,
                            GbKeyChosenFunc chosen);
