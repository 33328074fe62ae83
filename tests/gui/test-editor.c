#include "areas.h"
#include "editor-fixture.h"
#include "formats/save.h"
#include "model/step.h"

static void
open_flipper_board (Fixture *fixture)
{
  open_text (fixture, "<board version='1'><gizmos><leftFlipper name='F' x='5' y='5'/></gizmos>"
                      "<connections><keyConnect key='f5' keyDirection='down' targetGizmo='F'/>"
                      "</connections></board>");
  gui_present (fixture->window);
}

static void
use_pointer (double x, double y, const char *action)
{
  gui_point_at (gui_find ("GbCanvas"), x, y);
  gui_send ("%s 1", action);
}

static void
build_a_board (Fixture *fixture)
{
  gui_click ("absorber");
  use_pointer (0.5, 19.5, "mousedown");
  use_pointer (19.5, 19.5, "mouseup");
  gui_click ("triangleBumper");
  gui_send ("key r");
  use_pointer (15.5, 3.5, "click");
  gui_click ("leftFlipper");
  use_pointer (6, 15, "click");
  gui_click ("ball");
  use_pointer (10, 2, "click");
  gui_type_into ("xVelocity", "1.5");

  gui_click ("wire");
  use_pointer (15.7, 3.3, "mousedown");
  use_pointer (10, 19.5, "mouseup");
  gui_send ("key Escape");
  use_pointer (5.25, 15, "click");
  gui_send ("key k");
  gui_answer_dialog ("key q");

  g_assert_cmpfloat (gb_gizmo_get_bounds (get_gizmo (fixture, "Absorber1")).max.x, ==, 20);
  g_assert_cmpfloat (get_gizmo (fixture, "TriangleBumper1")->orientation, ==, 90);
  g_assert_cmpfloat (((const GbTranslatable *) get_gizmo (fixture, "Ball1"))->velocity.x, ==, 1.5);
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).connections, ==, 1);
}

static void
play_the_board (void)
{
  gui_click ("switch-mode");
  gui_send ("keydown q");
  GUI_WAIT_UNTIL (gtk_switch_get_active (gui_find ("raised")));
  gui_send ("keyup q");
  GUI_WAIT_UNTIL (!gtk_switch_get_active (gui_find ("raised")));
  GUI_WAIT_UNTIL (gb_world_get_ball (gb_game_get_world (gui_get_game ()), 0).status
                  == GB_BALL_HELD);
  gui_send ("key F5");
}

static void
assert_board_is (Fixture *fixture, GBytes *expected)
{
  g_autoptr (GBytes) actual = gb_save_to_bytes (get_board (fixture), GB_FORMAT_GB, NULL, NULL);

  g_assert_true (g_bytes_equal (actual, expected));
}

static void
test_build_play_save_reopen (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) built = NULL;

  build_a_board (fixture);
  built = gb_save_to_bytes (get_board (fixture), GB_FORMAT_GB, NULL, NULL);
  play_the_board ();
  assert_board_is (fixture, built);

  gui_send ("key ctrl+s");
  gui_choose_file (fixture->path);
  wait_for_disk (fixture);
  g_assert_cmpstr (get_title (fixture), ==, "board.gb");
  gui_send ("key ctrl+n");
  gui_answer_dialog ("key Return");
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).balls, ==, 0);
  gui_send ("key ctrl+o");
  gui_choose_file (fixture->path);
  wait_for_disk (fixture);
  assert_board_is (fixture, built);
}

static void
test_table_follows_drag_and_undo (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  use_pointer (5.25, 6, "mousedown");
  gui_point_at (gui_find ("GbCanvas"), 9.25, 6);
  g_assert_cmpstr (get_shown ("x"), ==, "9");
  gui_send ("mouseup 1 key Left");
  g_assert_cmpstr (get_shown ("x"), ==, "8");

  gui_type_into ("x", "3");
  gui_send ("key Return key ctrl+z");
  g_assert_cmpstr (get_shown ("x"), ==, "8");
  gui_send ("key ctrl+z ctrl+z");
  g_assert_cmpstr (get_shown ("x"), ==, "5");
  g_assert_cmpstr (get_title (fixture), ==, "board.gb");
}

static void
test_bad_value_is_refused_in_place (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  gui_type_into ("width", "6");
  gui_send ("key Return");
  g_assert_cmpstr (gtk_label_get_text (gui_find ("reason")), ==, "“F” would be off the board");
  g_assert_false (gb_document_is_modified (get_document (fixture)));

  gui_send ("key Escape");
  g_assert_cmpstr (get_shown ("width"), ==, "20");
  g_assert_null (gui_find ("reason"));
}

static void
test_half_typed_value_stays_with_its_board (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbLoaded) saved = NULL;

  open_flipper_board (fixture);
  gui_type_into ("name", "<b>R&D");
  gui_send ("key ctrl+s");
  wait_for_disk (fixture);
  saved = gb_load_file (fixture->path, NULL);
  g_assert_cmpstr (gb_board_get_settings (saved->board)->name, ==, "<b>R&D");

  gui_type_into ("gravity", "3");
  open_flipper_board (fixture);
  g_assert_cmpstr (get_shown ("gravity"), ==, "25");
  g_assert_false (gb_document_can_undo (get_document (fixture)));
}

static void
test_board_keys_beat_shortcuts (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  use_pointer (5.25, 6, "click");
  gui_send ("key F5");
  gui_send ("key F5 space Return Delete");
  g_assert_nonnull (gui_find ("GbPlayView"));
  GUI_WAIT_UNTIL (gtk_switch_get_active (gui_find ("raised")));

  gui_send ("key Escape");
  g_assert_false (gtk_switch_get_active (gui_find ("raised")));
}

static void
test_drag_survives_any_command (Fixture *fixture, gconstpointer data)
{
  const char *const interruptions[] = { "Escape", "ctrl+z", "F5", "Delete ctrl+z" };

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++) {
    open_flipper_board (fixture);
    use_pointer (5.25, 6, "mousedown");
    gui_point_at (gui_find ("GbCanvas"), 9.25, 6);
    gui_send ("key %s", interruptions[i]);
    gui_send ("mousemove_relative 60 60 mouseup 1");
    g_assert_false (gb_document_is_in_gesture (get_document (fixture)));
    g_assert_false (gb_document_is_modified (get_document (fixture)));
  }
}

static void
test_zooms_about_the_pointer (Fixture *fixture, gconstpointer data)
{
  GbBoardView *canvas;
  GbView fitted, zoomed;

  open_flipper_board (fixture);
  canvas = gui_find ("GbCanvas");
  fitted = gb_board_view_get_view (canvas);
  gui_point_at (canvas, 7, 12);
  gui_send ("keydown ctrl click --repeat 4 4 keyup ctrl");
  zoomed = gb_board_view_get_view (canvas);
  g_assert_cmpfloat (zoomed.scale, >, 2 * fitted.scale);
  g_assert_cmpfloat (gb_vec_distance (gb_view_to_pixels (&zoomed, gb_vec (7, 12)),
                                      gb_view_to_pixels (&fitted, gb_vec (7, 12))),
                     <, 5);
  gui_send ("key F5 Escape ctrl+0");
  g_assert_cmpfloat (gb_board_view_get_view (canvas).scale, ==, fitted.scale);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (fixture->window)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (fixture->window)), <=, 600);
}

static void
test_list_with_a_glide_plays (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  gui_click ("squareBumper");
  use_pointer (10.5, 10.5, "click");
  gui_click ("add-list");
  gui_click ("add-step");
  gui_click ("glide");
  g_assert_nonnull (gui_find ("fault"));
  choose ("property", "x");
  g_assert_null (gui_find ("fault"));
  gui_send ("key Tab type 14");
  gui_send ("key Return");
  g_assert_cmpstr (((const GbActionList *) get_gizmo (fixture, "ActionList1"))->steps->at[0]->text,
                   ==, "14");
  gui_click ("select");

  use_pointer (10.5, 9.5, "click");
  gui_send ("key k");
  gui_answer_dialog ("key g");
  use_pointer (10.5, 10.5, "click");
  gui_send ("key F5 g");
  GUI_WAIT_UNTIL (g_str_equal (gtk_inscription_get_text (gui_find ("x")), "14"));
}

static void
test_group_moves_as_one (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  gui_send ("key ctrl+a ctrl+g Right");
  g_assert_cmpstr (get_gizmo (fixture, "F")->group, ==, "Group1");
  g_assert_cmpfloat (get_gizmo (fixture, "F")->position.x, ==, 6);
  gui_send ("key ctrl+shift+g");
  g_assert_null (get_gizmo (fixture, "Group1"));
  g_assert_cmpstr (get_shown ("name"), ==, "F");
}

static void
test_wire_keeps_its_delay (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  use_pointer (5.25, 6, "click");
  gui_click ("wire-values");
  gui_type_into ("delay", "0.5");
  gui_click ("wire-values");
  gtk_drop_down_set_selected (gui_find ("GtkDropDown"), GB_KEY_UP);
  g_assert_cmpstr (gtk_label_get_text (gui_find ("wire-note")), ==, "after 0.5 s");
}

static void
test_pointer_button_is_a_key (Fixture *fixture, gconstpointer data)
{
  GbId wire;

  open_flipper_board (fixture);
  wire = gb_board_get_free_id (get_board (fixture));
  gui_send ("key ctrl+a k");
  gui_enter_dialog ();
  gui_point_to ("pad");
  gui_answer_dialog ("click 3");
  g_assert_cmpuint (gb_record_as_wire (gb_board_get (get_board (fixture), wire))->source.key, ==,
                    GB_KEY_MOUSE_RIGHT);
}

static void
test_resource_is_renamed_and_removed (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, "<board version='1' backdrop='sky'><resources><image name='sky' "
                      "data='AAAA'/></resources></board>");
  gui_present (fixture->window);
  gui_click ("resources");
  gui_enter_dialog ();
  gui_type_into ("name", "new");
  gui_send ("key Return");
  g_assert_cmpstr (gb_board_get_settings (get_board (fixture))->backdrop, ==, "new");
  gui_click ("resources.remove");
  gui_answer_dialog ("key Escape");
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).resources, ==, 0);
}

static void
test_typing_keeps_its_keys (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  use_pointer (5.25, 6, "click");
  gui_click ("name");
  gui_send ("key ctrl+a Delete Delete BackSpace ctrl+a ctrl+x r w k Return");
  g_assert_cmpfloat (get_gizmo (fixture, "rwk")->orientation, ==, 0);
}

static void
test_search_runs_a_command (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  gui_send ("key ctrl+k");
  gui_send ("type 'sel all'");
  gui_send ("key Return");
  g_assert_cmpuint (gb_id_set_count (gb_document_get_selection (get_document (fixture))), ==, 1);

  /* What is not available is listed, and does not run. */
  gui_send ("key ctrl+k");
  gui_send ("type redo");
  gui_send ("key Return");
  g_assert_nonnull (gui_find ("GbCommandSearch"));
  gui_send ("key Escape");
  gui_send ("key Right");
  g_assert_cmpfloat (get_gizmo (fixture, "F")->position.x, ==, 6);

  gui_send ("key ctrl+k");
  gui_send ("type square");
  gui_send ("key Return");
  use_pointer (12.5, 12.5, "click");
  g_assert_nonnull (get_gizmo (fixture, "SquareBumper1"));
}

static gboolean
has_focus_in (Fixture *fixture, const char *name)
{
  return gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (fixture->window)),
                                 gui_find (name));
}

static void
test_keyboard_reaches_every_pane (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  g_assert_true (has_focus_in (fixture, "GbCanvas"));
  gui_send ("key F6");
  g_assert_true (has_focus_in (fixture, "GbPropertyTable"));
  gui_send ("key F6");
  g_assert_true (has_focus_in (fixture, "GbSidePane"));
  gui_send ("key F6 F9 shift+F6");
  g_assert_null (gui_find ("GbSidePane"));
  g_assert_true (has_focus_in (fixture, "GbPropertyTable"));
  gui_send ("key alt+1");
  g_assert_true (has_focus_in (fixture, "GbSidePane"));
}

static void
claim (GHashTable *claims, char *claimed, const GbEditorCommand *command)
{
  const GbEditorCommand *rival = g_hash_table_lookup (claims, claimed);

  if (rival != NULL)
    g_test_fail_printf ("%s and %s both have %s", rival->name, command->name, claimed);
  g_hash_table_insert (claims, claimed, (gpointer) command);
}

static void
claim_shortcuts (GHashTable *claims, const GbEditorCommand *command)
{
  g_auto (GStrv) accelerators = g_strsplit (command->shortcut, "|", -1);

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
    g_autofree char *keys = NULL;
    GdkModifierType modifiers;
    guint keyval;

    g_assert_true (gtk_accelerator_parse (*accelerator, &keyval, &modifiers));
    keys = gtk_accelerator_name (keyval, modifiers);
    if (command->modes != GB_IN_PLAY)
      claim (claims, g_strconcat (keys, " in Build", NULL), command);
    if (command->modes != GB_IN_BUILD)
      claim (claims, g_strconcat (keys, " in Play", NULL), command);
  }
}

static void
test_commands_do_not_clash (void)
{
  g_autoptr (GHashTable) claims = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++) {
    claim (claims, g_strdup ((*each)->name), *each);
    if ((*each)->shortcut != NULL)
      claim_shortcuts (claims, *each);
  }
}

static void
test_help_opens_and_closes (Fixture *fixture, gconstpointer data)
{
  gui_send ("key F1");
  g_assert_cmpstr (gtk_window_get_title (gui_enter_dialog ()), ==, "Shortcuts and Gestures");
  gui_answer_dialog ("key Escape");
  run_command (fixture, "about");
  g_assert_true (ADW_IS_ABOUT_WINDOW (gui_enter_dialog ()));
  gui_answer_dialog ("key Escape");
}

static void
test_every_page_fits_a_small_screen (Fixture *fixture, gconstpointer data)
{
  open_flipper_board (fixture);
  for (const GbSidePage *const *page = gb_areas_get_pages (); *page != NULL; page++) {
    GtkRequisition least;

    if (!gb_workbench_is_in (get_bench (fixture), (*page)->modes))
      gui_send ("key F5");
    gb_workbench_show_page (get_bench (fixture), (*page)->name);
    gui_settle ();
    gtk_widget_get_preferred_size (GTK_WIDGET (fixture->window), &least, NULL);
    g_assert_cmpint (least.width, <=, 1024);
    g_assert_cmpint (least.height, <=, 600);
  }
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/editor/build-play-save-reopen", test_build_play_save_reopen);
  add_test ("/gui/editor/table-follows-drag-and-undo", test_table_follows_drag_and_undo);
  add_test ("/gui/editor/bad-value-is-refused-in-place", test_bad_value_is_refused_in_place);
  add_test ("/gui/editor/half-typed-value-stays-with-its-board",
            test_half_typed_value_stays_with_its_board);
  add_test ("/gui/editor/board-keys-beat-shortcuts", test_board_keys_beat_shortcuts);
  add_test ("/gui/editor/drag-survives-any-command", test_drag_survives_any_command);
  add_test ("/gui/editor/zooms-about-the-pointer", test_zooms_about_the_pointer);
  add_test ("/gui/editor/list-with-a-glide-plays", test_list_with_a_glide_plays);
  add_test ("/gui/editor/group-moves-as-one", test_group_moves_as_one);
  add_test ("/gui/editor/wire-keeps-its-delay", test_wire_keeps_its_delay);
  add_test ("/gui/editor/pointer-button-is-a-key", test_pointer_button_is_a_key);
  add_test ("/gui/editor/resource-is-renamed-and-removed", test_resource_is_renamed_and_removed);
  add_test ("/gui/editor/typing-keeps-its-keys", test_typing_keeps_its_keys);
  add_test ("/gui/editor/search-runs-a-command", test_search_runs_a_command);
  add_test ("/gui/editor/keyboard-reaches-every-pane", test_keyboard_reaches_every_pane);
  add_test ("/gui/editor/help-opens-and-closes", test_help_opens_and_closes);
  add_test ("/gui/editor/every-page-fits-a-small-screen", test_every_page_fits_a_small_screen);
  g_test_add_func ("/gui/editor/commands-do-not-clash", test_commands_do_not_clash);
  return g_test_run ();
}
