/* Takes the audit to every page, dialog and popover of the editor. */
#include "accessible-tree.h"
#include "analysis/survey-page.h"
#include "areas.h"
#include "audit.h"
#include "model/language.h"
#include "panels-fixture.h"
#include "playback/playback.h"
#include "window-private.h"

static void
open_tour (Fixture *fixture)
{
  gb_editor_window_open (fixture->window,
                         g_test_get_filename (G_TEST_DIST, "gui", "tour.gb", NULL));
  wait_for_disk (fixture);

  /* In libadwaita 1.2 the button that closes a toast has no name, and is not ours to name. */
  gb_editor_window_set_notice (fixture->window, NULL);
}

static void
run (Fixture *fixture, const char *command)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (fixture->window), command));
  g_action_group_activate_action (G_ACTION_GROUP (fixture->window), command, NULL);
  gui_settle ();
}

static void
audit_pages (Fixture *fixture, GbModes mode)
{
  for (const GbSidePage *const *page = gb_areas_get_pages (); *page != NULL; page++) {
    if ((*page)->modes != mode && (*page)->modes != GB_IN_BOTH_MODES)
      continue;
    gb_workbench_show_page (get_bench (fixture), (*page)->name);
    audit (fixture->window, (*page)->name);
  }
}

static void
test_build_pages (Fixture *fixture, gconstpointer data)
{
  GbSurveyPage *survey;

  audit (fixture->window, "empty");
  open_tour (fixture);
  audit_pages (fixture, GB_IN_BUILD);

  survey = GB_SURVEY_PAGE (gb_workbench_show_page (get_bench (fixture), "survey"));
  GUI_WAIT_UNTIL (gui_find ("survey-runs") != NULL);
  gtk_spin_button_set_value (gui_find ("survey-runs"), 2);
  run (fixture, "survey");
  GUI_WAIT_UNTIL (gb_survey_page_get_survey (survey) != NULL);
  audit (fixture->window, "surveyed");
}

static void
test_property_tables (Fixture *fixture, gconstpointer data)
{
  static const char *const selections[] = { "Bumper", "Cup", "List", "Ball Sign Left" };

  open_tour (fixture);
  run (fixture, "start-pane");
  for (gsize i = 0; i < G_N_ELEMENTS (selections); i++) {
    select_gizmos (fixture, selections[i]);
    audit (fixture->window, selections[i]);
  }
  select_gizmos (fixture, "List");
  gui_click ("GbStepRow");
  audit (fixture->window, "step");
  run (fixture, "new-check");
  audit (fixture->window, "check");
}

static void
test_dialogs (Fixture *fixture, gconstpointer data)
{
  static const char *const commands[] = {
    "new", "warnings", "resources", "bind-key", "save-stamp", "export-text", "shortcuts", "close",
  };

  open_tour (fixture);
  select_gizmos (fixture, "Bumper");
  run (fixture, "rotate");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    run (fixture, commands[i]);
    audit_dialog (commands[i]);
  }
}

static void
test_popovers (Fixture *fixture, gconstpointer data)
{
  open_tour (fixture);
  select_gizmos (fixture, "Bumper");
  gui_send ("key Menu");
  audit_popover (fixture->window, "context-menu");

  run (fixture, "outline-page");
  gui_click ("GbListRow");
  gui_send ("key F2");
  audit_popover (fixture->window, "rename");

  run (fixture, "wire-tool");
  gui_point_at (get_bench (fixture)->canvas, 10.5, 6.5);
  gui_send ("mousedown 1");
  gui_point_at (get_bench (fixture)->canvas, 1.5, 7.5);
  gui_send ("mouseup 1 key Return");
  audit_popover (fixture->window, "wire");
}

static void
test_play_pages (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("", NULL);
  const guint64 ticks = 2ULL * GB_TICKS_PER_SECOND;

  open_tour (fixture);
  select_gizmos (fixture, "Ball");
  gb_playback_show_run (get_bench (fixture), inputs, ticks, ticks);
  gui_settle ();
  GUI_WAIT_UNTIL (!gb_game_is_seeking (gui_get_game ()));
  audit_pages (fixture, GB_IN_PLAY);
}

static void
assert_focus_is_called (const char *pattern)
{
  g_autoptr (GuiAccessible) application = gui_accessible_read_tree ();
  const GuiAccessible *focus = gui_accessible_find_focus (application);

  g_assert_nonnull (focus);
  if (!g_pattern_match_simple (pattern, focus->name))
    g_error ("The focus is on “%s”, not “%s”", focus->name, pattern);
}

static void
test_canvas_tells_its_selection (Fixture *fixture, gconstpointer data)
{
  gb_language_use_english ();
  open_tour (fixture);
  assert_focus_is_called ("Board, nothing selected");
  gui_point_at (get_bench (fixture)->canvas, 10.7, 2);
  gui_send ("click 1");
  assert_focus_is_called ("Board, selected: Ball “Ball” at 10.7, 2");
  select_gizmos (fixture, "Ball Left Cup");
  assert_focus_is_called ("Board, 3 items selected");
}

static void
set_up_small (Fixture *fixture, gconstpointer data)
{
  set_up (fixture, data);
  audit_present (fixture->window);
}

static void
add_tour (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up_small, test, tear_down);
}

int
main (int argc, char **argv)
{
  audit_start (&argc, &argv);
  add_tour ("/gui/editor-tour/build-pages", test_build_pages);
  add_tour ("/gui/editor-tour/property-tables", test_property_tables);
  add_tour ("/gui/editor-tour/dialogs", test_dialogs);
  add_tour ("/gui/editor-tour/popovers", test_popovers);
  add_tour ("/gui/editor-tour/play-pages", test_play_pages);
  add_tour ("/gui/editor-tour/the-canvas-tells-its-selection", test_canvas_tells_its_selection);
  return g_test_run ();
}
