/* The file that a board came from, as it was when it was last read or written. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;    /* NULL for an untitled board */
  char *version; /* changes whenever the file does; NULL if there was no file */
  gboolean may_overwrite;
} GbOrigin;

/* Frees what the first held. */
void gb_origin_assign (GbOrigin *origin, const GbOrigin *other);
void gb_origin_clear (GbOrigin *origin);

/* The file's name without its folder, or "Untitled". */
char *gb_origin_dup_name (const GbOrigin *origin);

/* These two look at the disk, so they may block. A file that has gone has not changed, since
 * writing there loses nothing. */
void gb_origin_note_version (GbOrigin *origin);
gboolean gb_origin_has_changed (const GbOrigin *origin);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GbOrigin, gb_origin_clear)
