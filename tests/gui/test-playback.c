#include "analysis/verdict.h"
#include "edit/commands.h"
#include "editor-fixture.h"
#include "playback/chain.h"
#include "playback/events-page.h"
#include "playback/motion-marks.h"
#include "playback/playback.h"

#define RUN_TICKS 960

/* Paused at the end of four seconds, in the third of which Q was pressed. */
static void
set_up_run (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("2.5:q:down 2.75:q:up", NULL);

  set_up (fixture, data);
  g_free (fixture->path);
  fixture->path = g_build_filename (fixture->folder, "run.gbreplay", NULL);
  gb_editor_window_open (fixture->window,
                         g_test_get_filename (G_TEST_DIST, "gui", "chain.gb", NULL));
  wait_for_disk (fixture);
  gb_playback_show_run (get_bench (fixture), inputs, RUN_TICKS, RUN_TICKS);
  gui_settle ();
  GUI_WAIT_UNTIL (!gb_game_is_seeking (gui_get_game ()));
}

static const GbTimeline *
get_timeline (void)
{
  return gb_game_get_timeline (gui_get_game ());
}

static guint64
get_present (void)
{
  GUI_WAIT_UNTIL (!gb_game_is_seeking (gui_get_game ()));
  return gb_world_get_ticks (gb_game_get_world (gui_get_game ()));
}

static void
test_scrub_step_and_take_over (Fixture *fixture, gconstpointer data)
{
  guint64 middle;

  gui_click ("GtkScale");
  middle = get_present ();
  g_assert_cmpfloat_with_epsilon ((double) middle, RUN_TICKS / 2.0, 20);
  gui_send ("key comma comma comma period");
  g_assert_cmpuint (get_present (), ==, middle - 2);

  gui_send ("key bracketright bracketright");
  g_assert_cmpuint (gtk_drop_down_get_selected (gui_find ("GtkDropDown")), ==, 5);
  gui_click ("pause");
  GUI_WAIT_UNTIL (get_present () == RUN_TICKS);
  g_assert_cmpuint (gb_game_get_inputs (gui_get_game ())->len, ==, 2);

  gui_send ("key Home period q");
  g_assert_cmpuint (gb_timeline_get_end (get_timeline ()), ==, 1);
  GUI_WAIT_UNTIL (gb_list_page_count_rows (gui_find ("GbEventsPage"))
                  == gb_event_log_get_length (gb_timeline_get_log (get_timeline ())));
}

static void
choose_first_match (const char *search, guint n_matches)
{
  gui_type_into ("page-search", search);
  GUI_WAIT_UNTIL (gb_list_page_is_searching (gui_find ("GbEventsPage"))
                  && gb_list_page_count_rows (gui_find ("GbEventsPage")) == n_matches);
  GUI_WAIT_UNTIL (gui_find ("GbListRow") != NULL);
  gui_send ("key Down");
}

static const char *
name_link (Fixture *fixture, guint number)
{
  const GbLoggedEvent *link = gb_chain_get_link (gb_chain_get (get_bench (fixture)), number);

  return gb_board_get_gizmo (get_board (fixture), link->event.source.gizmo)->name;
}

static void
test_event_shows_its_causes (Fixture *fixture, gconstpointer data)
{
  GbChain *chain = gb_chain_get (get_bench (fixture));

  choose_first_match ("tally goal", 1);
  g_assert_cmpuint (gb_chain_get_length (chain), ==, 2);
  g_assert_cmpstr (name_link (fixture, 1), ==, "Target");
  g_assert_cmpstr (name_link (fixture, 2), ==, "Tally");
  g_assert_cmpuint (get_present (), ==, gb_chain_get_chosen (chain)->ticks);

  /* The board uses Down too, but in the list it must not cost the rest of the run. */
  gui_send ("key Down");
  g_assert_cmpuint (gb_timeline_get_end (get_timeline ()), ==, RUN_TICKS);
  gui_click ("step");
  g_assert_null (gb_chain_get_chosen (chain));
}

static void
test_events_are_listed_in_play (Fixture *fixture, gconstpointer data)
{
  gui_type_into ("page-search", "q pressed");
  GUI_WAIT_UNTIL (gb_list_page_count_rows (gui_find ("GbEventsPage")) == 1);
  gui_click ("pause");
  gui_send ("key q");
  GUI_WAIT_UNTIL (gb_list_page_count_rows (gui_find ("GbEventsPage")) == 2);
}

static void
test_checks_are_added (Fixture *fixture, gconstpointer data)
{
  const GbBoard *board = get_board (fixture);
  g_autoptr (GArray) verdicts = NULL;

  g_assert_false (
    g_action_group_get_action_enabled (G_ACTION_GROUP (fixture->window), "check-event"));
  choose_first_match ("light turns", 1);
  run_command (fixture, "check-event");
  run_command (fixture, "check-no-event");
  run_command (fixture, "check-score");

  verdicts = gb_checks_run (board, board, NULL);
  g_assert_cmpuint (verdicts->len, ==, 3);
  for (guint i = 0; i < verdicts->len; i++)
    g_assert_cmpint (g_array_index (verdicts, GbVerdict, i).passed, ==, i != 1);
  g_assert_cmpuint (gb_timeline_get_end (get_timeline ()), ==, RUN_TICKS);
}

static void
save_with (Fixture *fixture, const char *command)
{
  run_command (fixture, command);
  gui_choose_file (fixture->path);
  GUI_WAIT_UNTIL (gui_find ("AdwToastWidget") != NULL);
}

static void
test_plot_is_exported (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = NULL;

  gb_workbench_show_page (get_bench (fixture), "plot");
  GUI_WAIT_UNTIL (gui_find ("GbPlot") != NULL && gtk_widget_get_width (gui_find ("GbPlot")) > 0);
  gui_click ("show-trails");
  gui_click ("show-arrows");
  gui_point_at (get_bench (fixture)->play_view, 5, 15);
  gui_send ("click 1");
  g_assert_cmpstr (gtk_label_get_text (gui_find ("plotted-ball")), ==, "Sitter");

  gb_game_seek (gui_get_game (), 0);
  gui_click ("GbPlot");
  g_assert_cmpuint (get_present (), >, RUN_TICKS / 2);

  save_with (fixture, "export-motion");
  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));
  g_assert_true (g_str_has_suffix (text, "\n4,5,15,0,0,0,5,0,0,0\n"));
}

static void
open_replay_in_build (Fixture *fixture)
{
  gb_workbench_leave_play (get_bench (fixture));
  run_command (fixture, "open-replay");
  gui_choose_file (fixture->path);
}

static void
test_replay_is_saved_and_opened (Fixture *fixture, gconstpointer data)
{
  guint64 hash = gb_world_get_hash (gb_game_get_world (gui_get_game ()));

  gb_game_seek (gui_get_game (), 10);
  save_with (fixture, "save-replay");
  open_replay_in_build (fixture);
  GUI_WAIT_UNTIL (get_bench (fixture)->play_view != NULL);
  gb_game_set_speed (gb_playback_get_game (get_bench (fixture)), GB_GAME_MAX_SPEED);
  GUI_WAIT_UNTIL (gb_game_get_paused (gb_playback_get_game (get_bench (fixture))));
  g_assert_cmphex (
    gb_world_get_hash (gb_game_get_world (gb_playback_get_game (get_bench (fixture)))), ==, hash);

  gb_document_clear (get_document (fixture));
  open_replay_in_build (fixture);
  g_assert_cmpstr (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (gui_enter_dialog ())), ==,
                   "Replay Does Not Match");
  g_assert_null (get_bench (fixture)->play_view);
  gui_answer_dialog ("key alt+p");
  g_assert_nonnull (get_bench (fixture)->play_view);
}

static void
test_mismatched_replay_goes_with_the_window (Fixture *fixture, gconstpointer data)
{
  save_with (fixture, "save-replay");
  gb_document_clear (get_document (fixture));
  open_replay_in_build (fixture);
  gui_enter_dialog ();
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  GUI_WAIT_UNTIL (fixture->window == NULL);
}

static void
test_bad_replay_is_refused (Fixture *fixture, gconstpointer data)
{
  g_assert_true (g_file_set_contents (fixture->path, "<board/>", -1, NULL));
  open_replay_in_build (fixture);
  g_assert_true (g_str_has_suffix (
    adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (gui_enter_dialog ())), "is not a replay"));
  gui_answer_dialog ("key Escape");
  g_assert_null (get_bench (fixture)->play_view);
}

static void
test_leaving_play_frees_the_game (Fixture *fixture, gconstpointer data)
{
  GbGame *game = NULL;

  g_set_weak_pointer (&game, gui_get_game ());
  choose_first_match ("tally goal", 1);
  gb_workbench_show_page (get_bench (fixture), "plot");
  gb_motion_overlay_set_shown (GB_OVERLAY_TRAILS, TRUE);
  gui_settle ();

  /* It is left in the middle of a very long seek. */
  gb_game_replay (game, NULL, G_MAXUINT32, GB_REPLAY_TAKE_OVER);
  gb_game_seek (game, G_MAXUINT32);
  g_assert_true (gb_game_is_seeking (game));
  gb_workbench_leave_play (get_bench (fixture));
  GUI_WAIT_UNTIL (game == NULL);
}

static void
test_large_board_is_played_as_edited (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new ("<board version='1' width='150' height='150'><gizmos>");

  for (int i = 0; i < 150 * 140; i++)
    g_string_append_printf (text, "<squareBumper name='S%d' x='%d' y='%d'/>", i, i % 150, i / 150);
  open_text (fixture, g_string_append (text, "</gizmos></board>")->str);

  run_command (fixture, "switch-mode");
  g_assert_null (get_bench (fixture)->play_view);
  gb_document_clear (get_document (fixture));
  GUI_WAIT_UNTIL (gui_find ("GbPlayView") != NULL);
  g_assert_cmpuint (
    gb_board_get_counts (gb_world_get_board (gb_game_get_world (gui_get_game ()))).gizmos, ==, 0);
}

static void
test_open_menu_goes_with_its_button (Fixture *fixture, gconstpointer data)
{
  GbGame *game = NULL;

  g_set_weak_pointer (&game, gui_get_game ());
  gui_click ("board-keys");
  g_assert_nonnull (gui_find ("GbKeyHints"));
  gb_workbench_leave_play (get_bench (fixture));
  GUI_WAIT_UNTIL (game == NULL);
  gui_click ("switch-mode");
  g_assert_nonnull (get_bench (fixture)->play_view);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/gui/playback/scrubs-steps-and-takes-over", test_scrub_step_and_take_over },
    { "/gui/playback/an-event-shows-its-causes", test_event_shows_its_causes },
    { "/gui/playback/events-are-listed-in-play", test_events_are_listed_in_play },
    { "/gui/playback/checks-are-added", test_checks_are_added },
    { "/gui/playback/plot-is-exported", test_plot_is_exported },
    { "/gui/playback/replay-is-saved-and-opened", test_replay_is_saved_and_opened },
    { "/gui/playback/mismatched-replay-goes-with-the-window",
      test_mismatched_replay_goes_with_the_window },
    { "/gui/playback/bad-replay-is-refused", test_bad_replay_is_refused },
    { "/gui/playback/leaving-play-frees-the-game", test_leaving_play_frees_the_game },
    { "/gui/playback/an-open-menu-goes-with-its-button", test_open_menu_goes_with_its_button },
  };

  gui_start (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up_run, tests[i].run, tear_down);
  add_test ("/gui/playback/a-large-board-is-played-as-edited",
            test_large_board_is_played_as_edited);
  return g_test_run ();
}
