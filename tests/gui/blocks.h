/* Finds the longest that the main loop is kept from its events, in the main thread's processor
 * time, and prints a table of that by task and board. */
#pragma once

#include "bench/boards.h"

/* Tries each board, or only the one that the program's argument names, in which case every step is
 * printed too. */
void blocks_print_table (const char *heading, void (*try_board) (const char *path), char **argv);

/* Waits for what the last step set off, and counts the longest block since the step before toward
 * the task. */
void blocks_note (const char *task, const char *step);

/* The same for a step that is not to be counted. */
void blocks_skip (void);

/* Runs the main loop for so long. */
void blocks_wait (double seconds);

/* Counts toward the task the processor time that all threads use in a second of being left alone.
 */
void blocks_note_idling (const char *task);
