/* Keeps a draft on disk for just as long as a document has unsaved changes.
 *
 * It writes on another thread, and emits "failed" with a GError when that stops working. */
#pragma once

#include "edit/document.h"
#include "files/backup.h"

#define GB_TYPE_AUTOSAVE (gb_autosave_get_type ())
G_DECLARE_FINAL_TYPE (GbAutosave, gb_autosave, GB, AUTOSAVE, GObject)

/* Takes the backup. Dropping the autosave leaves its draft behind. */
GbAutosave *gb_autosave_new (GbDocument *document, GbBackup *backup);

void gb_autosave_set_origin (GbAutosave *self, const GbOrigin *origin);

/* Brings the draft up to date without the usual wait. */
void gb_autosave_hurry (GbAutosave *self);

/* Erases the draft, and keeps none from now on. */
void gb_autosave_discard (GbAutosave *self);

/* Whether the disk has yet to catch up. */
gboolean gb_autosave_is_pending (GbAutosave *self);
