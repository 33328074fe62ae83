#include "area.h"
#include "driver.h"
#include "edit/commands.h"
#include "edit/groups.h"
#include "model/check.h"
#include "model/value.h"
#include "panels/keep-moment.h"
#include "panels/record-page.h"
#include "support/boards.h"
#include "window.h"

#include <glib/gstdio.h>

static GtkApplication *application;
static GbEditorWindow *window;

static GbWorkbench *
get_bench (void)
{
  return gb_workbench_find (GTK_WIDGET (window));
}

static GbDocument *
get_document (void)
{
  return gb_editor_window_get_document (window);
}

static const GbGizmo *
get_gizmo (const char *name)
{
  return gb_names_find (gb_document_get_index (get_document ())->names, name);
}

static GbId
get_id (const char *name)
{
  return get_gizmo (name)->record.id;
}

static GbId
get_selected (void)
{
  return gb_id_set_get_single (gb_document_get_selection (get_document ()));
}

static const char *
get_shown (const char *key)
{
  return gtk_editable_get_text (gui_find (key));
}

static void
settle (void)
{
  gui_send ("sleep 0");
}

static void
open_board (const char *content)
{
  g_autofree char *text = g_strdup_printf ("<board version='1'>%s</board>", content);
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp ("gizmoball-XXXXXX.gb", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  gb_editor_window_open (window, path);
  g_remove (path);
  settle ();
}

static void
open_mixed_board (void)
{
  open_board ("<ball name='Ball' x='10' y='2'/><gizmos>"
              "<squareBumper name='A' x='2' y='4' elasticity='0.5'/>"
              "<circleBumper name='B' x='6' y='8' visible='false'/>"
              "<group name='G' x='15' y='15'/><squareBumper name='C' x='12' y='12' group='G'/>"
              "<leftFlipper name='F' x='4' y='16'/>"
              "</gizmos><connections><connect sourceGizmo='A' targetGizmo='B'/>"
              "<keyConnect key='q' keyDirection='down' targetGizmo='C'/></connections>");
}

/* The names are separated by spaces. */
static void
select_gizmos (const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  for (char **name = list; *name != NULL; name++)
    gb_id_set_add (ids, get_id (*name));
  gb_document_select (get_document (), ids);
  settle ();
}

static void
assert_is_one_step (void)
{
  g_assert_true (gb_document_is_modified (get_document ()));
  gb_document_undo (get_document ());
  g_assert_false (gb_document_is_modified (get_document ()));
  settle ();
}

static void
enter (const char *key, const char *text)
{
  gui_type_into (key, text);
  gui_send ("key Return");
}

static void
choose (const char *key, const char *search)
{
  gui_click (key);
  gui_send ("type '%s'", search);
  gui_send ("key Return");
}

static void
test_sets_one_value_of_many (void)
{
  open_mixed_board ();
  select_gizmos ("A B Ball");
  g_assert_null (gui_find ("name"));
  g_assert_cmpstr (gtk_entry_get_placeholder_text (gui_find ("x")), ==, "Mixed");
  g_assert_cmpstr (get_shown ("opacity"), ==, "1");

  enter ("x", "7");
  g_assert_cmpstr (get_shown ("x"), ==, "7");
  g_assert_cmpfloat (gb_vec_distance (get_gizmo ("A")->position, gb_vec (7, 4)), ==, 0);
  g_assert_cmpfloat (gb_vec_distance (get_gizmo ("B")->position, gb_vec (7, 8)), ==, 0);
  g_assert_cmpfloat (gb_vec_distance (get_gizmo ("Ball")->position, gb_vec (7, 2)), ==, 0);
  assert_is_one_step ();
  g_assert_cmpstr (get_shown ("x"), ==, "");

  g_assert_true (gtk_check_button_get_inconsistent (gui_find ("visible")));
  gui_click ("visible");
  g_assert_true (get_gizmo ("A")->visible && get_gizmo ("B")->visible);
  assert_is_one_step ();

  gui_click ("only-circleBumper");
  g_assert_cmpuint (get_selected (), ==, get_id ("B"));
}

static void
test_resets_each_to_its_own_default (void)
{
  open_board ("<gizmos><squareBumper name='A' x='2' y='4' elasticity='0.25'/>"
              "<wall name='W' x='6' y='8' elasticity='0.25'/></gizmos>");
  select_gizmos ("A W");
  gui_click ("elasticity-reset");
  g_assert_null (gui_find ("elasticity-reset"));
  for (const char *name = "AW"; *name != '\0'; name++) {
    const GbRecord *record = &get_gizmo ((char[]){ *name, 0 })->record;

    g_assert_true (gb_value_is_default (record, gb_schema_find (record->schema, "elasticity")));
  }
  assert_is_one_step ();

  gui_click ("elasticity");
  gui_send ("key alt+BackSpace");
  assert_is_one_step ();
}

static void
test_drag_of_a_value_is_one_step (void)
{
  open_mixed_board ();
  select_gizmos ("A G C");
  gui_point_to ("x-label");
  gui_send ("mousedown 1 mousemove_relative 7 0");
  gui_send ("mousemove_relative 13 0");
  gui_send ("mouseup 1");
  g_assert_cmpfloat (get_gizmo ("A")->position.x, ==, 5);
  g_assert_cmpfloat (get_gizmo ("C")->position.x, ==, 15);
  assert_is_one_step ();

  gui_point_to ("y-label");
  gui_send ("mousedown 1 mousemove_relative 13 0");
  g_assert_cmpfloat (get_gizmo ("A")->position.y, ==, 6);
  gui_send ("key Escape mousemove_relative 13 0 mouseup 1");
  g_assert_false (gb_document_can_undo (get_document ()));
}

static void
test_arrows_step_a_value (void)
{
  open_mixed_board ();
  select_gizmos ("A");
  gui_type_into ("elasticity", "0.1");
  gui_send ("key Up Up Up Up");
  g_assert_cmpstr (get_shown ("elasticity"), ==, "0.3");
  gui_send ("key shift+Down");
  g_assert_cmpfloat (get_gizmo ("A")->elasticity, ==, 0);
}

static void
test_half_typed_value_is_not_written_elsewhere (void)
{
  open_mixed_board ();
  select_gizmos ("A B");
  gui_type_into ("opacity", "0.5");
  select_gizmos ("A C");
  g_assert_cmpfloat (get_gizmo ("C")->opacity, ==, 1);

  gui_type_into ("x", "9");
  open_mixed_board ();
  gui_send ("key Return");
  g_assert_cmpfloat (get_gizmo ("A")->position.x, ==, 2);
  g_assert_false (gb_document_can_undo (get_document ()));
}

static void
test_path_is_summarized (void)
{
  open_board ("<gizmos><wall name='W' x='6' y='8' points='0 0, 2 0, 2 2'/></gizmos>");
  select_gizmos ("W");
  g_assert_cmpstr (gtk_menu_button_get_label (gui_find ("GtkMenuButton")), ==, "3 points");
  gui_click ("points");
  gui_send ("key ctrl+End type ', 4'");
  gui_click ("apply");
  g_assert_nonnull (gui_find ("reason"));
  gui_send ("key shift+Tab type ' 2'");
  gui_click ("apply");
  g_assert_cmpstr (gtk_menu_button_get_label (gui_find ("GtkMenuButton")), ==, "4 points");
}

static void
test_check_shows_what_it_uses (void)
{
  g_autoptr (GbCheck) check = gb_check_new ();
  g_autoptr (GbDraft) draft = NULL;
  GbId id;

  open_board ("<gizmos><counter name='Tally' x='2' y='2'/></gizmos>");
  draft = gb_draft_new (get_document ());
  id = gb_draft_add (draft, &check->record);
  g_assert_true (gb_draft_commit_and_select (draft, id, NULL));
  settle ();
  g_assert_null (gui_find ("score"));
  choose ("gizmo", "tal");
  choose ("event", "e");
  g_assert_cmpint (
    gb_terms_find (gb_kind_counter.events,
                   gb_record_as_check (gb_board_get (draft->index->board, id))->event),
    >=, 0);

  gtk_drop_down_set_selected (gui_find ("expect"), GB_EXPECT_SCORE);
  settle ();
  g_assert_nonnull (gui_find ("score"));
  g_assert_null (gui_find ("gizmo"));
  g_assert_null (gui_find ("times"));
}

static void
test_steps_are_dragged (void)
{
  const GbSteps *steps;
  GtkWidget *second;

  open_board ("<gizmos><actionList name='L' x='2' y='2'><wait/><repeat/><wait/></actionList>"
              "</gizmos>");
  select_gizmos ("L");
  gui_point_to ("GbStepRow");
  gui_send ("mousedown 1 mousemove_relative 0 12");
  gui_send ("mousemove_relative 0 12");
  second = gtk_widget_get_next_sibling (gui_find ("GbStepRow"));
  gui_send ("mousemove_relative 0 %d", gtk_widget_get_height (second) - 8);
  GUI_WAIT_UNTIL (gtk_widget_has_css_class (second, "drop-below"));
  gui_send ("mouseup 1");
  GUI_WAIT_UNTIL (gb_document_is_modified (get_document ()));
  steps = ((const GbActionList *) get_gizmo ("L"))->steps;
  g_assert_true (gb_step_holds_steps (steps->at[0]));
  g_assert_cmpint (steps->at[1]->depth, ==, 1);
  g_assert_cmpint (steps->at[2]->depth, ==, 0);
  assert_is_one_step ();
}

static void
test_moment_is_kept_from_play (void)
{
  open_mixed_board ();
  select_gizmos ("Ball");
  gui_send ("key F5");
  GUI_WAIT_UNTIL (g_ascii_strtod (gtk_inscription_get_text (gui_find ("y")), NULL) > 3);
  gui_click ("keep-moment");
  g_assert_null (get_bench ()->play_view);
  g_assert_cmpfloat (get_gizmo ("Ball")->position.y, >, 2);
  assert_is_one_step ();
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

static GbListPage *
show_list (const char *name)
{
  GtkWidget *page = gb_workbench_show_page (get_bench (), name);

  settle ();
  return GB_LIST_PAGE (page);
}

static void
test_palette_is_searched (void)
{
  g_autofree char *tool = NULL;

  gui_send ("key slash type 'right flip'");
  g_assert_null (gui_find ("ball"));
  gui_send ("key Return");
  g_object_get (get_bench ()->toolbox, "tool", &tool, NULL);
  g_assert_cmpstr (tool, ==, "rightFlipper");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         GTK_WIDGET (get_bench ()->canvas)));
  gui_send ("key slash type zzz");
  g_assert_nonnull (gui_find ("unmatched"));
}

static void
test_outline_works_by_keys (void)
{
  GbListPage *outline;

  open_mixed_board ();
  gui_send ("key ctrl+f");
  outline = gui_find ("GbOutlinePage");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 5);
  gui_send ("key Down Right");
  gui_send ("key Down");
  g_assert_cmpuint (get_selected (), ==, get_id ("C"));

  gui_send ("key F2");
  gui_send ("type A");
  gui_send ("key Return");
  g_assert_cmpstr (gtk_label_get_text (gui_find ("reason")), ==, "Another gizmo is called “A”");
  gui_send ("type '<b>'");
  gui_send ("key Return");
  g_assert_cmpuint (get_selected (), ==, get_id ("A<b>"));

  gui_send ("key Left");
  g_assert_cmpuint (get_selected (), ==, get_id ("G"));
  gui_send ("key Left");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 5);
  gui_send ("key Down shift+Down");
  g_assert_cmpuint (gb_id_set_count (gb_document_get_selection (get_document ())), ==, 2);

  gui_send ("key ctrl+f type square");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 2);
}

static void
test_outline_follows_and_toggles (void)
{
  GbListPage *outline;

  open_mixed_board ();
  outline = show_list ("outline");
  g_assert_null (gb_list_page_find_row (outline, get_id ("C")));
  select_gizmos ("C");
  g_assert_true (gtk_widget_get_state_flags (gtk_widget_get_parent (
                   GTK_WIDGET (gb_list_page_find_row (outline, get_id ("C")))))
                 & GTK_STATE_FLAG_SELECTED);

  gui_click ("toggle-locked");
  gui_click ("toggle-hidden");
  g_assert_true (get_gizmo ("G")->locked && get_gizmo ("G")->hidden);
  g_assert_cmpuint (get_selected (), ==, get_id ("C"));
}

static void
edit_at_random (GRand *random)
{
  GbDocument *document = get_document ();
  g_autoptr (GbGizmo) bumper = gb_gizmo_new (&gb_kind_square_bumper);
  GbId id = (GbId) g_rand_int_range (random, GB_ID_FIRST_FREE,
                                     (int) gb_board_get_free_id (gb_document_get_board (document)));
  g_autoptr (GbIdSet) ids =
    gb_id_set_new_single (gb_board_get_gizmo (gb_document_get_board (document), id) ? id : 0);
  int dice = g_rand_int_range (random, 0, 8);

  bumper->position = gb_vec (g_rand_int_range (random, 0, 20), g_rand_int_range (random, 0, 20));
  gb_document_select (document, ids);
  if (dice == 0)
    gb_document_delete (document, ids, NULL);
  else if (dice == 1)
    gb_document_undo (document);
  else if (dice == 2)
    gb_document_group (document, ids, NULL);
  else
    gb_document_place (document, bumper, NULL);
}

static void
test_outline_is_patched_as_if_listed_anew (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  GbListPage *outline;

  open_mixed_board ();
  outline = show_list ("outline");
  for (int round = 0; round < 12; round++) {
    g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint));
    GtkWidget *item = NULL;

    for (int i = 0; i < 3; i++)
      edit_at_random (random);
    settle ();
    GB_LIST_PAGE_GET_CLASS (outline)->list (outline, keys);
    g_assert_cmpuint (gb_list_page_count_rows (outline), ==, keys->len);
    for (guint i = 0; i < keys->len; i++) {
      GtkWidget *row = GTK_WIDGET (gb_list_page_find_row (outline, g_array_index (keys, guint, i)));

      g_assert_true (gtk_widget_get_prev_sibling (gtk_widget_get_parent (row)) == item);
      item = gtk_widget_get_parent (row);
    }
  }
}

static void
test_wires_are_searched (void)
{
  GbListPage *wires;

  open_mixed_board ();
  wires = show_list ("wires");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 2);
  gui_type_into ("search", "zed");
  g_assert_nonnull (gui_find ("unmatched"));
  select_gizmos ("C");
  enter ("name", "Zed");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 1);

  gui_click ("GbListRow");
  g_assert_nonnull (gui_find ("GbWireRow"));
  gui_send ("key Menu");
  gui_send ("key Return");
  g_assert_cmpuint (get_selected (), ==, get_id ("Zed"));
  gui_send ("key Delete");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 0);
}

static void
test_problem_leads_to_its_gizmo (void)
{
  GbListPage *problems;

  open_mixed_board ();
  problems = show_list ("problems");
  GUI_WAIT_UNTIL (gui_find ("GbListRow") != NULL);
  settle ();
  gui_click ("GbListRow");
  g_assert_cmpuint (get_selected (), ==, get_id ("F"));
  gui_send ("key Delete");
  GUI_WAIT_UNTIL (gb_list_page_count_rows (problems) == 0);
  g_assert_nonnull (gui_find ("empty-state"));
}

static void
run_in_window (gconstpointer data)
{
  window = gb_editor_window_new (application);
  gui_present (window);
  (*(const GTestFunc *) data) ();
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
add (const char *name, GTestFunc test)
{
  g_autofree char *path = g_strconcat ("/gui/panels/", name, NULL);

  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_in_window, g_free);
}

int
main (int argc, char **argv)
{
  application = gui_start (&argc, &argv);
  add ("sets-one-value-of-many", test_sets_one_value_of_many);
  add ("resets-each-to-its-own-default", test_resets_each_to_its_own_default);
  add ("drag-of-a-value-is-one-step", test_drag_of_a_value_is_one_step);
  add ("arrows-step-a-value", test_arrows_step_a_value);
  add ("half-typed-value-is-not-written-elsewhere", test_half_typed_value_is_not_written_elsewhere);
  add ("path-is-summarized", test_path_is_summarized);
  add ("check-shows-what-it-uses", test_check_shows_what_it_uses);
  add ("steps-are-dragged", test_steps_are_dragged);
  add ("moment-is-kept-from-play", test_moment_is_kept_from_play);
  add ("palette-is-searched", test_palette_is_searched);
  add ("outline-works-by-keys", test_outline_works_by_keys);
  add ("outline-follows-and-toggles", test_outline_follows_and_toggles);
  add ("outline-is-patched-as-if-listed-anew", test_outline_is_patched_as_if_listed_anew);
  add ("wires-are-searched", test_wires_are_searched);
  add ("problem-leads-to-its-gizmo", test_problem_leads_to_its_gizmo);
  g_test_add_func ("/gui/panels/moment-keeps-held-lost-and-spawned-balls",
                   test_moment_keeps_held_lost_and_spawned_balls);
  return g_test_run ();
}
