/* Opens a board in any format that we read, which is told by content and never by extension. */
#pragma once

#include "model/board.h"

typedef enum {
  GB_FORMAT_GB,
  GB_FORMAT_6170, /* the standard XML, of which .gb is a superset */
  GB_FORMAT_TEXT,
} GbFormat;

/* By GbFormat: "gb", "6170" and "text". */
extern const GbTerm gb_formats[];

typedef struct {
  guint line; /* from 1, or 0 for the file as a whole */
  char *message;
} GbWarning;

/* "NAME:LINE: what is wrong", or "NAME: what is wrong" if no line is at fault. */
char *gb_warning_to_string (const GbWarning *warning, const char *file_name);

typedef struct {
  GbBoard *board;
  GbFormat format;
  GArray *warnings; /* of GbWarning: what was skipped, clamped or renamed */

  /* Whether saving over the file would lose nothing: it is a .gb, and all of it was understood. */
  gboolean may_overwrite;
} GbLoaded;

/* An error's message reads like a warning's string, with the path or the given name. Its domain is
 * GB_ERROR if the content is at fault, and G_FILE_ERROR if the file cannot be read. */
GbLoaded *gb_load_file (const char *path, GError **error);
GbLoaded *gb_load_bytes (GBytes *bytes, const char *name, GError **error);
void gb_loaded_free (GbLoaded *loaded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbLoaded, gb_loaded_free)
