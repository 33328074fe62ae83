/* What reading and writing files have in common. */
#pragma once

#include "model/limits.h"

#include <glib.h>
#include <stdio.h>

#define GB_MAX_FILE_BYTES ((gsize) GB_MAX_FILE_MIB << 20)

/* As a path to write to, this means standard output. */
#define GB_STANDARD_OUTPUT "-"

/* Of a file that is too large, it gives only a little more than GB_MAX_FILE_BYTES. */
GBytes *gb_read_file (const char *path, GError **error);

/* Sets a G_FILE_ERROR that reads "PATH: cause", from an errno value. */
static inline void
gb_set_file_error (GError **error, const char *path, int cause)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (cause), "%s: %s", name,
               g_strerror (cause));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)
