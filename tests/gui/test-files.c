#include "edit/commands.h"
#include "editor-fixture.h"
#include "files/backup.h"
#include "formats/load.h"
#include "slow-work.h"

#include <glib/gstdio.h>

#define FLIPPER "<board version='1'><gizmos><leftFlipper name='F' x='5' y='5'/></gizmos></board>"

static void
open_and_edit (Fixture *fixture)
{
  open_text (fixture, FLIPPER);
  gui_send ("key ctrl+a Delete");
  g_assert_cmpstr (get_title (fixture), ==, "• board.gb");
}

static void
answer (const char *heading, const char *keys)
{
  g_assert_cmpstr (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (gui_enter_dialog ())), ==,
                   heading);
  gui_answer_dialog (keys);
}

static gboolean
file_starts_with (const char *path, const char *start)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, start);
}

static guint
count_saved_gizmos (const char *path)
{
  g_autoptr (GbLoaded) saved = gb_load_file (path, NULL);

  return gb_board_get_counts (saved->board).gizmos;
}

static void
test_work_is_not_dropped_unasked (Fixture *fixture, gconstpointer data)
{
  open_and_edit (fixture);
  gui_send ("key ctrl+n");
  gui_answer_dialog ("key Return");
  answer ("Save Changes?", "key Escape");
  open_text (fixture, "<board><gizmos>");
  answer ("Could Not Open the Board", "key Return");
  gui_send ("key ctrl+z");
  g_assert_nonnull (get_gizmo (fixture, "F"));
}

static void
test_closing_offers_to_save (Fixture *fixture, gconstpointer data)
{
  open_and_edit (fixture);
  gui_send ("key F5 ctrl+w");
  answer ("Save Changes?", "key Return");
  GUI_WAIT_UNTIL (fixture->window == NULL);
  g_assert_cmpuint (count_saved_gizmos (fixture->path), ==, 0);
}

static void
test_closing_waits_for_a_save (Fixture *fixture, gconstpointer data)
{
  open_and_edit (fixture);
  run_command (fixture, "save");
  run_command (fixture, "close");
  GUI_WAIT_UNTIL (fixture->window == NULL);
  g_assert_cmpuint (count_saved_gizmos (fixture->path), ==, 0);
}

static void
test_failed_save_offers_another_place (Fixture *fixture, gconstpointer data)
{
  g_autofree char *other = g_build_filename (fixture->folder, "other.gb", NULL);

  open_and_edit (fixture);
  g_chmod (fixture->path, S_IRUSR);
  gui_send ("key ctrl+w");
  answer ("Save Changes?", "key Return");
  answer ("Could Not Save the Board", "key Return");
  gui_choose_file (other);
  GUI_WAIT_UNTIL (fixture->window == NULL);
  g_assert_cmpuint (count_saved_gizmos (fixture->path), ==, 1);
  g_assert_cmpuint (count_saved_gizmos (other), ==, 0);
}

static void
test_change_on_disk_is_noticed (Fixture *fixture, gconstpointer data)
{
  open_and_edit (fixture);
  g_assert_true (g_file_set_contents (fixture->path, "<board version='1' width='7'/>", -1, NULL));
  gui_send ("key ctrl+s");
  answer ("The File Has Changed", "key Escape");

  /* Coming back to the window brings an offer to reload. */
  GUI_WAIT_UNTIL (gui_find ("AdwToastWidget") != NULL);
  run_command (fixture, "revert");
  answer ("Revert to Saved?", "key alt+d");
  wait_for_disk (fixture);
  g_assert_cmpfloat (gb_board_get_settings (get_board (fixture))->width, ==, 7);
  GUI_WAIT_UNTIL (gui_find ("AdwToastWidget") == NULL);
}

static void
test_import_warns_and_is_not_overwritten (Fixture *fixture, gconstpointer data)
{
  g_assert_null (gui_find ("warnings"));
  open_text (fixture, "Square S 1 1\n<b>Nonsense\n");
  gui_click ("warnings");
  g_assert_false (gtk_window_get_modal (gui_enter_dialog ()));
  g_assert_cmpint (
    gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (gui_find ("warnings"))), ==, 1);
  gui_answer_dialog ("key Escape");

  gui_send ("key ctrl+s");
  g_assert_true (GTK_IS_FILE_CHOOSER (gui_enter_dialog ()));
  gui_answer_dialog ("key Escape");
  g_assert_true (file_starts_with (fixture->path, "Square"));
}

static void
test_export_tells_its_losses_first (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = g_build_filename (fixture->folder, "out.txt", NULL);
  g_autofree char *picture = g_build_filename (fixture->folder, "out.pdf", NULL);

  open_text (fixture, "<board version='1'><gizmos><squareBumper name='S' x='1' y='1'/>"
                      "<lamp name='L' x='5' y='5'/></gizmos></board>");
  run_command (fixture, "export-text");
  gui_enter_dialog ();
  g_assert_true (g_str_has_prefix (gtk_label_get_text (gui_find ("loss")), "Lamp"));
  gui_answer_dialog ("key Return");
  gui_choose_file (text);
  GUI_WAIT_UNTIL (g_file_test (text, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_saved_gizmos (text), ==, 1);

  run_command (fixture, "export-pdf");
  gui_choose_file (picture);
  GUI_WAIT_UNTIL (file_starts_with (picture, "%PDF"));
  g_assert_cmpstr (get_title (fixture), ==, "board.gb");
}

static void
test_template_and_recent_file (Fixture *fixture, gconstpointer data)
{
  open_text (fixture, FLIPPER);
  gui_send ("key ctrl+n");
  gui_answer_dialog ("key Right Right Return");
  g_assert_nonnull (get_gizmo (fixture, "Plunger"));
  g_assert_cmpstr (get_title (fixture), ==, "Untitled");

  gui_send ("key ctrl+shift+o");
  gui_send ("key Return");
  GUI_WAIT_UNTIL (get_gizmo (fixture, "F") != NULL);
}

static void
test_edit_during_a_load_keeps_its_window (Fixture *fixture, gconstpointer data)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (fixture->window));
  GList *windows;

  open_text (fixture, FLIPPER);
  gb_editor_window_open (fixture->window, fixture->path);
  run_command (fixture, "clear");
  wait_for_disk (fixture);
  g_assert_null (get_gizmo (fixture, "F"));

  windows = gtk_application_get_windows (application);
  g_assert_cmpuint (g_list_length (windows), ==, 2);
  gtk_window_destroy (windows->data != fixture->window ? windows->data : windows->next->data);
}

/* A pipe that nobody writes to is a load that never ends. */
static void
test_long_load_can_be_cancelled (Fixture *fixture, gconstpointer data)
{
  GtkWidget *cancel;

  g_assert_cmpint (mkfifo (fixture->path, S_IRWXU), ==, 0);
  gb_editor_window_open (fixture->window, fixture->path);
  GUI_WAIT_UNTIL (gui_find ("progress") != NULL);
  cancel = gtk_widget_get_next_sibling (gtk_widget_get_parent (gui_find ("progress")));
  gtk_widget_set_name (cancel, "cancel");
  gui_settle ();
  gui_click ("cancel");
  wait_for_disk (fixture);
  g_assert_null (gui_find ("progress"));
  g_assert_cmpstr (get_title (fixture), ==, "Untitled");
}

typedef struct {
  GAsyncQueue *permits;
  gboolean is_over;
} HeldWork;

static void
await_permit (gpointer work)
{
  g_async_queue_pop (((HeldWork *) work)->permits);
}

static void
note_over (gpointer work)
{
  ((HeldWork *) work)->is_over = TRUE;
}

static void
finish_held_work (HeldWork *work)
{
  g_async_queue_push (work->permits, work);
  GUI_WAIT_UNTIL (work->is_over);
  work->is_over = FALSE;
}

static void
test_slow_work_shows_and_outlasts_its_window (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GAsyncQueue) permits = g_async_queue_new ();
  HeldWork work = { permits };

  gb_workbench_work (get_bench (fixture), "<Working>", await_permit, note_over, &work);
  GUI_WAIT_UNTIL (gui_find ("progress") != NULL);
  g_assert_cmpstr (gtk_progress_bar_get_text (gui_find ("progress")), ==, "<Working>");
  finish_held_work (&work);
  GUI_WAIT_UNTIL (gui_find ("progress") == NULL);

  gb_workbench_work (get_bench (fixture), "Working", await_permit, note_over, &work);
  GUI_WAIT_UNTIL (gui_find ("progress") != NULL);
  gtk_window_close (GTK_WINDOW (fixture->window));
  finish_held_work (&work);
  GUI_WAIT_UNTIL (fixture->window == NULL);
}

/* The test holds the document, as the thread that works out an edit of a large board would. */
static void
test_load_spares_an_edit_under_way (Fixture *fixture, gconstpointer data)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (fixture->window));
  g_autoptr (GbDocument) document = NULL, stand_in = NULL;

  open_text (fixture, FLIPPER);
  document = g_object_ref (get_document (fixture));
  gb_editor_window_open (fixture->window, fixture->path);
  stand_in = gb_document_lend (document);
  GUI_WAIT_UNTIL (gtk_application_get_windows (application)->next != NULL);
  g_assert_true (get_document (fixture) == document);
  gb_document_take_back (document, stand_in);
  for (GList *each = gtk_application_get_windows (application); each != NULL; each = each->next)
    if (each->data != fixture->window) {
      gtk_window_destroy (each->data);
      break;
    }
}

static gboolean
has_abandoned_drafts (void)
{
  g_autoptr (GPtrArray) drafts = gb_backup_claim_abandoned ();

  return drafts->len > 0;
}

static void
test_draft_is_offered_until_it_is_discarded (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (FLIPPER, strlen (FLIPPER));
  g_autoptr (GbLoaded) loaded = gb_load_bytes (bytes, "draft", NULL);
  GbBackup *draft = gb_backup_new ();

  g_assert_true (gb_backup_write (draft, loaded->board, &(GbOrigin){ 0 }, NULL));
  gb_backup_free (draft);
  g_assert_true (gb_editor_window_offer_drafts (fixture->window));
  answer ("Restore Unsaved Work?", "key Escape");

  run_command (fixture, "restore");
  answer ("Restore Unsaved Work?", "key Return");
  wait_for_disk (fixture);
  g_assert_nonnull (get_gizmo (fixture, "F"));
  g_assert_cmpstr (get_title (fixture), ==, "• Untitled");

  gui_send ("key ctrl+w");
  answer ("Save Changes?", "key alt+d");
  GUI_WAIT_UNTIL (fixture->window == NULL);
  g_assert_false (has_abandoned_drafts ());
}

static char *
export_to (Fixture *fixture, const char *name)
{
  char *path = g_build_filename (fixture->folder, name, NULL);

  gui_choose_file (path);
  GUI_WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  return path;
}

static void
assert_png_is_green_in_the_middle (Fixture *fixture)
{
  g_autofree char *png = NULL;
  g_autoptr (GdkPixbuf) picture = NULL, middle = NULL;
  const guint8 *rgb;

  run_command (fixture, "export-png");
  png = export_to (fixture, "out.png");
  picture = gdk_pixbuf_new_from_file (png, NULL);
  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 2048);
  middle = gdk_pixbuf_new_subpixbuf (picture, 1024, 1024, 1, 1);
  rgb = gdk_pixbuf_read_pixels (middle);
  g_assert_cmpint (rgb[1], >, MAX (rgb[0], rgb[2]) + 100);
}

static void
test_pictures_show_the_board (Fixture *fixture, gconstpointer data)
{
  g_autofree char *svg = NULL, *drawing = NULL;

  open_text (fixture, "<board version='1' width='5' height='5'><gizmos>"
                      "<squareBumper name='S' x='2' y='2' colour='#00ff00'/></gizmos></board>");
  assert_png_is_green_in_the_middle (fixture);

  gui_send ("key F5");
  run_command (fixture, "export-svg");
  svg = export_to (fixture, "out.svg");
  g_assert_true (g_file_get_contents (svg, &drawing, NULL, NULL));
  g_assert_nonnull (strstr (drawing, "<path"));
  g_assert_true (g_str_has_suffix (drawing, "</svg>\n"));
}

static void
test_6170_export_holds_unsaved_edits (Fixture *fixture, gconstpointer data)
{
  g_autofree char *xml = NULL;
  g_autoptr (GbLoaded) exported = NULL;

  open_text (fixture, FLIPPER);
  gui_send ("key ctrl+a ctrl+d");
  run_command (fixture, "export-6170");
  xml = export_to (fixture, "out.xml");
  exported = gb_load_file (xml, NULL);
  g_assert_cmpint (exported->format, ==, GB_FORMAT_6170);
  g_assert_cmpuint (gb_board_get_counts (exported->board).gizmos, ==, 2);
  g_assert_cmpuint (count_saved_gizmos (fixture->path), ==, 1);
  g_assert_cmpstr (get_title (fixture), ==, "• board.gb");
}

static void
test_lone_file_opens_complete (Fixture *fixture, gconstpointer data)
{
  g_autofree char *image = g_build_filename (fixture->folder, "lawn.png", NULL);
  g_autofree char *elsewhere = gui_make_folder ();
  g_autofree char *lone = g_build_filename (elsewhere, "lone.gb", NULL);
  g_autoptr (GdkPixbuf) lawn = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 4, 4);

  gdk_pixbuf_fill (lawn, 0x00ff00ff);
  g_assert_true (gdk_pixbuf_save (lawn, image, "png", NULL, NULL));
  open_text (fixture, "<board version='1' width='5' height='5'/>");
  run_command (fixture, "resources");
  gui_enter_dialog ();
  gui_click ("image");
  GUI_WAIT_UNTIL (gui_find ("image") == NULL);
  gui_choose_file (image);
  gui_answer_dialog ("key Escape");
  g_assert_true (gb_document_set_value (get_document (fixture), GB_ID_SETTINGS,
                                        gb_schema_find (&gb_settings_schema, "backdrop"), "lawn",
                                        NULL));
  run_command (fixture, "save");
  wait_for_disk (fixture);

  g_assert_cmpint (g_remove (image), ==, 0);
  g_assert_cmpint (g_rename (fixture->path, lone), ==, 0);
  gb_editor_window_open (fixture->window, lone);
  wait_for_disk (fixture);
  g_assert_cmpstr (get_title (fixture), ==, "lone.gb");
  g_assert_null (gui_find ("warnings"));
  assert_png_is_green_in_the_middle (fixture);
}

static void
test_closing_waits_for_an_edit (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new ("<board version='1' width='110' height='110'><gizmos>");

  for (int i = 0; i < 110 * 100; i++)
    g_string_append_printf (text, "<squareBumper name='S%d' x='%d' y='%d'/>", i, i % 110, i / 110);
  open_text (fixture, g_string_append (text, "</gizmos></board>")->str);
  run_command (fixture, "clear");
  g_assert_true (gb_document_is_lent (get_document (fixture)));
  gtk_window_close (GTK_WINDOW (fixture->window));
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (fixture->window)));
  answer ("Save Changes?", "key Return");
  GUI_WAIT_UNTIL (fixture->window == NULL);
  g_assert_cmpuint (count_saved_gizmos (fixture->path), ==, 0);
}

static void
test_board_goes_with_its_window (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = NULL;

  open_text (fixture, FLIPPER);
  g_set_weak_pointer (&document, get_document (fixture));

  /* A tooltip is what makes GTK keep the window's actions. */
  gui_point_to ("save");
  run_command (fixture, "close");
  GUI_WAIT_UNTIL (document == NULL);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  /* First, since other tests leave drafts. */
  add_test ("/gui/files/draft-is-offered-until-it-is-discarded",
            test_draft_is_offered_until_it_is_discarded);
  add_test ("/gui/files/work-is-not-dropped-unasked", test_work_is_not_dropped_unasked);
  add_test ("/gui/files/closing-offers-to-save", test_closing_offers_to_save);
  add_test ("/gui/files/closing-waits-for-a-save", test_closing_waits_for_a_save);
  add_test ("/gui/files/failed-save-offers-another-place", test_failed_save_offers_another_place);
  add_test ("/gui/files/change-on-disk-is-noticed", test_change_on_disk_is_noticed);
  add_test ("/gui/files/import-warns-and-is-not-overwritten",
            test_import_warns_and_is_not_overwritten);
  add_test ("/gui/files/export-tells-its-losses-first", test_export_tells_its_losses_first);
  add_test ("/gui/files/template-and-recent-file", test_template_and_recent_file);
  add_test ("/gui/files/edit-during-a-load-keeps-its-window",
            test_edit_during_a_load_keeps_its_window);
  add_test ("/gui/files/long-load-can-be-cancelled", test_long_load_can_be_cancelled);
  add_test ("/gui/files/pictures-show-the-board", test_pictures_show_the_board);
  add_test ("/gui/files/6170-export-holds-unsaved-edits", test_6170_export_holds_unsaved_edits);
  add_test ("/gui/files/lone-file-opens-complete", test_lone_file_opens_complete);
  add_test ("/gui/files/closing-waits-for-an-edit", test_closing_waits_for_an_edit);
  add_test ("/gui/files/board-goes-with-its-window", test_board_goes_with_its_window);
  add_test ("/gui/files/slow-work-shows-and-outlasts-its-window",
            test_slow_work_shows_and_outlasts_its_window);
  add_test ("/gui/files/load-spares-an-edit-under-way", test_load_spares_an_edit_under_way);
  return g_test_run ();
}
