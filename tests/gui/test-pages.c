#include "edit/commands.h"
#include "edit/groups.h"
#include "edit/stamps.h"
#include "kinds/kinds.h"
#include "panels-fixture.h"
#include "panels/list-page.h"

static GbListPage *
show_list (Fixture *fixture, const char *name)
{
  GtkWidget *page = gb_workbench_show_page (get_bench (fixture), name);

  gui_settle ();
  return GB_LIST_PAGE (page);
}

static void
test_palette_is_searched (Fixture *fixture, gconstpointer data)
{
  g_autofree char *tool = NULL;

  gui_send ("key slash type 'right flip'");
  g_assert_null (gui_find ("ball"));
  gui_send ("key Return");
  g_object_get (get_bench (fixture)->toolbox, "tool", &tool, NULL);
  g_assert_cmpstr (tool, ==, "rightFlipper");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (fixture->window)),
                                         GTK_WIDGET (get_bench (fixture)->canvas)));
  gui_send ("key slash type spawner");
  g_assert_nonnull (gui_find ("spawner"));
  g_assert_null (gui_find ("spawner-1"));
  gui_send ("key Return slash type zzz");
  g_assert_nonnull (gui_find ("unmatched"));
  gtk_editable_set_text (gui_find ("page-search"), "flip\u3000right");
  GUI_WAIT_UNTIL (gui_find ("rightFlipper") != NULL);
}

static void
test_outline_works_by_keys (Fixture *fixture, gconstpointer data)
{
  GbListPage *outline;

  open_mixed_board (fixture);
  gui_send ("key ctrl+f");
  outline = gui_find ("GbOutlinePage");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 5);
  gui_send ("key Down Right");
  gui_send ("key Down");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "C"));

  gui_send ("key F2");
  gui_send ("type A");
  gui_send ("key Return");
  g_assert_cmpstr (gtk_label_get_text (gui_find ("reason")), ==, "Another gizmo is called “A”");
  gui_send ("type '<b>'");
  gui_send ("key Return");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "A<b>"));

  gui_send ("key Left");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "G"));
  gui_send ("key Left");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 5);
  gui_send ("key Down shift+Down");
  g_assert_cmpuint (gb_id_set_count (gb_document_get_selection (get_document (fixture))), ==, 2);

  gui_send ("key ctrl+f type zzz");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 0);
  gui_send ("key ctrl+f type square");
  g_assert_cmpuint (gb_list_page_count_rows (outline), ==, 2);
}

static void
test_outline_follows_and_toggles (Fixture *fixture, gconstpointer data)
{
  GbListPage *outline;

  open_mixed_board (fixture);
  outline = show_list (fixture, "outline");
  g_assert_null (gb_list_page_find_row (outline, get_id (fixture, "C")));
  select_gizmos (fixture, "C");
  g_assert_true (gtk_widget_get_state_flags (gtk_widget_get_parent (
                   GTK_WIDGET (gb_list_page_find_row (outline, get_id (fixture, "C")))))
                 & GTK_STATE_FLAG_SELECTED);

  gui_click ("toggle-locked");
  gui_click ("toggle-hidden");
  g_assert_true (get_gizmo (fixture, "G")->locked && get_gizmo (fixture, "G")->hidden);
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "C"));
}

static void
edit_at_random (Fixture *fixture, GRand *random)
{
  GbDocument *document = get_document (fixture);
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
test_outline_is_patched_as_if_listed_anew (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  GbListPage *outline;

  open_mixed_board (fixture);
  outline = show_list (fixture, "outline");
  for (int round = 0; round < 12; round++) {
    g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint));
    GtkWidget *item = NULL;

    for (int i = 0; i < 3; i++)
      edit_at_random (fixture, random);
    gui_settle ();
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
test_wires_are_searched (Fixture *fixture, gconstpointer data)
{
  GbListPage *wires;

  open_mixed_board (fixture);
  wires = show_list (fixture, "wires");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 2);
  gui_type_into ("page-search", "zed");
  g_assert_nonnull (gui_find ("unmatched"));
  select_gizmos (fixture, "C");
  enter ("name", "Zed");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 1);

  gui_click ("GbListRow");
  g_assert_nonnull (gui_find ("GbWireRow"));
  gui_send ("key Menu");
  gui_send ("key Return");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "Zed"));
  gui_send ("key Delete");
  g_assert_cmpuint (gb_list_page_count_rows (wires), ==, 0);
}

static void
test_problem_leads_to_its_gizmo (Fixture *fixture, gconstpointer data)
{
  GbListPage *problems;

  open_mixed_board (fixture);
  problems = show_list (fixture, "problems");
  GUI_WAIT_UNTIL (gui_find ("GbListRow") != NULL);
  gui_settle ();
  gui_click ("GbListRow");
  g_assert_cmpuint (get_selected (fixture), ==, get_id (fixture, "F"));
  gui_send ("key Delete");
  GUI_WAIT_UNTIL (gb_list_page_count_rows (problems) == 0);
  g_assert_nonnull (gui_find ("empty-state"));
}

static void
test_outline_scrolls_to_the_selection (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) lamps = g_string_new ("<gizmos>");
  GbListPage *outline;
  graphene_rect_t bounds;
  GbListRow *row;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (lamps, "<lamp name='Lamp%d' x='5' y='5'/>", i);
  open_board (fixture, g_string_append (lamps, "</gizmos>")->str);
  select_gizmos (fixture, "Lamp900");
  outline = show_list (fixture, "outline");
  GUI_WAIT_UNTIL ((row = gb_list_page_find_row (outline, get_id (fixture, "Lamp900"))) != NULL);
  gui_settle ();
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (outline), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >, 0);
  g_assert_cmpfloat (bounds.origin.y, <, gtk_widget_get_height (GTK_WIDGET (outline)));
  g_assert_null (gb_list_page_find_row (outline, get_id (fixture, "Lamp1")));
}

static void
on_stamp_added (GObject *stamps, GAsyncResult *result, gpointer data)
{
  g_assert_true (gb_stamps_add_finish (GB_STAMPS (stamps), result, NULL));
}

static char *
name_last_stamp_tile (void)
{
  GbStamps *stamps = gb_stamps_get_default ();

  return g_strconcat ("stamp:", gb_stamps_get (stamps, gb_stamps_count (stamps) - 1)->id, NULL);
}

static void
test_stamp_is_renamed_and_deleted (Fixture *fixture, gconstpointer data)
{
  GbStamps *stamps = gb_stamps_get_default ();
  guint n_shipped = gb_stamps_count (stamps);
  g_autofree char *tile = NULL, *renamed = NULL;

  open_mixed_board (fixture);
  gb_stamps_add_async (stamps, "Mine", get_board (fixture), on_stamp_added, NULL);
  GUI_WAIT_UNTIL (gb_stamps_count (stamps) > n_shipped);
  gui_settle ();
  tile = name_last_stamp_tile ();
  gui_point_to (tile);
  gui_send ("click 3");
  gui_send ("key Return");
  gui_send ("type 'R&D'");
  gui_send ("key Return");
  g_assert_cmpstr (gb_stamps_get (stamps, n_shipped)->name, ==, "R&D");

  renamed = name_last_stamp_tile ();
  gtk_widget_grab_focus (gui_find (renamed));
  gui_send ("key Delete");
  gui_answer_dialog ("key alt+d");
  g_assert_cmpuint (gb_stamps_count (stamps), ==, n_shipped);
  g_assert_null (gui_find (renamed));
}

static void
test_pages_go_with_their_board (Fixture *fixture, gconstpointer data)
{
  const char *const pages[] = { "outline", "wires", "problems" };
  GbDocument *document = NULL;

  open_mixed_board (fixture);
  g_set_weak_pointer (&document, get_document (fixture));
  select_gizmos (fixture, "A B");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    show_list (fixture, pages[i]);
  open_mixed_board (fixture);
  GUI_WAIT_UNTIL (document == NULL);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/pages/palette-is-searched", test_palette_is_searched);
  add_test ("/gui/pages/outline-works-by-keys", test_outline_works_by_keys);
  add_test ("/gui/pages/outline-follows-and-toggles", test_outline_follows_and_toggles);
  add_test ("/gui/pages/outline-is-patched-as-if-listed-anew",
            test_outline_is_patched_as_if_listed_anew);
  add_test ("/gui/pages/wires-are-searched", test_wires_are_searched);
  add_test ("/gui/pages/problem-leads-to-its-gizmo", test_problem_leads_to_its_gizmo);
  add_test ("/gui/pages/outline-scrolls-to-the-selection", test_outline_scrolls_to_the_selection);
  add_test ("/gui/pages/stamp-is-renamed-and-deleted", test_stamp_is_renamed_and_deleted);
  add_test ("/gui/pages/pages-go-with-their-board", test_pages_go_with_their_board);
  return g_test_run ();
}
