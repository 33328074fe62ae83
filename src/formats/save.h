#pragma once

#include "formats/load.h"

/* The first of gb_formats: those that can be written. */
extern const GbTerm gb_save_formats[];

/* Adds to losses, which may be NULL, a newly allocated sentence for each sort of thing that the
 * format cannot hold. A .gb holds everything. Fails if the result would be past a limit, and so
 * would not reopen. */
GBytes *gb_save_to_bytes (const GbBoard *board, GbFormat format, GPtrArray *losses, GError **error);

/* Atomic: after a failure or a crash the old file is whole. It follows symbolic links and keeps the
 * file's mode. An error is a G_FILE_ERROR whose message starts with the path. */
gboolean gb_save_bytes_to_file (GBytes *bytes, const char *path, GError **error);

/* Both steps, as a .gb. */
gboolean gb_save_file (const GbBoard *board, const char *path, GError **error);
