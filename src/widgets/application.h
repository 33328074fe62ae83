#pragma once

#include <adwaita.h>

/* Presents a new window. The path is that of a board to open, or NULL. */
typedef void (*GbLaunchFunc) (GtkApplication *application, const char *path);

/* The whole life of an app: launches a window for each file in the arguments, or one without, and
 * returns the exit status when the last has closed. The size key is the setting that --size
 * overrides. */
int gb_application_run (const char *id, const char *size_key, GbLaunchFunc launch, int argc,
                        char **argv);

/* With our style sheet and icons. */
GtkApplication *gb_application_new (const char *id);
