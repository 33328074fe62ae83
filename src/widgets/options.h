/* The command-line options of both apps, which override settings for one run. */
#pragma once

#include <gtk/gtk.h>

/* Call it before running the application. A bad option ends the run with a message and status 2.
 * The size key is the setting that --size overrides. */
void gb_options_add (GtkApplication *application, const char *size_key);

/* Gives the window the size of that setting, and remembers its size when it closes. It also
 * obeys --fullscreen. */
void gb_options_size_window (GtkWindow *window, const char *size_key);
