/* The longest that the editor's window is blocked, by every command in the areas' tables and by
 * what is done without one.
 *
 * Usage: bench-editor [BOARD [COMMAND-OR-PART...]] */
#include "blocks.h"
#include "command.h"
#include "driver.h"
#include "edit/commands.h"
#include "edit/slot.h"
#include "kinds/kinds.h"
#include "playback/playback.h"
#include "window.h"

static const char *const tasks[GB_N_MENUS] = {
  [GB_MENU_OPEN] = "New board or window",
  [GB_MENU_RECENT] = "Open, revert",
  [GB_MENU_SAVE] = "Save, draft",
  [GB_MENU_EXPORT] = "Export",
  [GB_MENU_HISTORY] = "Undo or redo any of these",
  [GB_MENU_CLIPBOARD] = "Cut, copy, paste, duplicate or delete all",
  [GB_MENU_TRANSFORM] = "Rotate or mirror all",
  [GB_MENU_GROUP] = "Group or ungroup all",
  [GB_MENU_ALIGN] = "Align or distribute all",
  [GB_MENU_ORDER] = "Restack, lock or hide all",
  [GB_MENU_SELECT] = "Select",
  [GB_MENU_ZOOM] = "Zoom",
  [GB_MENU_OVERLAYS] = "Forecast and other overlays",
  [GB_MENU_PAGES] = "Side pages",
  [GB_MENU_PLAY] = "Enter, leave, play and seek",
  [GB_MENU_REPLAY] = "Save or open a replay",
  [GB_MENU_ANALYSIS] = "Survey, checks",
  [GB_MENU_HELP] = "Help",
};

static GbWorkbench *bench;
static char **chosen; /* names of commands and parts; empty for all */
static char *scratch_path;

static void
note (GbMenuSection section, const char *step)
{
  GUI_WAIT_UNTIL (!gb_editor_window_is_busy (GB_EDITOR_WINDOW (bench->window)));
  blocks_note (tasks[section] != NULL ? tasks[section] : "Any other command", step);
}

static void
run (const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), name, NULL);
}

static GtkWindow *
find_other_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next)
    if (each->data != bench->window && gtk_widget_get_mapped (each->data))
      return each->data;
  return NULL;
}

/* Whatever asks where to save is told, and everything else that has opened is closed. */
static void
answer (const GbEditorCommand *command)
{
  GtkWindow *other = find_other_window ();
  GtkWidget *focus = gtk_window_get_focus (bench->window);

  if (GTK_IS_FILE_CHOOSER (other)
      && gtk_file_chooser_get_action (GTK_FILE_CHOOSER (other)) == GTK_FILE_CHOOSER_ACTION_SAVE) {
    g_autofree char *path = g_build_filename (scratch_path, command->name, NULL);

    gui_choose_file (path);
    note (command->section, "  its file");
  }
  while ((other = find_other_window ()) != NULL) {
    gtk_window_close (other);
    blocks_skip ();
  }
  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER)));
}

static void
set_playing (gboolean playing)
{
  if (playing == (bench->play_view != NULL))
    return;
  run ("switch-mode");
  GUI_WAIT_UNTIL (playing == (bench->play_view != NULL));
  note (GB_MENU_PLAY, playing ? "  enter Play" : "  leave Play");
}

static void
take_back (guint revision)
{
  if (gb_document_get_revision (bench->document) == revision)
    return;
  set_playing (FALSE);
  while (gb_document_get_revision (bench->document) != revision
         && gb_document_can_undo (bench->document)) {
    run ("undo");
    note (GB_MENU_HISTORY, "  undo");
  }
}

static void
select_all (void)
{
  guint count = gb_id_set_count (gb_document_get_selection (bench->document));

  gb_document_select_all (bench->document);
  if (gb_id_set_count (gb_document_get_selection (bench->document)) != count)
    note (GB_MENU_SELECT, "  select all");
}

/* With everything selected, unless it is only for one gizmo. */
static void
try_command (const GbEditorCommand *command)
{
  guint revision = gb_document_get_revision (bench->document);
  gboolean was_on = gb_command_is_on (command, bench);

  set_playing (command->modes == GB_IN_PLAY);
  if (command->modes == GB_IN_BUILD)
    select_all ();
  if (!gb_command_is_available (command, bench))
    gb_document_select_only (bench->document, GB_ID_FIRST_FREE);
  if (!gb_command_run (command, bench))
    return;
  note (command->section, command->name);
  answer (command);
  if (command->is_on != NULL && was_on != gb_command_is_on (command, bench)) {
    gb_command_run (command, bench);
    note (command->section, "  and back");
  }
  take_back (revision);
}

static gboolean
is_chosen (const char *name)
{
  return *chosen == NULL || g_strv_contains ((const char *const *) chosen, name);
}

static void
try_commands (void)
{
  static const char *const apart[] = { "switch-mode", "close", "quit", NULL };

  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++)
    if (is_chosen ((*each)->name) && (*each)->section != GB_MENU_HISTORY
        && !g_strv_contains (apart, (*each)->name))
      try_command (*each);
  set_playing (FALSE);
}

static void
try_searches (void)
{
  for (const GbSidePage *const *page = gb_areas_get_pages (); *page != NULL; page++) {
    if ((*page)->modes == GB_IN_PLAY)
      continue;
    gb_workbench_show_page (bench, (*page)->name);
    note (GB_MENU_PAGES, (*page)->name);
    if (gui_find ("page-search") == NULL)
      continue;
    gtk_editable_set_text (gui_find ("page-search"), "g1");
    blocks_wait (0.2);
    note (GB_MENU_PAGES, "  search");
    gtk_editable_set_text (gui_find ("page-search"), "");
    note (GB_MENU_PAGES, "  end the search");
  }
  gb_workbench_show_page (bench, "outline");
}

static void
feed (void (*event) (GbToolbox *, const GbPointer *), GbVec point, const char *task,
      const char *step)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (bench->canvas));
  GbPointer pointer = gb_pointer_in_view (&view, gb_view_to_pixels (&view, point), FALSE);

  event (bench->toolbox, &pointer);
  blocks_note (task, step);
}

static void
try_drag (const char *task)
{
  guint revision = gb_document_get_revision (bench->document);
  GbVec start = gb_vec_add (
    gb_board_find_kind (gb_document_get_board (bench->document), &gb_kind_circle_bumper)->position,
    gb_vec (0.4, 0.4));

  gb_board_view_look_at (GB_BOARD_VIEW (bench->canvas), start, 24);
  feed (gb_toolbox_press, start, task, "press");
  feed (gb_toolbox_move, gb_vec_add (start, gb_vec (1, 1)), task, "move");
  feed (gb_toolbox_move, gb_vec_add (start, gb_vec (0, 1)), task, "move on");
  feed (gb_toolbox_release, gb_vec_add (start, gb_vec (0, 1)), task, "release");
  take_back (revision);
}

static void
try_band (void)
{
  GbBox all = gb_settings_get_box (gb_board_get_settings (gb_document_get_board (bench->document)));

  gb_document_select_only (bench->document, GB_ID_NONE);
  run ("fit");
  feed (gb_toolbox_press, gb_box_grow (all, 5).max, tasks[GB_MENU_SELECT], "start a band");
  feed (gb_toolbox_move, all.min, tasks[GB_MENU_SELECT], "stretch it");
  feed (gb_toolbox_release, all.min, tasks[GB_MENU_SELECT], "let go");
}

static void
try_values (void)
{
  guint revision = gb_document_get_revision (bench->document);
  const GbIdSet *all;

  select_all ();
  all = gb_document_get_selection (bench->document);
  gb_document_set_values (bench->document, all, "colour", "#123456", NULL);
  blocks_note ("Set a value of all", "colour");
  run ("undo");
  note (GB_MENU_HISTORY, "  undo");
  run ("redo");
  note (GB_MENU_HISTORY, "  redo");
  blocks_wait (2);
  note (GB_MENU_SAVE, "draft");
  gb_document_begin_gesture (bench->document);
  for (int i = 0; i < 2; i++) {
    g_autoptr (GbChange) change = gb_plan_add_to_values (bench->document, all, "x", 1);

    gb_document_preview (bench->document, change, NULL);
    blocks_note ("Set a value of all", "drag X");
  }
  gb_document_end_gesture (bench->document);
  take_back (revision);
}

static void
try_play (void)
{
  g_autofree char *replay = g_build_filename (scratch_path, "replay", NULL);

  set_playing (TRUE);
  run ("events-page");
  blocks_wait (2);
  note (GB_MENU_PLAY, "play");
  gb_game_seek (gb_playback_get_game (bench),
                gb_world_get_ticks (gb_game_get_world (gb_playback_get_game (bench))) / 2);
  note (GB_MENU_PLAY, "seek");
  run ("save-replay");
  gui_choose_file (replay);
  GUI_WAIT_UNTIL (g_file_test (replay, G_FILE_TEST_EXISTS));
  note (GB_MENU_REPLAY, "save it");
  set_playing (FALSE);
  run ("open-replay");
  gui_choose_file (replay);
  GUI_WAIT_UNTIL (bench->play_view != NULL);
  note (GB_MENU_REPLAY, "open it");
  set_playing (FALSE);
}

static void
try_idling (void)
{
  blocks_note_idling ("A second of idling, all threads");
}

static void
try_drags (void)
{
  try_drag ("Drag one");
  select_all ();
  try_drag ("Drag all");
}

static void
try_board (const char *path)
{
  static const struct {
    const char *name;
    void (*try) (void);
  } parts[] = {
    { "idling", try_idling }, { "searches", try_searches }, { "drags", try_drags },
    { "values", try_values }, { "band", try_band },         { "commands", try_commands },
    { "play", try_play },
  };
  GbEditorWindow *window = gb_editor_window_new (GTK_APPLICATION (g_application_get_default ()));

  scratch_path = gui_make_folder ();
  bench = gb_workbench_find (GTK_WIDGET (window));
  gui_present (window);
  blocks_skip ();
  gb_editor_window_open (window, path);
  note (GB_MENU_RECENT, "open");
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].try == try_commands || is_chosen (parts[i].name))
      parts[i].try ();
  gtk_window_destroy (GTK_WINDOW (window));
  blocks_note ("Close", "close");
  g_free (scratch_path);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  chosen = argv + MIN (argc, 2);
  blocks_print_table ("Editor, longest block in ms", try_board, argv);
  return 0;
}
