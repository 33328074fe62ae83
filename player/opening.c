#include "opening.h"

#include "library/shelf.h"
#include "model/error.h"

#include <glib/gi18n.h>

#define PROGRESS_STEPS 1000

typedef struct {
  char *path;
  GStrv boards;
  int progress; /* atomic */
} Request;

static void
request_free (Request *request)
{
  g_free (request->path);
  g_strfreev (request->boards);
  g_free (request);
}

void
gb_opened_free (GbOpened *opened)
{
  g_free (opened->path);
  g_clear_pointer (&opened->loaded, gb_loaded_free);
  g_free (opened->hash);
  g_clear_pointer (&opened->places, gb_places_free);
  g_clear_pointer (&opened->world, gb_world_free);
  g_clear_pointer (&opened->replay, gb_replay_free);
  g_free (opened);
}

char *
gb_opened_dup_name (const GbOpened *opened)
{
  const char *name = gb_board_get_settings (opened->loaded->board)->name;

  return *name != '\0' ? g_strdup (gb_shelf_translate (opened->path, name))
                       : g_filename_display_basename (opened->path);
}

gboolean
gb_path_is_replay (const char *path)
{
  return g_str_has_suffix (path, GB_REPLAY_EXTENSION);
}

static void
note_progress (double share, gpointer request)
{
  g_atomic_int_set (&((Request *) request)->progress, (int) (share * PROGRESS_STEPS));
}

static GbOpened *
open_board (const char *path, GbLoadWatch watch, GError **error)
{
  g_autoptr (GbOpened) opened = g_new0 (GbOpened, 1);

  opened->path = g_strdup (path);
  opened->loaded = gb_load_file_watched (path, watch, error);
  return opened->loaded != NULL ? g_steal_pointer (&opened) : NULL;
}

static GStrv
list_candidates (const Request *request)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *folder = g_path_get_dirname (request->path);
  g_autoptr (GDir) siblings = g_dir_open (folder, 0, NULL);
  const char *name;

  g_strv_builder_addv (paths, (const char **) request->boards);
  while (siblings != NULL && (name = g_dir_read_name (siblings)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_has_suffix (name, ".gb") && g_file_test (path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

static GbOpened *
open_replay (const Request *request, GbLoadWatch watch, GError **error)
{
  g_autoptr (GbReplay) replay = gb_replay_load_file (request->path, error);
  g_auto (GStrv) candidates = list_candidates (request);
  g_autoptr (GError) mismatch = NULL;

  if (replay == NULL)
    return NULL;
  for (char **path = candidates; *path != NULL; path++) {
    g_autoptr (GbOpened) opened = open_board (*path, watch, NULL);
    const GbBoard *board = opened != NULL ? opened->loaded->board : NULL;

    if (board != NULL && g_str_equal (gb_board_get_settings (board)->name, replay->board_name)
        && gb_replay_check (replay, board, mismatch == NULL ? &mismatch : NULL)) {
      opened->replay = g_steal_pointer (&replay);
      return g_steal_pointer (&opened);
    }
  }
  if (mismatch != NULL)
    g_propagate_error (error, g_steal_pointer (&mismatch));
  else
    g_set_error (error, GB_ERROR, GB_ERROR_FILE,
                 _ ("Its board, “%s”, is neither in the library nor beside it. Open that board "
                    "first."),
                 replay->board_name);
  return NULL;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GbLoadWatch watch = { cancellable, note_progress, data };
  GError *error = NULL;
  GbOpened *opened = gb_path_is_replay (request->path) ? open_replay (request, watch, &error)
                                                       : open_board (request->path, watch, &error);

  if (opened == NULL) {
    g_task_return_error (task, error);
    return;
  }
  opened->hash = gb_board_compute_hash (opened->loaded->board);
  opened->world = gb_shelf_new_world (opened->path, opened->loaded->board);
  opened->places = gb_places_new (gb_world_get_board (opened->world));
  g_task_return_pointer (task, opened, (GDestroyNotify) gb_opened_free);
}

GTask *
gb_opening_start (const char *path, const char *const *boards, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request *request = g_new (Request, 1);

  *request = (Request){ g_strdup (path), g_strdupv ((char **) boards) };
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, work);
  return g_steal_pointer (&task);
}

GbOpened *
gb_opening_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
gb_opening_get_path (GTask *task)
{
  return ((const Request *) g_task_get_task_data (task))->path;
}

double
gb_opening_get_progress (GTask *task)
{
  Request *request = g_task_get_task_data (task);

  return (double) g_atomic_int_get (&request->progress) / PROGRESS_STEPS;
}
