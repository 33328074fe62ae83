#include "edit/draft.h"
#include "model/check.h"
#include "model/value.h"
#include "panels-fixture.h"
#include "panels/keep-moment.h"
#include "panels/kind-tally.h"
#include "support/boards.h"

static void
assert_is_one_step (Fixture *fixture)
{
  g_assert_true (gb_document_is_modified (get_document (fixture)));
  gb_document_undo (get_document (fixture));
  g_assert_false (gb_document_is_modified (get_document (fixture)));
  gui_settle ();
}

static void
test_sets_one_value_of_many (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "A B Ball");
  g_assert_null (gui_find ("name"));
  g_assert_cmpstr (gtk_entry_get_placeholder_text (gui_find ("x")), ==, "Mixed");
  g_assert_cmpstr (get_shown ("opacity"), ==, "1");

  enter ("x", "7");
  g_assert_cmpstr (get_shown ("x"), ==, "7");
  g_assert_cmpfloat (gb_vec_distance (get_gizmo (fixture, "A")->position, gb_vec (7, 4)), ==, 0);
  g_assert_cmpfloat (gb_vec_distance (get_gizmo (fixture, "B")->position, gb_vec (7, 8)), ==, 0);
  g_assert_cmpfloat (gb_vec_distance (get_gizmo (fixture, "Ball")->position, gb_vec (7, 2)), ==, 0);
  assert_is_one_step (fixture);
  g_assert_cmpstr (get_shown ("x"), ==, "");

  g_assert_true (gtk_check_button_get_inconsistent (gui_find ("visible")));
  gui_click ("visible");
  g_assert_true (get_gizmo (fixture, "A")->visible && get_gizmo (fixture, "B")->visible);
  assert_is_one_step (fixture);

  gui_click ("only-circleBumper");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "B"));
}

static void
test_resets_each_to_its_own_default (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "<gizmos><squareBumper name='A' x='2' y='4' elasticity='0.25'/>"
                       "<wall name='W' x='6' y='8' elasticity='0.25'/></gizmos>");
  select_gizmos (fixture, "A W");
  gui_click ("elasticity-reset");
  g_assert_null (gui_find ("elasticity-reset"));
  for (const char *name = "AW"; *name != '\0'; name++) {
    const GbRecord *record = &get_gizmo (fixture, (char[]){ *name, 0 })->record;

    g_assert_true (gb_value_is_default (record, gb_schema_find (record->schema, "elasticity")));
  }
  assert_is_one_step (fixture);

  gui_click ("elasticity");
  gui_send ("key alt+BackSpace");
  assert_is_one_step (fixture);
}

static void
test_drag_of_a_value_is_one_step (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "A G C");
  gui_point_to ("x-label");
  gui_send ("mousedown 1 mousemove_relative 7 0");
  gui_send ("mousemove_relative 13 0");
  gui_send ("mouseup 1");
  g_assert_cmpfloat (get_gizmo (fixture, "A")->position.x, ==, 5);
  g_assert_cmpfloat (get_gizmo (fixture, "C")->position.x, ==, 15);
  assert_is_one_step (fixture);

  gui_point_to ("y-label");
  gui_send ("mousedown 1 mousemove_relative 13 0");
  g_assert_cmpfloat (get_gizmo (fixture, "A")->position.y, ==, 6);
  gui_send ("key Escape mousemove_relative 13 0 mouseup 1");
  g_assert_false (gb_document_can_undo (get_document (fixture)));
}

static void
test_arrows_step_a_value (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "A");
  gui_type_into ("elasticity", "0.1");
  gui_send ("key Up Up Up Up");
  g_assert_cmpstr (get_shown ("elasticity"), ==, "0.3");
  gui_send ("key shift+Down");
  g_assert_cmpfloat (get_gizmo (fixture, "A")->elasticity, ==, 0);
}

static void
test_half_typed_value_is_not_written_elsewhere (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "A B");
  gui_type_into ("opacity", "0.5");
  select_gizmos (fixture, "A C");
  g_assert_cmpfloat (get_gizmo (fixture, "C")->opacity, ==, 1);

  gui_type_into ("x", "9");
  open_mixed_board (fixture);
  gui_send ("key Return");
  g_assert_cmpfloat (get_gizmo (fixture, "A")->position.x, ==, 2);
  g_assert_false (gb_document_can_undo (get_document (fixture)));
}

static const char *
get_summary (const char *key)
{
  return gtk_menu_button_get_label (GTK_MENU_BUTTON (adw_bin_get_child (gui_find (key))));
}

static void
test_path_is_summarized (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "<gizmos><wall name='W' x='6' y='8' points='0 0, 2 0, 2 2'/></gizmos>");
  select_gizmos (fixture, "W");
  g_assert_cmpstr (get_summary ("points"), ==, "3 points");
  gui_click ("points");
  gui_send ("key ctrl+End type ', 4'");
  gui_click ("apply");
  g_assert_nonnull (gui_find ("reason"));
  gui_send ("key shift+Tab type ' 2'");
  gui_click ("apply");
  g_assert_cmpstr (get_summary ("points"), ==, "4 points");
}

static void
test_check_shows_what_it_uses (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbCheck) check = gb_check_new ();
  g_autoptr (GbDraft) draft = NULL;
  GbId id;

  open_board (fixture, "<gizmos><counter name='Tally' x='2' y='2'/></gizmos>");
  draft = gb_draft_new (get_document (fixture));
  id = gb_draft_add (draft, &check->record);
  g_assert_true (gb_draft_commit_and_select (draft, id, NULL));
  gui_settle ();
  g_assert_null (gui_find ("score"));
  choose ("gizmo", "tal");
  choose ("event", "e");
  g_assert_cmpint (
    gb_terms_find (gb_kind_counter.events,
                   gb_record_as_check (gb_board_get (draft->index->board, id))->event),
    >=, 0);

  gtk_drop_down_set_selected (gui_find ("expect"), GB_EXPECT_SCORE);
  gui_settle ();
  g_assert_nonnull (gui_find ("score"));
  g_assert_null (gui_find ("gizmo"));
  g_assert_null (gui_find ("times"));
}

static void
test_steps_are_dragged (Fixture *fixture, gconstpointer data)
{
  const GbSteps *steps;
  GtkWidget *second;

  open_board (fixture,
              "<gizmos><actionList name='L' x='2' y='2'><wait/><repeat/><wait/></actionList>"
              "</gizmos>");
  select_gizmos (fixture, "L");
  gui_point_to ("GbStepRow");
  gui_send ("mousedown 1 mousemove_relative 0 12");
  gui_send ("mousemove_relative 0 12");
  second = gtk_widget_get_next_sibling (gui_find ("GbStepRow"));
  gui_send ("mousemove_relative 0 %d", gtk_widget_get_height (second) - 8);

  /* A drag starts with a motion that comes some time after the press. */
  for (int i = 0; !gtk_widget_has_css_class (second, "drop-below"); i++) {
    g_assert_cmpint (i, <, 200);
    gui_send ("mousemove_relative -- %d 0", i % 2 == 0 ? 1 : -1);
  }
  gui_send ("mouseup 1");
  GUI_WAIT_UNTIL (gb_document_is_modified (get_document (fixture)));
  steps = ((const GbActionList *) get_gizmo (fixture, "L"))->steps;
  g_assert_true (gb_step_holds_steps (steps->at[0]));
  g_assert_cmpint (steps->at[1]->depth, ==, 1);
  g_assert_cmpint (steps->at[2]->depth, ==, 0);
  assert_is_one_step (fixture);
}

static void
test_moment_is_kept_from_play (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "Ball");
  gui_send ("key F5");
  GUI_WAIT_UNTIL (g_ascii_strtod (gtk_inscription_get_text (gui_find ("y")), NULL) > 3);
  gui_click ("keep-moment");
  g_assert_null (get_bench (fixture)->play_view);
  g_assert_cmpfloat (get_gizmo (fixture, "Ball")->position.y, >, 2);
  assert_is_one_step (fixture);
}

static const char *
get_live (const char *key)
{
  return gtk_inscription_get_text (gui_find (key));
}

static void
test_many_are_watched_in_play (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "<ball name='A' x='4' y='2'/><ball name='B' x='8' y='2'/>");
  select_gizmos (fixture, "A B");
  gui_send ("key F5");
  GUI_WAIT_UNTIL (g_ascii_strtod (get_live ("y"), NULL) > 3);
  g_assert_cmpstr (get_live ("x"), ==, "Mixed");
  gui_send ("key p Home");
  GUI_WAIT_UNTIL (g_str_equal (get_live ("y"), "2"));
}

static void
test_value_shows_if_the_action_takes_one (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "<gizmos><squareBumper name='A' x='2' y='4'/><counter name='N' x='8' y='8'/>"
                       "<actionList name='L' x='12' y='12' owner='N'><do action='add'/>"
                       "</actionList></gizmos><connections>"
                       "<connect sourceGizmo='A' targetGizmo='N' value='5'/></connections>");
  select_gizmos (fixture, "A");
  g_assert_nonnull (gui_find ("wire-note"));
  gui_click ("wire-values");
  g_assert_nonnull (gui_find ("value"));
  gtk_drop_down_set_selected (gui_find ("wire-action"),
                              (guint) gb_terms_find (gb_kind_counter.actions, "reset"));
  gui_settle ();
  g_assert_null (gui_find ("value"));
  g_assert_nonnull (gui_find ("delay"));
  gui_click ("wire-values");
  g_assert_null (gui_find ("wire-note"));

  select_gizmos (fixture, "L");
  gui_click ("GbStepRow");
  g_assert_nonnull (gui_find ("value"));
  choose ("action", "reset");
  g_assert_null (gui_find ("value"));
}

static const GbTranslatable *
get_ball (GbDocument *document, GbId id)
{
  return (const GbTranslatable *) gb_board_get_gizmo (gb_document_get_board (document), id);
}

static void
test_moment_keeps_held_lost_and_spawned_balls (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId flying = test_board_add (board, &gb_kind_ball, "x=1;y=1;xVelocity=1");
  GbId held = test_board_add (board, &gb_kind_ball, "x=5.5;y=4");
  GbId lost = test_board_add (board, &gb_kind_ball, "x=10.5;y=4");
  GbId waiting = test_board_add (board, &gb_kind_ball, "x=12;y=4;group=Later");
  g_autoptr (GbDocument) document = NULL;
  g_autoptr (GbWorld) world = NULL, resumed = NULL;
  GbMomentReport report;
  GbBallReport ball;

  test_board_add (board, &gb_kind_group, "name=Later;x=18;y=18;enabled=false");
  test_board_add (board, &gb_kind_absorber, "x=5;y=5;width=2");
  test_board_add (board, &gb_kind_sink, "x=10;y=5");
  test_board_bind (board, GB_KEY_LAUNCH, GB_KEY_DOWN,
                   test_board_add (board, &gb_kind_spawner, "x=15;y=1;interval=0"));
  document = gb_document_new (board);
  world = gb_world_new (board);
  gb_world_send_key (world, GB_KEY_LAUNCH, GB_KEY_DOWN);
  for (int tick = 0; tick < 160; tick++)
    gb_world_tick (world);

  g_assert_true (gb_document_keep_moment (document, world, &report, NULL));
  g_assert_cmpuint (report.kept, ==, 3);
  g_assert_cmpuint (report.added, ==, 1);
  g_assert_cmpuint (report.disabled, ==, 1);
  ball = gb_world_get_ball (world, gb_world_find_ball (world, flying));
  g_assert_cmpfloat (get_ball (document, flying)->gizmo.position.y, ==, ball.position.y);
  g_assert_cmpfloat (get_ball (document, flying)->velocity.y, ==, ball.velocity.y);
  g_assert_false (get_ball (document, lost)->gizmo.enabled);
  g_assert_true (get_ball (document, waiting)->gizmo.enabled);

  resumed = gb_world_new (gb_document_get_board (document));
  gb_world_tick (resumed);
  g_assert_cmpint (gb_world_get_ball (resumed, gb_world_find_ball (resumed, held)).status, ==,
                   GB_BALL_HELD);
  gb_document_undo (document);
  g_assert_false (gb_document_is_modified (document));
}

static void
test_mixed_choice_is_set (Fixture *fixture, gconstpointer data)
{
  GtkDropDown *menu;

  open_board (fixture, "<gizmos><display name='A' x='2' y='2' align='start'/>"
                       "<display name='B' x='2' y='6' align='end'/></gizmos>");
  select_gizmos (fixture, "A B");
  menu = gui_find ("align");
  g_assert_cmpstr (gtk_string_object_get_string (gtk_drop_down_get_selected_item (menu)), ==,
                   "Mixed");
  gui_click ("align");
  gui_send ("key Home Return");
  g_assert_cmpuint (gtk_drop_down_get_selected (menu), ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (menu)), ==, 3);
  assert_is_one_step (fixture);
}

static void
test_table_stays_still_under_a_menu (Fixture *fixture, gconstpointer data)
{
  GtkAdjustment *scroll;
  double before;

  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 1100, 500);
  open_board (fixture, "<gizmos><display name='A' x='2' y='2'/></gizmos>");
  select_gizmos (fixture, "A");
  scroll = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_ancestor (gui_find ("align"), GTK_TYPE_VIEWPORT)));
  gui_point_to ("align");
  before = gtk_adjustment_get_value (scroll);
  gui_send ("click 1");
  gui_send ("key Home End");
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, before);

  gui_send ("key Escape");
  gtk_widget_grab_focus (gui_find ("name"));
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), <, before);
}

static void
test_table_follows_a_change_of_kind (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "F Ball");
  g_assert_nonnull (gui_find ("only-leftFlipper"));
  gui_click ("mirror");
  g_assert_nonnull (gui_find ("only-rightFlipper"));
}

static void
test_click_selects_a_number (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  select_gizmos (fixture, "A");
  gui_click ("x");
  gui_send ("key 1 5 Return");
  g_assert_cmpfloat (get_gizmo (fixture, "A")->position.x, ==, 15);
}

static void
test_description_has_lines (Fixture *fixture, gconstpointer data)
{
  open_mixed_board (fixture);
  gui_click ("description");
  gui_send ("key a Return w Tab");
  g_assert_cmpstr (gb_board_get_settings (get_board (fixture))->description, ==, "a\nw");
  assert_is_one_step (fixture);
}

static void
test_arrow_before_layout (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GtkWidget) tally = NULL;
  g_autoptr (GbInspection) inspection = NULL;
  gboolean is_handled = FALSE;

  open_mixed_board (fixture);
  select_gizmos (fixture, "A B Ball");
  inspection = gb_inspection_new (get_document (fixture), GB_ID_NONE, GB_STEP_NONE);
  gb_inspection_set_ids (inspection, gb_document_get_selection (get_document (fixture)));
  tally = g_object_ref_sink (gb_kind_tally_new (get_document (fixture), inspection));
  gb_workbench_set_inspector (get_bench (fixture), tally);
  g_assert_true (gtk_widget_child_focus (tally, GTK_DIR_TAB_FORWARD));
  g_signal_emit_by_name (tally, "move-cursor", GTK_MOVEMENT_DISPLAY_LINES, 1, FALSE, FALSE,
                         &is_handled);
  g_assert_true (is_handled);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/panels/sets-one-value-of-many", test_sets_one_value_of_many);
  add_test ("/gui/panels/resets-each-to-its-own-default", test_resets_each_to_its_own_default);
  add_test ("/gui/panels/drag-of-a-value-is-one-step", test_drag_of_a_value_is_one_step);
  add_test ("/gui/panels/arrows-step-a-value", test_arrows_step_a_value);
  add_test ("/gui/panels/half-typed-value-is-not-written-elsewhere",
            test_half_typed_value_is_not_written_elsewhere);
  add_test ("/gui/panels/click-selects-a-number", test_click_selects_a_number);
  add_test ("/gui/panels/description-has-lines", test_description_has_lines);
  add_test ("/gui/panels/path-is-summarized", test_path_is_summarized);
  add_test ("/gui/panels/check-shows-what-it-uses", test_check_shows_what_it_uses);
  add_test ("/gui/panels/steps-are-dragged", test_steps_are_dragged);
  add_test ("/gui/panels/moment-is-kept-from-play", test_moment_is_kept_from_play);
  g_test_add_func ("/gui/panels/moment-keeps-held-lost-and-spawned-balls",
                   test_moment_keeps_held_lost_and_spawned_balls);
  add_test ("/gui/panels/many-are-watched-in-play", test_many_are_watched_in_play);
  add_test ("/gui/panels/value-shows-if-the-action-takes-one",
            test_value_shows_if_the_action_takes_one);
  add_test ("/gui/panels/mixed-choice-is-set", test_mixed_choice_is_set);
  add_test ("/gui/panels/table-stays-still-under-a-menu", test_table_stays_still_under_a_menu);
  add_test ("/gui/panels/table-follows-a-change-of-kind", test_table_follows_a_change_of_kind);
  add_test ("/gui/panels/arrow-before-layout-does-not-hang", test_arrow_before_layout);
  return g_test_run ();
}
