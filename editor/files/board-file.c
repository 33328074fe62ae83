#include "files/board-file.h"

#include "formats/save.h"
#include "model/worker.h"

#include <glib/gi18n.h>

struct _GbBoardFile {
  GObject parent;

  GbDocument *document;
  GbAutosave *autosave;
  GbOrigin origin;
  GArray *warnings;
  GQueue saves; /* the first is under way */
};

typedef struct {
  GbBoardFile *file;
  GbBoard *board;
  guint revision;
  GbSaveMode mode;
  GbOrigin target; /* with the version that is expected there, and then the one written */
  GError *error;
} Save;

typedef struct {
  GbBoardFile *file;
  GbOrigin origin;
  gboolean has_changed;
} Check;

G_DEFINE_FINAL_TYPE (GbBoardFile, gb_board_file, G_TYPE_OBJECT)

static guint saved_signal, outdated_signal;

static void start_next_save (GbBoardFile *self);

static void
set_origin (GbBoardFile *self, const GbOrigin *origin)
{
  gb_origin_assign (&self->origin, origin);
  gb_autosave_set_origin (self->autosave, origin);
}

/* The version is looked at last, since a large board takes a while to put into words. */
static void
do_save (gpointer data)
{
  Save *save = data;
  g_autoptr (GBytes) bytes = gb_save_to_bytes (save->board, GB_FORMAT_GB, NULL, &save->error);

  if (bytes == NULL)
    return;
  if (save->mode == GB_SAVE_CAREFULLY && gb_origin_has_changed (&save->target))
    g_set_error_literal (&save->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Something else has changed the file"));
  else if (gb_save_bytes_to_file (bytes, save->target.path, &save->error))
    gb_origin_note_version (&save->target);
}

static void
finish_save (gpointer data)
{
  g_autofree Save *save = data;
  g_autoptr (GbBoardFile) self = save->file;
  g_autoptr (GError) error = save->error;

  g_queue_pop_head (&self->saves);
  if (error == NULL) {
    set_origin (self, &save->target);
    gb_document_set_saved_revision (self->document, save->revision);
  }
  gb_board_free (save->board);
  gb_origin_clear (&save->target);
  gb_autosave_hurry (self->autosave);
  start_next_save (self);
  g_signal_emit (self, saved_signal, 0, error);
}

static void
start_next_save (GbBoardFile *self)
{
  Save *save = g_queue_peek_head (&self->saves);

  if (save == NULL)
    return;

  /* Whoever chose another file has been asked about replacing it. */
  if (g_strcmp0 (save->target.path, self->origin.path) == 0)
    save->target.version = g_strdup (self->origin.version);
  else
    save->mode = GB_SAVE_ANYWAY;
  gb_worker_run (do_save, finish_save, save);
}

void
gb_board_file_save (GbBoardFile *self, const char *path, GbSaveMode mode)
{
  Save *save = g_new (Save, 1);

  gb_document_end_gesture (self->document);
  *save = (Save){
    g_object_ref (self),
    gb_board_copy (gb_document_get_board (self->document)),
    gb_document_get_revision (self->document),
    mode,
    { g_strdup (path), .may_overwrite = TRUE },
  };
  g_queue_push_tail (&self->saves, save);
  if (self->saves.length == 1)
    start_next_save (self);
}

const char *
gb_board_file_get_destination (GbBoardFile *self)
{
  const Save *latest = g_queue_peek_tail (&self->saves);

  if (latest != NULL)
    return latest->target.path;
  return self->origin.may_overwrite ? self->origin.path : NULL;
}

gboolean
gb_board_file_is_saving (GbBoardFile *self)
{
  return self->saves.length > 0;
}

static void
do_check (gpointer data)
{
  Check *check = data;

  check->has_changed = gb_origin_has_changed (&check->origin);
}

static void
finish_check (gpointer data)
{
  g_autofree Check *check = data;
  g_autoptr (GbBoardFile) self = check->file;

  /* Otherwise the change may have been our own. */
  if (check->has_changed && !gb_board_file_is_saving (self)
      && g_strcmp0 (check->origin.version, self->origin.version) == 0)
    g_signal_emit (self, outdated_signal, 0);
  gb_origin_clear (&check->origin);
}

void
gb_board_file_check (GbBoardFile *self)
{
  Check *check;

  if (self->origin.path == NULL)
    return;
  check = g_new0 (Check, 1);
  check->file = g_object_ref (self);
  gb_origin_assign (&check->origin, &self->origin);
  gb_worker_run (do_check, finish_check, check);
}

static void
gb_board_file_finalize (GObject *object)
{
  GbBoardFile *self = GB_BOARD_FILE (object);

  g_clear_pointer (&self->warnings, g_array_unref);
  gb_origin_clear (&self->origin);
  g_object_unref (self->autosave);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_board_file_parent_class)->finalize (object);
}

static void
gb_board_file_class_init (GbBoardFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_board_file_finalize;

  saved_signal = g_signal_new ("saved", GB_TYPE_BOARD_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_ERROR);
  outdated_signal = g_signal_new ("outdated", GB_TYPE_BOARD_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
gb_board_file_init (GbBoardFile *self)
{
}

GbBoardFile *
gb_board_file_new_full (GbDocument *document, const GbOrigin *origin, GArray *warnings,
                        GbBackup *backup)
{
  GbBoardFile *self = g_object_new (GB_TYPE_BOARD_FILE, NULL);

  self->document = g_object_ref (document);
  self->autosave = gb_autosave_new (document, backup);
  self->warnings = warnings != NULL && warnings->len > 0 ? g_array_ref (warnings) : NULL;
  set_origin (self, origin);
  return self;
}

GbBoardFile *
gb_board_file_new (const GbBoard *board)
{
  g_autoptr (GbDocument) document = gb_document_new (board);

  return gb_board_file_new_full (document, &(GbOrigin){ 0 }, NULL, gb_backup_new ());
}

GbDocument *
gb_board_file_get_document (GbBoardFile *self)
{
  return self->document;
}

GbAutosave *
gb_board_file_get_autosave (GbBoardFile *self)
{
  return self->autosave;
}

const GbOrigin *
gb_board_file_get_origin (GbBoardFile *self)
{
  return &self->origin;
}

GArray *
gb_board_file_get_warnings (GbBoardFile *self)
{
  return self->warnings;
}
