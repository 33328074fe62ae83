#include "edit-queue.h"

#include "command.h"
#include "model/worker.h"

/* An edit of this many records still fits between two frames. */
#define MAX_RECORDS_AT_ONCE 10000

/* On the document. */
#define QUEUE "edit-queue"

/* A command, a new selection, or else a job. */
typedef struct {
  const GbEditorCommand *command;
  GbIdSet *selection;
  GbEditJob job;
} Turn;

typedef struct {
  GbEditJob job;
  GtkWindow *window;
  GbDocument *document, *stand_in;
  GbIdSet *selection; /* as it was at the start */
  GError *error;
} Rehearsal;

static void
finish_job (const GbEditJob *job)
{
  if (job->finish != NULL)
    job->finish (job->data);
}

static void
drop_turn (Turn *turn)
{
  finish_job (&turn->job);
  g_clear_pointer (&turn->selection, gb_id_set_free);
  g_free (turn);
}

static void
free_queue (gpointer queue)
{
  g_queue_free_full (queue, (GDestroyNotify) drop_turn);
}

static GQueue *
get_queue (GbDocument *document)
{
  if (g_object_get_data (G_OBJECT (document), QUEUE) == NULL)
    g_object_set_data_full (G_OBJECT (document), QUEUE, g_queue_new (), free_queue);
  return g_object_get_data (G_OBJECT (document), QUEUE);
}

static gboolean
wait_turn (GbDocument *document, Turn turn)
{
  if (document == NULL || !gb_document_is_lent (document))
    return FALSE;
  g_queue_push_tail (get_queue (document), g_memdup2 (&turn, sizeof turn));
  return TRUE;
}

gboolean
gb_workbench_queue_command (GbWorkbench *bench, const GbEditorCommand *command)
{
  return wait_turn (bench->document, (Turn){ command });
}

/* It shows at once, but the commands that were given before it are not meant for it. */
static void
queue_selection (GbDocument *document)
{
  wait_turn (document,
             (Turn){ .selection = gb_id_set_copy (gb_document_get_selection (document)) });
}

static void
select_survivors (GbDocument *document, GbIdSet *ids)
{
  GB_ID_SET_FOR_EACH (id, ids)
    if (gb_board_get (gb_document_get_board (document), id) == NULL)
      gb_id_set_remove (ids, id);
  gb_document_select (document, ids);
}

static void
take_turns (GbWorkbench *bench, GbDocument *document)
{
  while (bench->document == document && !gb_document_is_lent (document)
         && !g_queue_is_empty (get_queue (document))) {
    g_autofree Turn *turn = g_queue_pop_head (get_queue (document));
    g_autoptr (GbIdSet) selection = turn->selection;

    if (turn->command != NULL)
      gb_command_run (turn->command, bench);
    else if (selection != NULL)
      select_survivors (document, selection);
    else
      gb_workbench_edit (bench, turn->job);
  }
}

static void
rehearse (gpointer data)
{
  Rehearsal *rehearsal = data;

  rehearsal->job.edit (rehearsal->stand_in, rehearsal->job.data, &rehearsal->error);
}

static void
perform (gpointer data)
{
  g_autofree Rehearsal *rehearsal = data;
  g_autoptr (GtkWindow) window = rehearsal->window;
  g_autoptr (GbDocument) document = rehearsal->document;
  g_autoptr (GbDocument) stand_in = rehearsal->stand_in;
  g_autoptr (GbIdSet) selection = rehearsal->selection;
  g_autoptr (GError) error = rehearsal->error;
  GbWorkbench *bench = gb_workbench_find (GTK_WIDGET (window));

  gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
  g_signal_handlers_disconnect_by_data (document, rehearsal);
  if (bench->document == document) {
    gb_document_select (document, selection);
    gb_document_take_back (document, stand_in);
    gb_workbench_refuse (bench, error);
    gb_workbench_update_commands (bench);
  }
  finish_job (&rehearsal->job);
  take_turns (bench, document);
}

static guint
count_records (const GbBoard *board)
{
  GbCounts counts = board != NULL ? gb_board_get_counts (board) : (GbCounts){ 0 };

  return counts.gizmos + counts.balls + counts.connections + counts.keys;
}

static void
start_rehearsal (GbWorkbench *bench, GbEditJob job)
{
  Rehearsal *rehearsal = g_new (Rehearsal, 1);

  *rehearsal = (Rehearsal){ job, g_object_ref (bench->window), g_object_ref (bench->document),
                            gb_document_lend (bench->document),
                            gb_id_set_copy (gb_document_get_selection (bench->document)) };
  g_signal_connect (bench->document, "selection-changed", G_CALLBACK (queue_selection), rehearsal);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (bench->window), "progress");
  gb_worker_run (rehearse, perform, rehearsal);
}

void
gb_workbench_edit (GbWorkbench *bench, GbEditJob job)
{
  g_autoptr (GError) error = NULL;

  if (wait_turn (bench->document, (Turn){ .job = job }))
    return;
  if (count_records (gb_document_get_board (bench->document)) + count_records (job.source)
      > MAX_RECORDS_AT_ONCE) {
    start_rehearsal (bench, job);
    return;
  }
  job.edit (bench->document, job.data, &error);
  gb_workbench_refuse (bench, error);
  finish_job (&job);
}
