/* A draft of unsaved work: a folder of its own in the user's state folder.
 *
 * Whoever has a GbBackup holds a lock on it, which the system lifts however the process ends. So a
 * draft that nobody holds has been abandoned. The functions that touch the disk block, and a backup
 * belongs to one thread at a time. */
#pragma once

#include "files/origin.h"
#include "model/board.h"

typedef struct {
  char *folder;
  int lock; /* -1 while there is nothing on disk */

  /* Known only of an abandoned one. */
  GbOrigin origin;
  gint64 seconds; /* since 1970, when it was last written */
} GbBackup;

/* With nothing on disk yet. */
GbBackup *gb_backup_new (void);

/* Takes hold of every abandoned draft. The latest comes last. */
GPtrArray *gb_backup_claim_abandoned (void);

/* Lets go, and leaves the draft where it is. */
void gb_backup_free (GbBackup *backup);

/* After a failure the former draft is whole. */
gboolean gb_backup_write (GbBackup *backup, const GbBoard *board, const GbOrigin *origin,
                          GError **error);
void gb_backup_erase (GbBackup *backup);

/* Of an ordinary .gb file. */
char *gb_backup_dup_board_path (const GbBackup *backup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbBackup, gb_backup_free)
