#include "playback/playback.h"

#include "model/worker.h"

/* A board with more gizmos and balls than this takes too long to compile between two frames. */
#define MAX_COMPILED_AT_ONCE 20000

/* A wish to enter Play. Only its last three members are the worker's. */
typedef struct {
  GtkWindow *window;
  GbDocument *document;
  gboolean is_outdated; /* the document has changed since its board was handed over */
  GbInputs *inputs;     /* NULL for an ordinary game */
  guint64 from_ticks, end_ticks;
  GbBoard *board;
  GbWorld *world;
  GbPlaces *places;
} Entrance;

static void compile_in_background (Entrance *entrance);

static void
forget_compiled (Entrance *entrance)
{
  g_clear_pointer (&entrance->places, gb_places_free);
  g_clear_pointer (&entrance->world, gb_world_free);
}

static void
entrance_free (Entrance *entrance)
{
  g_signal_handlers_disconnect_by_data (entrance->document, entrance);
  g_object_unref (entrance->document);
  g_object_unref (entrance->window);
  g_clear_pointer (&entrance->inputs, g_array_unref);
  forget_compiled (entrance);
  g_free (entrance);
}

static void
enter (GbWorkbench *bench, Entrance *entrance)
{
  g_autoptr (GbGame) game =
    gb_game_new_for_world (g_steal_pointer (&entrance->world), g_get_monotonic_time);

  gb_game_keep_history (game);
  gb_workbench_enter_play (bench,
                           gb_play_view_new_for_game (game, g_steal_pointer (&entrance->places)));
  if (entrance->inputs == NULL)
    return;
  gb_game_replay (game, entrance->inputs, entrance->end_ticks, GB_REPLAY_TAKE_OVER);
  gb_game_seek (game, entrance->from_ticks);
  gb_game_set_paused (game, entrance->from_ticks >= entrance->end_ticks);
}

static void
compile (gpointer data)
{
  Entrance *entrance = data;

  entrance->world = gb_world_new (entrance->board);
  entrance->places = gb_places_new (gb_world_get_board (entrance->world));
  g_clear_pointer (&entrance->board, gb_board_free);
}

static void
on_compiled (gpointer data)
{
  Entrance *entrance = data;
  GbWorkbench *bench = gb_workbench_find_open (entrance->window);

  if (bench != NULL && bench->document == entrance->document && bench->play_view == NULL) {
    /* That may enter a half-typed value. */
    gb_workbench_settle (bench);
    if (entrance->is_outdated || gb_document_is_lent (bench->document)) {
      forget_compiled (entrance);
      compile_in_background (entrance);
      return;
    }
    enter (bench, entrance);
  }
  entrance_free (entrance);
}

static void
compile_in_background (Entrance *entrance)
{
  entrance->is_outdated = FALSE;
  entrance->board = gb_board_copy (gb_document_get_board (entrance->document));
  gb_worker_run (compile, on_compiled, entrance);
}

static void
mark_outdated (Entrance *entrance)
{
  entrance->is_outdated = TRUE;
}

void
gb_playback_show_run (GbWorkbench *bench, const GbInputs *inputs, guint64 from_ticks,
                      guint64 end_ticks)
{
  GbCounts counts = gb_board_get_counts (gb_document_get_board (bench->document));
  Entrance *entrance = g_new (Entrance, 1);

  *entrance = (Entrance){
    .window = g_object_ref (bench->window),
    .document = g_object_ref (bench->document),
    .inputs = inputs != NULL ? gb_inputs_copy (inputs) : NULL,
    .from_ticks = from_ticks,
    .end_ticks = end_ticks,
  };

  /* A game that is under way may be of the board as it was before an edit. */
  gb_workbench_leave_play (bench);
  if (counts.gizmos + counts.balls > MAX_COMPILED_AT_ONCE) {
    g_signal_connect_swapped (bench->document, "changed", G_CALLBACK (mark_outdated), entrance);
    compile_in_background (entrance);
  } else {
    gb_workbench_settle (bench);
    entrance->board = gb_board_copy (gb_document_get_board (bench->document));
    compile (entrance);
    enter (bench, entrance);
    entrance_free (entrance);
  }
}

void
gb_playback_start (GbWorkbench *bench)
{
  gb_playback_show_run (bench, NULL, 0, 0);
}
