#include "command.h"
#include "formats/save.h"
#include "model/limits.h"
#include "monkey.h"
#include "window.h"

#define AS_OPENED "as-opened"
#define MOST_WINDOWS 2

static GBytes *
save (const GbBoard *board)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = gb_save_to_bytes (board, GB_FORMAT_GB, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static void
assert_saves_as (const GbBoard *board, GBytes *expected)
{
  g_autoptr (GBytes) bytes = save (board);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *expected_text =
    g_strndup (g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));

  g_assert_cmpstr (text, ==, expected_text);
}

static void
assert_reopens (GBytes *saved)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_load_bytes (saved, "saved", &error);

  g_assert_no_error (error);

  /* The only warnings that leave this true are about unfinished work, such as an empty check. */
  if (!loaded->may_overwrite)
    g_error ("It reopens with a warning: %s",
             g_array_index (loaded->warnings, GbWarning, 0).message);
  assert_saves_as (loaded->board, saved);
}

/* A window changes its title as soon as it has another document, before that can be edited. */
static void
note_document (GbEditorWindow *window)
{
  GbDocument *document = gb_editor_window_get_document (window);

  monkey_track (document);
  if (g_object_get_data (G_OBJECT (document), AS_OPENED) == NULL)
    g_object_set_data_full (G_OBJECT (document), AS_OPENED, save (gb_document_get_board (document)),
                            (GDestroyNotify) g_bytes_unref);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  if (!GB_IS_EDITOR_WINDOW (window))
    return;
  note_document (GB_EDITOR_WINDOW (window));
  g_signal_connect (window, "notify::title", G_CALLBACK (note_document), NULL);
}

static guint
count_windows (void)
{
  return g_list_length (
    gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

static GbWorkbench *
get_bench (GtkWindow *window)
{
  return gb_workbench_find (GTK_WIDGET (window));
}

static void
check_history (GtkWindow *window)
{
  GbWorkbench *bench = get_bench (window);
  G_GNUC_UNUSED g_autoptr (GtkWindow) kept = g_object_ref (window);
  GbDocument *document = bench->document;
  g_autoptr (GBytes) saved = NULL;
  guint n_steps = 0;

  g_test_message ("undo and redo everything");
  GUI_WAIT_UNTIL (bench->document != document || !gb_document_is_lent (document));
  if (bench->document != document)
    return;
  gb_workbench_leave_play (bench);
  gb_workbench_settle (bench);
  gb_document_cancel_gesture (document);
  saved = save (gb_document_get_board (document));
  assert_reopens (saved);
  for (; gb_document_can_undo (document); n_steps++)
    gb_document_undo (document);
  assert_saves_as (gb_document_get_board (document),
                   g_object_get_data (G_OBJECT (document), AS_OPENED));
  for (; n_steps > 0; n_steps--)
    gb_document_redo (document);
  assert_saves_as (gb_document_get_board (document), saved);
}

static void
count_survivors (GtkWindow *window)
{
  monkey_await_at_most (GB_TYPE_DOCUMENT, count_windows ());
  monkey_await_at_most (GB_TYPE_CANVAS, count_windows ());
  monkey_await_at_most (GB_TYPE_GAME, count_windows ());
}

static void
open_board (GtkWindow *window)
{
  static const char *const suffixes[] = { "", ".gb", ".gb", "large.gb" };
  g_autofree char *path = monkey_choose_file (MONKEY_CHOOSE (suffixes));
  g_autofree char *name = g_filename_display_basename (path);

  g_test_message ("open %s", name);
  gb_editor_window_open (GB_EDITOR_WINDOW (window), path);
}

static GtkWindow *
open_window (GtkApplication *application)
{
  static gulong handler;
  GtkWindow *window;

  if (handler == 0)
    handler = g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  window = GTK_WINDOW (gb_editor_window_new (application));
  open_board (window);
  return window;
}

static void
run (const GbEditorCommand *command, GbWorkbench *bench)
{
  if (g_str_equal (command->name, "new-window") && count_windows () >= MOST_WINDOWS)
    return;
  g_test_message ("command %s", command->name);
  gb_command_run (command, bench);
}

/* Of the sections from the first to the last. */
static void
run_command_among (GtkWindow *window, GbMenuSection first, GbMenuSection last)
{
  g_autoptr (GPtrArray) available = g_ptr_array_new ();
  GbWorkbench *bench = get_bench (window);

  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++)
    if ((*each)->section >= first && (*each)->section <= last
        && gb_command_is_available (*each, bench))
      g_ptr_array_add (available, (gpointer) *each);
  if (available->len > 0)
    run (available->pdata[monkey_roll (available->len)], bench);
}

static void
run_any_command (GtkWindow *window)
{
  run_command_among (window, GB_MENU_NONE, GB_N_MENUS);
}

static void
edit_selection (GtkWindow *window)
{
  run_command_among (window, GB_MENU_HISTORY, GB_MENU_SELECT);
}

static void
take_tool (GtkWindow *window)
{
  run_command_among (window, GB_MENU_TOOLS, GB_MENU_TOOLS);
}

static void
turn_page (GtkWindow *window)
{
  run_command_among (window, GB_MENU_PAGES, GB_MENU_PAGES);
}

static void
run_or_analyse (GtkWindow *window)
{
  run_command_among (window, GB_MENU_PLAY, GB_MENU_ANALYSIS);
}

static void
seek (GtkWindow *window)
{
  GbPlayView *view = get_bench (window)->play_view;
  guint ticks = monkey_roll (5 * GB_TICKS_PER_SECOND);

  if (view == NULL)
    return;
  g_test_message ("seek to tick %u", ticks);
  gb_game_seek (gb_play_view_get_game (view), ticks);
}

/* NULL if chance falls on another record. */
static const GbGizmo *
choose_gizmo (GbWorkbench *bench)
{
  const GbBoard *board = gb_document_get_board (bench->document);

  return gb_board_get_gizmo (board, monkey_roll (gb_board_get_free_id (board)));
}

/* Half the time on a gizmo, which chance alone would seldom hit. */
static void
work_board (GtkWindow *window)
{
  GbWorkbench *bench = get_bench (window);
  GbBoardView *board_view =
    bench->play_view != NULL ? GB_BOARD_VIEW (bench->play_view) : GB_BOARD_VIEW (bench->canvas);
  GtkWidget *area = gb_board_view_get_area (board_view);
  const GbGizmo *gizmo = choose_gizmo (bench);
  GbVec point = monkey_choose_point (area);

  if (gizmo != NULL && gb_gizmo_get_kind (gizmo)->box != NULL && monkey_roll (2) == 0) {
    GbView view = gb_board_view_get_view (board_view);
    GbBox bounds = gb_gizmo_get_bounds (gizmo);

    point = gb_view_to_pixels (&view, monkey_roll (3) > 0 ? gb_box_centre (bounds) : bounds.max);
  }
  if (monkey_roll (2) == 0)
    monkey_click (area, point);
  else
    monkey_drag (area, point);
}

static void
select_gizmo (GtkWindow *window)
{
  GbWorkbench *bench = get_bench (window);
  const GbGizmo *gizmo = choose_gizmo (bench);

  if (gizmo == NULL)
    return;
  g_test_message ("select %s", gizmo->name);
  gb_workbench_settle (bench);
  gb_document_select_only (bench->document, gizmo->record.id);
}

int
main (int argc, char **argv)
{
  static const char *const keys[] = {
    "Control_L+z", "Control_L+z",  "Control_L+y",   "Control_L+a", "Control_L+c", "Control_L+v",
    "Control_L+d", "Control_L+k",  "Control_L+s",   "F5",          "F5",          "F6",
    "F10",         "Shift_L+Down", "Shift_L+Right", "Alt_L+Up",    "Alt_L+Down",  "Shift_L",
    "Shift_R",     "Escape",       "Delete",        NULL,
  };
  static const MonkeyMove moves[] = {
    { 60, work_board },
    { 30, run_any_command },
    { 30, edit_selection },
    { 12, take_tool },
    { 16, turn_page },
    { 12, run_or_analyse },
    { 20, select_gizmo },
    { 8, seek },
    { 4, check_history },
    { 2, count_survivors },
    { 2, open_board },
    { 1, monkey_close_window },
    { 0 },
  };
  static const MonkeyApp editor = { "/gui/monkey/editor", open_window, keys, moves, check_history };

  return monkey_main (&editor, argc, argv);
}
