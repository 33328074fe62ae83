/* Reads a board and builds its document on other threads. */
#pragma once

#include "files/board-file.h"

/* Lends the file or the error. Cancelling gives G_IO_ERROR_CANCELLED. */
typedef void (*GbOpenedFunc) (GbBoardFile *file, const GError *error, gpointer data);

/* The watch is told of progress as by gb_load_file_async(), and its data goes to both functions. */
void gb_board_file_open (const char *path, GbLoadWatch watch, GbOpenedFunc opened);

/* Takes an abandoned draft. The file has the draft's origin, is unsaved, and goes on with the same
 * draft. After an error the draft is left where it is. */
void gb_board_file_restore (GbBackup *backup, GbLoadWatch watch, GbOpenedFunc opened);
