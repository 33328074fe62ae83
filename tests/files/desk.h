/* Works board files as the editor does, in a folder that each test gets to itself. */
#pragma once

#include "files/opening.h"

/* Also calls g_test_init(). */
void desk_start (int *argc, char ***argv);
void desk_add_test (const char *path, GTestFunc test);

/* In the test's own folder. The result lasts as long as the program. */
const char *desk_path (const char *name);
const char *desk_write (const char *name, const char *text);

/* These wait for the outcome. */
GbBoardFile *desk_open (const char *path);
GbBoardFile *desk_restore (GbBackup *draft, GError **error);
GError *desk_save (GbBoardFile *file, const char *path, GbSaveMode mode);

void desk_wait_for_saves (GbBoardFile *file);
void desk_wait_for_draft (GbBoardFile *file);

/* Tests tell boards apart by their gravity, which is 25 at first. */
void desk_set_gravity (GbBoardFile *file, int gravity);
int desk_get_gravity (GbBoardFile *file);
int desk_read_gravity (const char *path);

gboolean desk_is_modified (GbBoardFile *file);
