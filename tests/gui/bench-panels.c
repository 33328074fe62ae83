/* How long the editor's window is blocked at most, while its panels work on a large board. The
 * figure is the main thread's processor time for the longest turn of the main loop, canvas and all.
 */
#include "area.h"
#include "bench/measure.h"
#include "driver.h"
#include "edit/commands.h"
#include "edit/slot.h"
#include "formats/save.h"
#include "support/boards.h"
#include "window.h"

#include <glib/gstdio.h>

#define SIDE 317 /* its square is just over 100,000 */
#define QUIET_MICROSECONDS 400000

static GbWorkbench *bench;
static double began;

static GbBoard *
new_large_board (void)
{
  GbBoard *board = test_board_new ("width=320;height=320");
  GbId previous = GB_ID_NONE;

  for (int i = 0; i < SIDE * SIDE; i++) {
    GbId id = test_board_add (board, i % 2 == 0 ? &gb_kind_square_bumper : &gb_kind_circle_bumper,
                              "name=Bumper%d;x=%d;y=%d", i, i % SIDE, i / SIDE);

    if (i % 2 == 1)
      test_board_connect (board, previous, id);
    previous = id;
  }
  return board;
}

/* What was done since the last report counts as one turn, and so does each that follows from it. */
static void
report (const char *what)
{
  double command = bench_get_microseconds () - began, longest = 0;
  gint64 busy_until = g_get_monotonic_time ();

  while (g_get_monotonic_time () - busy_until < QUIET_MICROSECONDS
         || gb_editor_window_is_busy (GB_EDITOR_WINDOW (bench->window))) {
    double start = bench_get_microseconds (), turn;

    g_main_context_iteration (NULL, TRUE);
    turn = bench_get_microseconds () - start;
    longest = MAX (longest, turn);
    if (turn > 2000)
      busy_until = g_get_monotonic_time ();
  }
  if (what != NULL)
    g_print ("%-32s %8.1f %8.1f\n", what, command / 1000, longest / 1000);
  began = bench_get_microseconds ();
}

static void
search (const char *text)
{
  gtk_editable_set_text (gui_find ("page-search"), text);
}

static void
try_page (const char *name, const char *sought)
{
  g_autoptr (GbGizmo) bumper = gb_gizmo_new (&gb_kind_square_bumper);

  g_print ("%s\n", name);
  gb_workbench_show_page (bench, name);
  report ("  show");
  search (sought);
  report ("  search");
  search ("");
  report ("  end the search");
  bumper->position = gb_vec (SIDE, SIDE);
  gb_document_place (bench->document, bumper, NULL);
  report ("  place a gizmo");
  gb_document_move (bench->document, gb_vec (1, 0), NULL);
  report ("  move it");
  gb_document_undo (bench->document);
  gb_document_undo (bench->document);
  report ("  undo both");
}

static void
drag_x (void)
{
  g_autoptr (GbChange) change =
    gb_plan_add_to_values (bench->document, gb_document_get_selection (bench->document), "x", 1);

  g_assert_true (gb_document_preview (bench->document, change, NULL));
  report ("  drag X of all by a step");
}

static void
try_table (void)
{
  g_print ("property table\n");
  gb_document_select_only (bench->document, GB_ID_FIRST_FREE);
  report ("  select one");
  gb_document_select_all (bench->document);
  report ("  select all");
  gtk_editable_set_text (gui_find ("elasticity"), "0.5");
  g_signal_emit_by_name (gui_find ("elasticity"), "activate");
  report ("  set a value of all");
  gb_document_undo (bench->document);
  report ("  undo");
  gb_document_begin_gesture (bench->document);
  drag_x ();
  drag_x ();
  gb_document_cancel_gesture (bench->document);
  report ("  take that back");
  gb_document_select_only (bench->document, GB_ID_NONE);
  report ("  select none");
}

static void
try_file (GbEditorWindow *window, const char *path)
{
  g_print ("file\n");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save", NULL);
  report ("  save");
  gb_editor_window_open (window, path);
  report ("  open in its place");
  gb_workbench_set_playing (bench, TRUE);
  gb_game_set_paused (gb_play_view_get_game (bench->play_view), TRUE);
  report ("  enter Play");
  gb_workbench_set_playing (bench, FALSE);
  report ("  leave Play");
}

int
main (int argc, char **argv)
{
  GbEditorWindow *window = gb_editor_window_new (gui_start (&argc, &argv));
  g_autoptr (GbBoard) board = new_large_board ();
  g_autoptr (GBytes) bytes = gb_save_to_bytes (board, GB_FORMAT_GB, NULL, NULL);
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp ("gizmoball-XXXXXX.gb", &path, NULL), NULL);
  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                       NULL);
  bench = gb_workbench_find (GTK_WIDGET (window));
  gui_present (window);
  gb_editor_window_open (window, path);
  GUI_WAIT_UNTIL (gb_board_get_counts (gb_document_get_board (bench->document)).gizmos > 0);
  gb_board_view_look_at (GB_BOARD_VIEW (bench->canvas), gb_vec (SIDE, SIDE), 24);
  report (NULL);

  g_print ("%-32s %8s %8s\n", "ms, 100,000 gizmos", "command", "after");
  try_table ();
  try_page ("outline", "bumper1");
  try_page ("wires", "bumper1");
  try_page ("problems", "ball");
  try_file (window, path);
  g_remove (path);
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
