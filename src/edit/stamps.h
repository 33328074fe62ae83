/* Stamps are clips that are kept for use on any board: those that are compiled in, and the user's,
 * each of which is a .gb file in a folder. The list emits "changed" after it has changed. */
#pragma once

#include "model/board.h"

#include <gio/gio.h>

#define GB_TYPE_STAMPS (gb_stamps_get_type ())
G_DECLARE_FINAL_TYPE (GbStamps, gb_stamps, GB, STAMPS, GObject)

/* Lent until the list changes. */
typedef struct {
  char *id;
  char *name, *description; /* translated */
  gboolean is_shipped;
  GFile *file;
} GbStamp;

GbStamps *gb_stamps_new (const char *folder);

/* Lends the one for the user's data folder. */
GbStamps *gb_stamps_get_default (void);

/* The shipped ones come first, and then the user's by name. */
guint gb_stamps_count (GbStamps *self);
const GbStamp *gb_stamps_get (GbStamps *self, guint index);

/* NULL if there is none. */
const GbStamp *gb_stamps_find (GbStamps *self, const char *id);

/* Reads it when it is first asked for, and lends it as long as the stamp. */
const GbBoard *gb_stamp_get_board (const GbStamp *stamp, GError **error);

/* Reads a stamp's file afresh, on any thread. */
GbBoard *gb_stamp_load (GFile *file, GError **error);

/* Fails if the name is blank or taken, as adding and renaming then do. */
gboolean gb_stamps_check_name (GbStamps *self, const char *name, GError **error);

/* Writes the file on a worker thread. */
void gb_stamps_add_async (GbStamps *self, const char *name, const GbBoard *clip,
                          GAsyncReadyCallback callback, gpointer data);
gboolean gb_stamps_add_finish (GbStamps *self, GAsyncResult *result, GError **error);

gboolean gb_stamps_rename (GbStamps *self, const char *id, const char *name, GError **error);
gboolean gb_stamps_delete (GbStamps *self, const char *id, GError **error);
