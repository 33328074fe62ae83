#include "desk.h"

#include "edit/commands.h"

#include <sys/stat.h>

typedef struct {
  gboolean is_done;
  GbBoardFile *file;
  GError *error;
} Outcome;

void
desk_start (int *argc, char ***argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

const char *
desk_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (g_get_home_dir (), S_IRWXU);
  return g_intern_string (path);
}

const char *
desk_write (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (desk_path (name), text, -1, NULL));
  return desk_path (name);
}

static void
on_saved (Outcome *outcome, const GError *error)
{
  outcome->is_done = TRUE;
  outcome->error = error != NULL ? g_error_copy (error) : NULL;
}

static void
on_opened (GbBoardFile *file, const GError *error, gpointer outcome)
{
  g_set_object (&((Outcome *) outcome)->file, file);
  on_saved (outcome, error);
}

static void
wait_for (const Outcome *outcome)
{
  while (!outcome->is_done)
    g_main_context_iteration (NULL, TRUE);
}

GbBoardFile *
desk_open (const char *path)
{
  Outcome outcome = { 0 };

  gb_board_file_open (path, (GbLoadWatch){ .data = &outcome }, on_opened);
  wait_for (&outcome);
  g_assert_no_error (outcome.error);
  return outcome.file;
}

GbBoardFile *
desk_restore (GbBackup *draft, GError **error)
{
  Outcome outcome = { 0 };

  gb_board_file_restore (draft, (GbLoadWatch){ .data = &outcome }, on_opened);
  wait_for (&outcome);
  if (outcome.error != NULL)
    g_propagate_error (error, outcome.error);
  return outcome.file;
}

GError *
desk_save (GbBoardFile *file, const char *path, GbSaveMode mode)
{
  Outcome outcome = { 0 };
  gulong handler = g_signal_connect_swapped (file, "saved", G_CALLBACK (on_saved), &outcome);

  gb_board_file_save (file, path, mode);
  wait_for (&outcome);
  g_signal_handler_disconnect (file, handler);
  desk_wait_for_draft (file);
  return outcome.error;
}

void
desk_wait_for_saves (GbBoardFile *file)
{
  while (gb_board_file_is_saving (file))
    g_main_context_iteration (NULL, TRUE);
  desk_wait_for_draft (file);
}

void
desk_wait_for_draft (GbBoardFile *file)
{
  while (gb_autosave_is_pending (gb_board_file_get_autosave (file)))
    g_main_context_iteration (NULL, TRUE);
}

void
desk_set_gravity (GbBoardFile *file, int gravity)
{
  g_autofree char *text = g_strdup_printf ("%d", gravity);

  g_assert_true (gb_document_set_value (gb_board_file_get_document (file), GB_ID_SETTINGS,
                                        gb_schema_find (&gb_settings_schema, "gravity"), text,
                                        NULL));
}

int
desk_get_gravity (GbBoardFile *file)
{
  return (int) gb_board_get_settings (gb_document_get_board (gb_board_file_get_document (file)))
    ->gravity;
}

int
desk_read_gravity (const char *path)
{
  g_autoptr (GbLoaded) loaded = gb_load_file (path, NULL);

  g_assert_nonnull (loaded);
  return (int) gb_board_get_settings (loaded->board)->gravity;
}

gboolean
desk_is_modified (GbBoardFile *file)
{
  return gb_document_is_modified (gb_board_file_get_document (file));
}
