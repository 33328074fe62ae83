/* Finds our own files from where the running program is, so that it works from a build folder and
 * under any prefix. */
#pragma once

#include <glib.h>

/* Tries the relative path from the program's folder and the two above it. NULL if there is none. */
char *gb_find_nearby (const char *relative_path);
