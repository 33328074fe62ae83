/* Opens a board in any format that we read, which is told by content and never by extension. */
#pragma once

#include "model/board.h"

#include <gio/gio.h>

typedef enum {
  GB_FORMAT_GB,
  GB_FORMAT_6170, /* the standard XML, of which .gb is a superset */
  GB_FORMAT_TEXT,
  GB_FORMAT_PINGBALL, /* and Flingball; is read but not written */
} GbFormat;

/* By GbFormat: "gb", "6170", "text" and "pingball". */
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

/* The share of the file that has been read, from 0 to 1. */
typedef void (*GbProgressFunc) (double share, gpointer data);

typedef struct {
  GCancellable *cancellable; /* may be NULL; cancelling gives G_IO_ERROR_CANCELLED */
  GbProgressFunc progress;   /* may be NULL */
  gpointer data;
} GbLoadWatch;

/* Any thread may load, and is itself told of the progress. */
GbLoaded *gb_load_file_watched (const char *path, GbLoadWatch watch, GError **error);

/* Loads on a worker thread. Both functions are called with the data in the caller's main context.
 * The first, which may be NULL, is called about ten times a second, so never for a quick load, and
 * never after cancelling or after the callback. The callback always comes, at once on cancelling.
 */
void gb_load_file_async (const char *path, GCancellable *cancellable, GbProgressFunc progress,
                         GAsyncReadyCallback callback, gpointer data);
GbLoaded *gb_load_file_finish (GAsyncResult *result, GError **error);

void gb_loaded_free (GbLoaded *loaded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbLoaded, gb_loaded_free)
