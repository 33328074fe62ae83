#include "playback/run-files.h"

#include "formats/save.h"
#include "play/replay.h"
#include "playback/playback.h"
#include "playback/plot-page.h"
#include "slow-work.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *window;
  char *path;
  GbWorld *start;
  GbInputs *inputs;
  guint64 end;
  GbBallHandle ball;
  GError *error;
} Writing;

typedef struct {
  GtkWindow *window;
  GbDocument *document;
  char *path;
  GbBoard *board;
  GbReplay *replay;
  GError *error; /* with a replay, why it does not match */
} Reading;

static const GbFileType replay_type = { N_ ("Replays"), &GB_REPLAY_EXTENSION[1] };
static const GbFileType csv_type = { N_ ("Spreadsheets (CSV)"), "csv" };

static void
writing_free (Writing *writing)
{
  g_object_unref (writing->window);
  g_free (writing->path);
  gb_world_free (writing->start);
  g_array_unref (writing->inputs);
  g_clear_error (&writing->error);
  g_free (writing);
}

static void
write_replay (gpointer data)
{
  Writing *writing = data;
  g_autoptr (GbReplay) replay =
    gb_replay_new (gb_world_get_board (writing->start), writing->inputs, writing->end);
  g_autoptr (GBytes) bytes = gb_replay_to_bytes (replay);

  gb_save_bytes_to_file (bytes, writing->path, &writing->error);
}

static void
write_motion (gpointer data)
{
  Writing *writing = data;

  gb_motion_export (writing->start, writing->inputs, writing->end, writing->ball, writing->path,
                    &writing->error);
}

static void
on_written (gpointer data)
{
  Writing *writing = data;
  GbWorkbench *bench = gb_workbench_find_open (writing->window);
  g_autofree char *name = g_filename_display_basename (writing->path);

  if (writing->error != NULL)
    gb_dialog_show_error (bench != NULL ? bench->window : NULL, _ ("Could Not Save"),
                          writing->error);
  else if (bench != NULL)
    gb_workbench_toast (bench, _ ("Saved “%s”"), name);
  writing_free (writing);
}

static void
start_writing (GbWorkbench *bench, const char *path, GbWorkFunc write, GbBallHandle ball)
{
  const GbTimeline *timeline = gb_game_get_timeline (gb_playback_get_game (bench));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), name);
  Writing *writing = g_new (Writing, 1);

  *writing = (Writing){
    .window = g_object_ref (bench->window),
    .path = g_strdup (path),
    .start = gb_world_copy (gb_timeline_find_world (timeline, 0)),
    .inputs = gb_inputs_copy (gb_timeline_get_inputs (timeline)),
    .end = gb_timeline_get_end (timeline),
    .ball = ball,
  };
  gb_workbench_work (bench, title, write, on_written, writing);
}

static void
on_replay_destination_chosen (GtkWindow *window, const char *path)
{
  GbWorkbench *bench = gb_workbench_find_open (window);

  if (bench != NULL && bench->play_view != NULL)
    start_writing (bench, path, write_replay, (GbBallHandle){ 0 });
}

static void
on_motion_destination_chosen (GtkWindow *window, const char *path)
{
  GbWorkbench *bench = gb_workbench_find_open (window);

  if (bench != NULL && bench->play_view != NULL)
    start_writing (bench, path, write_motion,
                   gb_plot_page_get_ball (GB_PLOT_PAGE (gb_workbench_show_page (bench, "plot"))));
}

void
gb_playback_save_replay (GbWorkbench *bench)
{
  gb_game_set_paused (gb_playback_get_game (bench), TRUE);
  gb_dialog_choose_destination (bench->window, _ ("Save Replay"), &replay_type,
                                gb_workbench_get_path (bench), on_replay_destination_chosen);
}

void
gb_playback_export_motion (GbWorkbench *bench)
{
  GbGame *game = gb_playback_get_game (bench);

  if (gb_world_count_balls (gb_game_get_world (game)) == 0) {
    gb_workbench_toast (bench, "%s", _ ("There is no ball whose motion could be exported"));
    return;
  }
  gb_game_set_paused (game, TRUE);
  gb_workbench_show_page (bench, "plot");
  gb_dialog_choose_destination (bench->window, _ ("Export Motion"), &csv_type,
                                gb_workbench_get_path (bench), on_motion_destination_chosen);
}

static void
reading_free (Reading *reading)
{
  g_object_unref (reading->document);
  g_object_unref (reading->window);
  g_free (reading->path);
  gb_board_free (reading->board);
  g_clear_pointer (&reading->replay, gb_replay_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reading, reading_free)

static void
read_replay (gpointer data)
{
  Reading *reading = data;

  reading->replay = gb_replay_load_file (reading->path, &reading->error);
  if (reading->replay != NULL)
    gb_replay_check (reading->replay, reading->board, &reading->error);
}

static void
play_replay (GtkWindow *window, const GbReplay *replay)
{
  GbWorkbench *bench = gb_workbench_find_open (window);

  if (bench != NULL)
    gb_playback_show_run (bench, replay->inputs, 0, replay->ticks);
}

static void
on_play_anyway (GObject *dialog, const char *response, GtkWindow *window)
{
  play_replay (window, g_object_get_data (dialog, "replay"));
}

/* The dialog goes with its window, so it must not keep that alive. */
static void
offer_mismatched_replay (Reading *reading)
{
  g_autofree char *body =
    /* Translators: %s is a sentence that says why a replay does not match. */
    g_strdup_printf (_ ("%s. Its inputs can still be played, but the run may go differently."),
                     reading->error->message);
  AdwMessageDialog *dialog =
    gb_dialog_new_question (reading->window, _ ("Replay Does Not Match"), body, _ ("_Cancel"));

  gb_dialog_add_answer (dialog, "play", _ ("_Play Anyway"), ADW_RESPONSE_DEFAULT);
  g_object_set_data_full (G_OBJECT (dialog), "replay", g_steal_pointer (&reading->replay),
                          (GDestroyNotify) gb_replay_free);
  g_signal_connect_object (dialog, "response::play", G_CALLBACK (on_play_anyway), reading->window,
                           0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_read (gpointer data)
{
  g_autoptr (Reading) reading = data;
  GbWorkbench *bench = gb_workbench_find_open (reading->window);

  if (bench == NULL || bench->document != reading->document)
    return;
  if (reading->replay == NULL)
    gb_dialog_show_error (bench->window, _ ("Could Not Open the Replay"), reading->error);
  else if (reading->error != NULL)
    offer_mismatched_replay (reading);
  else
    play_replay (reading->window, reading->replay);
}

static void
on_replay_chosen (GtkWindow *window, const char *path)
{
  GbDocument *document = gb_workbench_find (GTK_WIDGET (window))->document;
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ g_object_ref (window), g_object_ref (document), g_strdup (path),
                        gb_board_copy (gb_document_get_board (document)) };
  gb_worker_run (read_replay, on_read, reading);
}

void
gb_playback_open_replay (GbWorkbench *bench)
{
  gb_dialog_choose_source (bench->window, _ ("Open Replay"), &replay_type, on_replay_chosen);
}
