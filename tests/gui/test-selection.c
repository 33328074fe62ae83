#include "edit/stamps.h"
#include "editor-fixture.h"

#define BOARD                                                                                      \
  "<board version='1'><gizmos><leftFlipper name='LeftFlipper' x='4' "                              \
  "y='10'/></gizmos><connections>"                                                                 \
  "<keyConnect key='leftflipper' keyDirection='down' "                                             \
  "targetGizmo='LeftFlipper'/></connections></board>"

static GbCounts
count (Fixture *fixture)
{
  return gb_board_get_counts (get_board (fixture));
}

static void
test_cut_and_paste_at_the_pointer (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD);
  gui_point_at (gui_find ("GbCanvas"), 15, 4);
  gui_send ("key ctrl+a ctrl+x");
  g_assert_cmpuint (count (fixture).gizmos, ==, 0);
  gui_send ("key ctrl+v ctrl+v");
  GUI_WAIT_UNTIL (count (fixture).gizmos == 2);
  g_assert_true (gb_vec_equal (get_gizmo (fixture, "LeftFlipper")->position, gb_vec (14, 3)));
  g_assert_true (gb_vec_equal (get_gizmo (fixture, "LeftFlipper1")->position, gb_vec (16, 3)));
  g_assert_cmpuint (count (fixture).keys, ==, 2);
}

static void
keep_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_clipboard_is_xml (Fixture *fixture, gconstpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (fixture->window));
  g_autofree char *xml = NULL;

  open_text (fixture, BOARD);
  gui_send ("key ctrl+a ctrl+x");
  gdk_clipboard_read_text_async (clipboard, NULL, keep_text, &xml);
  GUI_WAIT_UNTIL (xml != NULL);
  g_assert_nonnull (strstr (xml, "<leftFlipper name=\"LeftFlipper\" x=\"4\" y=\"10\"/>"));

  gdk_clipboard_set_text (clipboard, "no board");
  gui_send ("key ctrl+v");
  gdk_clipboard_set_text (clipboard, xml);
  gui_send ("key ctrl+shift+v");
  GUI_WAIT_UNTIL (count (fixture).keys == 1);
  g_assert_true (gb_vec_equal (get_gizmo (fixture, "LeftFlipper")->position, gb_vec (4, 10)));
}

static void
test_mirror_lock_and_save_a_stamp (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, BOARD);
  gui_send ("key ctrl+a shift+m ctrl+l ctrl+a Delete ctrl+shift+l");
  g_assert_null (get_gizmo (fixture, "LeftFlipper"));
  g_assert_cmpfloat (get_gizmo (fixture, "RightFlipper")->position.x, ==, 14);

  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "win.save-stamp", NULL);
  gui_answer_dialog ("key b a t Return");
  GUI_WAIT_UNTIL (gb_stamps_find (gb_stamps_get_default (), "bat.gb") != NULL);
  g_assert_true (gb_stamps_delete (gb_stamps_get_default (), "bat.gb", NULL));
}

static void
open_large_board (Fixture *fixture)
{
  g_autoptr (GString) text = g_string_new ("<board version='1' width='500' height='500'><gizmos>");

  for (int i = 0; i < 12000; i++)
    g_string_append_printf (text, "<squareBumper name='S%d' x='%d' y='%d'/>", i, i % 200 * 2,
                            i / 200);
  open_text (fixture, g_string_append (text, "</gizmos></board>")->str);
}

static void
test_commands_wait_for_a_large_edit (Fixture *fixture, gconstpointer data)
{
  static const char *const commands[] = { "select-all", "duplicate", "delete", "undo" };

  open_large_board (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_group_activate_action (G_ACTION_GROUP (fixture->window), commands[i], NULL);
  g_assert_cmpuint (count (fixture).gizmos, ==, 12000);
  wait_for_disk (fixture);
  g_assert_cmpuint (count (fixture).gizmos, ==, 24000);
  g_assert_true (gb_document_can_redo (get_document (fixture)));

  gui_send ("key ctrl+a ctrl+x ctrl+shift+v");
  GUI_WAIT_UNTIL (!gb_document_can_redo (get_document (fixture))
                  && count (fixture).gizmos == 24000);
}

static void
pick (Fixture *fixture, const char *name)
{
  gb_document_select_only (get_document (fixture), get_gizmo (fixture, name)->record.id);
}

static void
test_selecting_keeps_its_place_among_commands (Fixture *fixture, gconstpointer data)
{
  open_large_board (fixture);
  pick (fixture, "S0");
  run_command (fixture, "raise");
  run_command (fixture, "delete");
  pick (fixture, "S1");
  wait_for_disk (fixture);
  g_assert_null (get_gizmo (fixture, "S0"));
  g_assert_true (gb_document_get_selected_gizmo (get_document (fixture))
                 == get_gizmo (fixture, "S1"));

  run_command (fixture, "duplicate");
  pick (fixture, "S2");
  run_command (fixture, "delete");
  pick (fixture, "S3");
  pick (fixture, "S2");
  wait_for_disk (fixture);
  g_assert_null (get_gizmo (fixture, "S2"));
  g_assert_cmpuint (count (fixture).gizmos, ==, 11999);
  g_assert_false (gb_workbench_has_selection (get_bench (fixture)));
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);

  add_test ("/gui/selection/cut-and-paste-at-the-pointer", test_cut_and_paste_at_the_pointer);
  add_test ("/gui/selection/clipboard-is-xml", test_clipboard_is_xml);
  add_test ("/gui/selection/mirror-lock-and-save-a-stamp", test_mirror_lock_and_save_a_stamp);
  add_test ("/gui/selection/commands-wait-for-a-large-edit", test_commands_wait_for_a_large_edit);
  add_test ("/gui/selection/selecting-keeps-its-place-among-commands",
            test_selecting_keeps_its_place_among_commands);
  return g_test_run ();
}
