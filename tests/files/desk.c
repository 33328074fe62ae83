#include "desk.h"

#include "edit/commands.h"

#include <glib/gstdio.h>

typedef struct {
  gboolean is_done;
  GbBoardFile *file;
  GError *error;
} Outcome;

/* Also the state folder. GLib's own isolation of tests leaks, which would hide our leaks. */
static char *folder;

static void
remove_all (const char *path)
{
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL) {
    g_autofree char *entry = g_build_filename (path, name, NULL);

    remove_all (entry);
  }
  g_remove (path);
}

static void
run_at_clean_desk (gconstpointer test)
{
  g_mkdir (folder, S_IRWXU);
  ((GTestFunc) test) ();
  remove_all (folder);
}

void
desk_start (int *argc, char ***argv)
{
  folder = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
}

void
desk_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_at_clean_desk);
}

const char *
desk_path (const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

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
