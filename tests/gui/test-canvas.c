#include "area.h"
#include "desktop/settings.h"
#include "editor-fixture.h"
#include "model/value.h"
#include "render/theme.h"

#define BOARD(size, gizmos)                                                                        \
  "<board version='1' width='" size "' height='" size "'><gizmos>" gizmos "</gizmos></board>"
#define SQUARE "<squareBumper name='S' x='4' y='4'/>"

static GbBoardView *
get_canvas (void)
{
  return gui_find ("GbCanvas");
}

static void
point_at (double x, double y)
{
  gui_point_at (get_canvas (), x, y);
}

static void
drag (double from_x, double from_y, double to_x, double to_y)
{
  point_at (from_x, from_y);
  gui_send ("mousedown 1");
  point_at (to_x, to_y);
  gui_send ("mouseup 1");
}

static const GbRecord *
get_selected (Fixture *fixture)
{
  return gb_board_get (get_board (fixture),
                       gb_id_set_get_single (gb_document_get_selection (get_document (fixture))));
}

static GbBox
get_visible (void)
{
  GbView view = gb_board_view_get_view (get_canvas ());

  return gb_view_get_visible (&view);
}

static void
test_part_is_dragged_onto_an_empty_board (Fixture *fixture, gconstpointer data)
{
  GbToolbox *toolbox;

  open_text (fixture, BOARD ("20", ""));
  toolbox = gb_workbench_find (GTK_WIDGET (fixture->window))->toolbox;
  g_assert_nonnull (gui_find ("welcome"));
  gui_point_to ("squareBumper");
  gui_send ("mousedown 1 sleep 0.2 mousemove_relative 30 0");
  for (int i = 0; gb_toolbox_get_tool (toolbox)->feedback.ghosts->len == 0; i++) {
    g_assert_cmpint (i, <, 200);
    point_at (10.4 + 0.2 * (i % 2), 10.5);
  }
  gui_send ("mouseup 1");
  GUI_WAIT_UNTIL (get_selected (fixture) != NULL);
  g_assert_true (
    gb_vec_equal (gb_record_as_gizmo (get_selected (fixture))->position, gb_vec (10, 10)));
  g_assert_true (gb_toolbox_get_tool (toolbox)->class == &gb_select_tool);
  g_assert_null (gui_find ("welcome"));
}

static void
drop_wire_on_game (Fixture *fixture)
{
  open_text (fixture, BOARD ("20", SQUARE "<game name='G' x='9' y='9'/>"));
  gui_send ("key w");
  drag (4.5, 4.5, 9.5, 9.5);
  GUI_WAIT_UNTIL (gui_find ("wire-popover") != NULL);
}

static void
test_dropped_wire_offers_its_choices (Fixture *fixture, gconstpointer data)
{
  drop_wire_on_game (fixture);
  gui_send ("key Escape");
  g_assert_null (gui_find ("wire-popover"));

  gui_send ("key Return");
  GUI_WAIT_UNTIL (gui_find ("wire-popover") != NULL);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (fixture->window)),
                                         gui_find ("wire-popover")));
  gui_send ("key Escape");
  g_assert_null (gui_find ("wire-popover"));
  gui_send ("key ctrl+z");
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).connections, ==, 0);
  g_assert_true (gtk_widget_is_focus (gb_board_view_get_area (get_canvas ())));
}

static void
test_number_is_typed_into_a_dropped_wire (Fixture *fixture, gconstpointer data)
{
  drop_wire_on_game (fixture);
  gui_send ("key 2 0 x Return");
  g_assert_nonnull (gui_find ("reason"));
  gui_send ("key BackSpace 0 Return");
  g_assert_null (gui_find ("wire-popover"));
  g_assert_cmpfloat (gb_record_as_wire (get_selected (fixture))->value, ==, 200);
  g_assert_cmpfloat (
    gb_toolbox_get_step (gb_workbench_find (GTK_WIDGET (fixture->window))->toolbox), ==, 1);
}

static void
test_shortcuts_work_from_the_wire_popover (Fixture *fixture, gconstpointer data)
{
  drop_wire_on_game (fixture);
  gui_send ("key 7 ctrl+s");
  wait_for_disk (fixture);
  g_assert_cmpfloat (gb_record_as_wire (get_selected (fixture))->value, ==, 7);
  g_assert_false (gb_document_is_modified (get_document (fixture)));

  gui_send ("key Return ctrl+z");
  g_assert_cmpfloat (gb_record_as_wire (get_selected (fixture))->value, ==, 1);
  gui_send ("key F5");
  GUI_WAIT_UNTIL (gui_find ("GbPlayView") != NULL);
}

static void
test_table_turns_what_was_just_placed (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", SQUARE));
  gui_click ("leftFlipper");
  drag (10, 10, 10, 10);
  gui_click ("rotate");
  g_assert_cmpfloat (gb_record_as_gizmo (get_selected (fixture))->orientation, ==, 90);
}

static void
test_keys_alone_build_and_wire (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", SQUARE "<circleBumper name='C' x='12' y='4'/>"));
  gui_send ("key n 2 Down shift+Right 1 h Right Escape");
  g_assert_true (
    gb_vec_equal (gb_gizmo_get_bounds (get_gizmo (fixture, "S")).max, gb_vec (7, 5.5)));
  gui_send ("key w Return Right Return");
  g_assert_cmpuint (gb_record_as_wire (get_selected (fixture))->target, ==,
                    get_gizmo (fixture, "C")->record.id);
  gui_send ("key Escape Escape ctrl+Left");
  g_assert_true (get_selected (fixture) == &get_gizmo (fixture, "S")->record);
}

static void
test_backspace_and_undo_stay_within_a_path (Fixture *fixture, gconstpointer data)
{
  g_autofree char *points = NULL;

  open_text (fixture, BOARD ("20", SQUARE));
  gui_send ("key n Right");
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "win.tool", "s", "wall");
  gui_send ("key Down Return Right Return ctrl+z");
  g_assert_cmpfloat (get_gizmo (fixture, "S")->position.x, ==, 5);
  gui_send ("key Return Down Return Down Return BackSpace Right Return Return");
  points = gb_value_to_string (get_selected (fixture),
                               gb_schema_find (get_selected (fixture)->schema, "points"));
  g_assert_cmpstr (points, ==, "0 0, 0 1, 1 2");
  g_assert_nonnull (get_gizmo (fixture, "S"));
}

static void
test_view_pans_and_follows_a_drag (Fixture *fixture, gconstpointer data)
{
  double left;

  open_text (fixture, BOARD ("200", "<squareBumper name='S' x='100' y='100'/>"));
  gb_board_view_show_box (get_canvas (), gb_gizmo_get_bounds (get_gizmo (fixture, "S")));
  GUI_WAIT_UNTIL (gb_box_size (get_visible ()).x < 60);
  gb_board_view_look_at (get_canvas (), gb_vec (100, 100), 20);
  left = get_visible ().min.x;

  gui_send ("keydown space");
  point_at (100.5, 100.5);
  gui_send ("mousedown 1 mousemove_relative 60 0 mouseup 1 keyup space");
  g_assert_cmpfloat_with_epsilon (get_visible ().min.x, left - 3, 0.06);
  g_assert_false (gb_document_is_modified (get_document (fixture)));

  point_at (100.5, 100.5);
  gui_send ("mousedown 1");
  point_at (get_visible ().min.x - 2, 100.5);
  GUI_WAIT_UNTIL (get_gizmo (fixture, "S")->position.x < left - 12);
  gui_send ("key Escape mouseup 1");
  g_assert_cmpfloat (get_gizmo (fixture, "S")->position.x, ==, 100);
}

static void
test_context_menu_acts_on_what_is_clicked (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", SQUARE));
  point_at (4.5, 4.5);
  gui_send ("click 3");
  GUI_WAIT_UNTIL (gui_find ("GtkPopoverMenu") != NULL);
  g_assert_true (get_selected (fixture) == &get_gizmo (fixture, "S")->record);
  gtk_widget_activate_action (gui_find ("GtkPopoverMenu"), "win.delete", NULL);
  g_assert_null (get_gizmo (fixture, "S"));

  /* GTK 4.8 would look for a tooltip in a menu that was destroyed while it was open. */
  gui_send ("key Escape");
  GUI_WAIT_UNTIL (gui_find ("GtkPopoverMenu") == NULL);
  point_at (2, 2);
}

static void
test_flipper_is_offered_its_control (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", "<leftFlipper name='L' x='4' y='4'/>"));
  gui_send ("key n shift+h shift+h Return");
  gui_enter_dialog ();
  gui_click ("usual-control");
  GUI_WAIT_UNTIL (gb_board_get_counts (get_board (fixture)).keys == 2);
  GB_BOARD_FOR_EACH (record, get_board (fixture))
    if (gb_record_as_wire (record) != NULL)
      g_assert_cmpuint (gb_record_as_wire (record)->source.key, ==, GB_KEY_LEFT_FLIPPER);
}

static void
assert_bound_to (Fixture *fixture, const char *expected)
{
  GUI_WAIT_UNTIL (gb_board_get_counts (get_board (fixture)).keys == 1);
  GB_BOARD_FOR_EACH (record, get_board (fixture))
    if (gb_record_as_wire (record) != NULL) {
      g_autofree char *key = gb_key_to_string (gb_record_as_wire (record)->source.key);

      g_assert_cmpstr (key, ==, expected);
    }
}

static void
test_tab_is_bound_by_its_button (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", SQUARE));
  gui_send ("key n k");
  gui_enter_dialog ();
  gui_click ("tab-key");
  assert_bound_to (fixture, "tab");
}

static void
test_letter_is_bound_after_a_tab (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD ("20", SQUARE));
  gui_send ("key n k");
  gui_answer_dialog ("key Tab Right q");
  assert_bound_to (fixture, "q");
}

static GBytes *
photograph (GbBoardView *board_view)
{
  GbView view = gb_board_view_get_view (board_view);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  cairo_t *cr = cairo_create (surface);

  g_signal_emit_by_name (board_view, "paint", cr, &view, gb_theme_load ("light", NULL));
  cairo_destroy (cr);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                     (gsize) cairo_image_surface_get_stride (surface) * view.height,
                                     (GDestroyNotify) cairo_surface_destroy, surface);
}

static gboolean
shows_a_flash (void)
{
  g_autoptr (GBytes) with = NULL, without = NULL;

  g_settings_set_boolean (gb_app_settings_get (), "flash-wires", FALSE);
  without = photograph (gui_find ("GbPlayView"));
  g_settings_set_boolean (gb_app_settings_get (), "flash-wires", TRUE);
  with = photograph (gui_find ("GbPlayView"));
  return !g_bytes_equal (with, without);
}

static void
test_wire_flashes_as_it_fires (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, "<board version='1'><ball name='B' x='4.5' y='2.5'/><gizmos>" SQUARE
                      "<game name='G' x='9' y='9'/></gizmos><connections>"
                      "<connect sourceGizmo='S' targetGizmo='G'/></connections></board>");
  gui_send ("key F5");
  GUI_WAIT_UNTIL (gui_find ("GbPlayView") != NULL);
  gui_settle ();
  gb_game_restart (gui_get_game ());
  gb_game_step (gui_get_game ());
  g_assert_false (shows_a_flash ());
  while (gb_world_get_score (gb_game_get_world (gui_get_game ())) == 0)
    gb_game_step (gui_get_game ());
  g_assert_true (shows_a_flash ());
}

static void
test_long_hint_leaves_the_board_still (Fixture *fixture, gconstpointer data)
{
  GtkLabel *status;
  int height;

  open_text (fixture, BOARD ("20", SQUARE));
  status = gui_find ("status");
  gtk_label_set_text (status, "Short");
  gui_settle ();
  height = gtk_widget_get_height (gb_board_view_get_area (get_canvas ()));
  gtk_label_set_text (
    status,
    "A hint that goes on for longer than any window of the usual size has room for on one line");
  gui_settle ();
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (status)), ==, 2);
  g_assert_cmpint (gtk_widget_get_height (gb_board_view_get_area (get_canvas ())), ==, height);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/canvas/part-is-dragged-onto-an-empty-board",
            test_part_is_dragged_onto_an_empty_board);
  add_test ("/gui/canvas/dropped-wire-offers-its-choices", test_dropped_wire_offers_its_choices);
  add_test ("/gui/canvas/number-is-typed-into-a-dropped-wire",
            test_number_is_typed_into_a_dropped_wire);
  add_test ("/gui/canvas/tab-is-bound-by-its-button", test_tab_is_bound_by_its_button);
  add_test ("/gui/canvas/letter-is-bound-after-a-tab", test_letter_is_bound_after_a_tab);
  add_test ("/gui/canvas/shortcuts-work-from-the-wire-popover",
            test_shortcuts_work_from_the_wire_popover);
  add_test ("/gui/canvas/table-turns-what-was-just-placed", test_table_turns_what_was_just_placed);
  add_test ("/gui/canvas/keys-alone-build-and-wire", test_keys_alone_build_and_wire);
  add_test ("/gui/canvas/backspace-and-undo-stay-within-a-path",
            test_backspace_and_undo_stay_within_a_path);
  add_test ("/gui/canvas/view-pans-and-follows-a-drag", test_view_pans_and_follows_a_drag);
  add_test ("/gui/canvas/context-menu-acts-on-what-is-clicked",
            test_context_menu_acts_on_what_is_clicked);
  add_test ("/gui/canvas/flipper-is-offered-its-control", test_flipper_is_offered_its_control);
  add_test ("/gui/canvas/wire-flashes-as-it-fires", test_wire_flashes_as_it_fires);
  add_test ("/gui/canvas/long-hint-leaves-the-board-still", test_long_hint_leaves_the_board_still);
  return g_test_run ();
}
