#include "files/autosave.h"

#include "model/worker.h"

/* Counted from the first change that is not drafted, so that steady work cannot put it off. */
#define DELAY_MILLISECONDS 2000

struct _GbAutosave {
  GObject parent;

  GbDocument *document;
  GbOrigin origin;
  GbBackup *backup; /* NULL while a job has it */
  guint timer;
  gboolean is_due; /* as soon as the job is done */
  gboolean is_discarded;
  gboolean is_failing;
};

typedef struct {
  GbAutosave *autosave;
  GbBackup *backup;
  GbBoard *board; /* NULL to erase */
  GbOrigin origin;
  GError *error;
} Job;

G_DEFINE_FINAL_TYPE (GbAutosave, gb_autosave, G_TYPE_OBJECT)

static guint failed_signal;

static gboolean
needs_draft (GbAutosave *self)
{
  return !self->is_discarded && gb_document_is_modified (self->document);
}

static void
do_job (gpointer data)
{
  Job *job = data;

  if (job->board != NULL)
    gb_backup_write (job->backup, job->board, &job->origin, &job->error);
  else
    gb_backup_erase (job->backup);
}

static void
finish_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GbAutosave) self = job->autosave;
  g_autoptr (GError) error = job->error;
  gboolean was_failing = self->is_failing;

  g_clear_pointer (&job->board, gb_board_free);
  gb_origin_clear (&job->origin);
  self->backup = job->backup;
  self->is_failing = error != NULL;
  if (self->is_due)
    gb_autosave_hurry (self);
  if (error != NULL && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
}

void
gb_autosave_hurry (GbAutosave *self)
{
  Job *job;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_due = self->backup == NULL;
  if (self->is_due || (!needs_draft (self) && self->backup->lock < 0))
    return;

  job = g_new0 (Job, 1);
  job->autosave = g_object_ref (self);
  job->backup = g_steal_pointer (&self->backup);
  if (needs_draft (self))
    job->board = gb_board_copy (gb_document_get_board (self->document));
  gb_origin_assign (&job->origin, &self->origin);
  gb_worker_run (do_job, finish_job, job);
}

static void
on_delay_over (gpointer self)
{
  gb_autosave_hurry (self);
}

static void
on_history_changed (GbAutosave *self)
{
  if (!needs_draft (self))
    gb_autosave_hurry (self);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MILLISECONDS, on_delay_over, self);
}

void
gb_autosave_set_origin (GbAutosave *self, const GbOrigin *origin)
{
  gb_origin_assign (&self->origin, origin);
}

void
gb_autosave_discard (GbAutosave *self)
{
  self->is_discarded = TRUE;
  gb_autosave_hurry (self);
}

gboolean
gb_autosave_is_pending (GbAutosave *self)
{
  return self->timer != 0 || self->backup == NULL;
}

static void
gb_autosave_finalize (GObject *object)
{
  GbAutosave *self = GB_AUTOSAVE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  gb_backup_free (self->backup);
  gb_origin_clear (&self->origin);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_autosave_parent_class)->finalize (object);
}

static void
gb_autosave_class_init (GbAutosaveClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_autosave_finalize;

  failed_signal = g_signal_new ("failed", GB_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
gb_autosave_init (GbAutosave *self)
{
}

GbAutosave *
gb_autosave_new (GbDocument *document, GbBackup *backup)
{
  GbAutosave *self = g_object_new (GB_TYPE_AUTOSAVE, NULL);

  self->document = g_object_ref (document);
  self->backup = backup;
  g_signal_connect_object (document, "history-changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
