#include "files/opening.h"

#include "model/worker.h"

typedef struct {
  GbLoadWatch watch;
  GbOpenedFunc opened;
  GbBackup *draft; /* NULL unless that is what is opened */
  GbOrigin origin;

  GbLoaded *loaded;
  GbDocument *document;
  GError *error;
} Opening;

static GbBoardFile *
new_file (Opening *opening)
{
  if (opening->draft != NULL)
    gb_document_set_saved_revision (opening->document, GB_REVISION_NONE);
  else
    opening->origin.may_overwrite = opening->loaded->may_overwrite;
  return gb_board_file_new_full (opening->document, &opening->origin, opening->loaded->warnings,
                                 opening->draft != NULL ? g_steal_pointer (&opening->draft)
                                                        : gb_backup_new ());
}

static void
finish (gpointer data)
{
  g_autofree Opening *opening = data;
  g_autoptr (GbBoardFile) file = NULL;

  if (opening->error == NULL
      && !g_cancellable_set_error_if_cancelled (opening->watch.cancellable, &opening->error))
    file = new_file (opening);
  g_clear_pointer (&opening->draft, gb_backup_free);
  opening->opened (file, opening->error, opening->watch.data);

  g_clear_error (&opening->error);
  g_clear_object (&opening->document);
  g_clear_pointer (&opening->loaded, gb_loaded_free);
  g_clear_object (&opening->watch.cancellable);
  gb_origin_clear (&opening->origin);
}

static void
build_document (gpointer data)
{
  Opening *opening = data;

  opening->document = gb_document_new (opening->loaded->board);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  Opening *opening = data;

  opening->loaded = gb_load_file_finish (result, &opening->error);
  if (opening->loaded != NULL)
    gb_worker_run (build_document, finish, opening);
  else
    finish (opening);
}

static void
on_progress (double share, gpointer data)
{
  const Opening *opening = data;

  if (opening->watch.progress != NULL)
    opening->watch.progress (share, opening->watch.data);
}

static void
load (gpointer data)
{
  Opening *opening = data;
  g_autofree char *path = opening->draft != NULL ? gb_backup_dup_board_path (opening->draft)
                                                 : g_strdup (opening->origin.path);

  if (g_cancellable_set_error_if_cancelled (opening->watch.cancellable, &opening->error))
    finish (opening);
  else
    gb_load_file_async (path, opening->watch.cancellable, on_progress, on_loaded, opening);
}

/* Before the file is read, so that a change in between counts as a change. */
static void
note_version (gpointer opening)
{
  gb_origin_note_version (&((Opening *) opening)->origin);
}

static Opening *
new_opening (GbLoadWatch watch, GbOpenedFunc opened)
{
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ watch, opened };
  if (watch.cancellable != NULL)
    g_object_ref (watch.cancellable);
  return opening;
}

void
gb_board_file_open (const char *path, GbLoadWatch watch, GbOpenedFunc opened)
{
  Opening *opening = new_opening (watch, opened);

  opening->origin.path = g_strdup (path);
  gb_worker_run (note_version, load, opening);
}

void
gb_board_file_restore (GbBackup *backup, GbLoadWatch watch, GbOpenedFunc opened)
{
  Opening *opening = new_opening (watch, opened);

  opening->draft = backup;
  gb_origin_assign (&opening->origin, &backup->origin);
  load (opening);
}
