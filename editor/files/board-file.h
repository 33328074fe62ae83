/* A document with its place on disk. It needs no display, and never waits for the disk.
 *
 * It emits "saved" after each save, with NULL or the GError that stopped it, and "outdated" when
 * gb_board_file_check() finds that something else has changed the file. */
#pragma once

#include "files/autosave.h"
#include "formats/load.h"

#define GB_TYPE_BOARD_FILE (gb_board_file_get_type ())
G_DECLARE_FINAL_TYPE (GbBoardFile, gb_board_file, GB, BOARD_FILE, GObject)

/* Untitled, with a copy of the board. */
GbBoardFile *gb_board_file_new (const GbBoard *board);

/* Takes the backup. The warnings may be NULL. */
GbBoardFile *gb_board_file_new_full (GbDocument *document, const GbOrigin *origin, GArray *warnings,
                                     GbBackup *backup);

GbDocument *gb_board_file_get_document (GbBoardFile *self);
GbAutosave *gb_board_file_get_autosave (GbBoardFile *self);
const GbOrigin *gb_board_file_get_origin (GbBoardFile *self);

/* Of GbWarning, from when it was opened. NULL if there were none. */
GArray *gb_board_file_get_warnings (GbBoardFile *self);

typedef enum {
  GB_SAVE_CAREFULLY, /* fails with G_IO_ERROR_WRONG_ETAG if the board's own file has changed */
  GB_SAVE_ANYWAY,
} GbSaveMode;

/* Where a plain Save goes: where the latest went or is going. NULL if the user must be asked. */
const char *gb_board_file_get_destination (GbBoardFile *self);

/* Saves the board as it is now, after any save that is under way. Later edits stay unsaved. */
void gb_board_file_save (GbBoardFile *self, const char *path, GbSaveMode mode);
gboolean gb_board_file_is_saving (GbBoardFile *self);

void gb_board_file_check (GbBoardFile *self);
