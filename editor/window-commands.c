/* The commands about the window itself. */
#include "help.h"
#include "playback/playback.h"
#include "window-private.h"

#include <glib/gi18n.h>

static gboolean
can_undo (GbWorkbench *bench)
{
  return gb_document_can_undo (bench->document);
}

static gboolean
can_redo (GbWorkbench *bench)
{
  return gb_document_can_redo (bench->document);
}

static void
undo (GbWorkbench *bench)
{
  gb_document_undo (bench->document);
}

static void
redo (GbWorkbench *bench)
{
  gb_document_redo (bench->document);
}

static void
switch_mode (GbWorkbench *bench)
{
  if (bench->play_view == NULL)
    gb_playback_start (bench);
  else
    gb_workbench_leave_play (bench);
}

static void
escape (GbWorkbench *bench)
{
  if (bench->play_view == NULL)
    gb_toolbox_escape (bench->toolbox);
  else
    switch_mode (bench);
}

static gboolean
has_start_pane (GbWorkbench *bench)
{
  return gtk_widget_get_visible (GTK_WIDGET (GB_EDITOR_WINDOW (bench->window)->start_pane));
}

static gboolean
has_end_pane (GbWorkbench *bench)
{
  return gtk_widget_get_visible (GTK_WIDGET (GB_EDITOR_WINDOW (bench->window)->end_pane));
}

static void
toggle_start_pane (GbWorkbench *bench)
{
  gtk_widget_set_visible (GTK_WIDGET (GB_EDITOR_WINDOW (bench->window)->start_pane),
                          !has_start_pane (bench));
}

static void
toggle_end_pane (GbWorkbench *bench)
{
  gtk_widget_set_visible (GTK_WIDGET (GB_EDITOR_WINDOW (bench->window)->end_pane),
                          !has_end_pane (bench));
}

static gboolean
enter_pane (GbWorkbench *bench, GtkWidget *pane)
{
  if (pane != GTK_WIDGET (GB_EDITOR_WINDOW (bench->window)->stage))
    return gtk_widget_get_mapped (pane) && gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD);
  gb_workbench_focus_board (bench);
  return TRUE;
}

static void
cycle_panes (GbWorkbench *bench, int step)
{
  GbEditorWindow *window = GB_EDITOR_WINDOW (bench->window);
  GtkWidget *panes[] = { GTK_WIDGET (window->stage), GTK_WIDGET (window->end_pane),
                         GTK_WIDGET (window->start_pane) };
  const int n_panes = G_N_ELEMENTS (panes);
  GtkWidget *focus = gtk_window_get_focus (bench->window);
  int index = 0;

  for (int i = 0; i < n_panes; i++)
    if (focus != NULL && gtk_widget_is_ancestor (focus, panes[i]))
      index = i;
  gtk_window_set_focus (bench->window, NULL);
  do
    index = (index + step + n_panes) % n_panes;
  while (!enter_pane (bench, panes[index]));
  gtk_window_set_focus_visible (bench->window, TRUE);
}

static void
toggle_fullscreen (GbWorkbench *bench)
{
  g_object_set (bench->window, "fullscreened", !gtk_window_is_fullscreen (bench->window), NULL);
}

static void
search_commands (GbWorkbench *bench)
{
  gtk_menu_button_popup (GB_EDITOR_WINDOW (bench->window)->search_button);
}

#define ALWAYS .modes = GB_IN_BOTH_MODES

static const GbEditorCommand commands[] = {
  { "undo", N_ ("Undo"), "<Control>z", GB_MENU_HISTORY, undo, can_undo, .joins_drag = TRUE },
  { "redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", GB_MENU_HISTORY, redo, can_redo },
  { "switch-mode", N_ ("Switch Between Build and Play"), "F5", GB_MENU_PLAY, switch_mode, ALWAYS },
  { "escape", N_ ("Back Out of a Drag, Tool or Game"), "Escape", GB_MENU_WINDOW, escape, ALWAYS,
    .joins_drag = TRUE },
  { "start-pane", N_ ("Show Side Pages"), "F9", GB_MENU_PANES, toggle_start_pane,
    .is_on = has_start_pane, ALWAYS },
  { "end-pane", N_ ("Show Property Table"), "<Shift>F9", GB_MENU_PANES, toggle_end_pane,
    .is_on = has_end_pane, ALWAYS },
  { "fullscreen", N_ ("Full Screen"), "F11", GB_MENU_PANES, toggle_fullscreen, ALWAYS },
  { "next-pane", N_ ("Go to Next Pane"), "F6", GB_MENU_WINDOW, ALWAYS, .moves_focus = TRUE,
    .run_with = cycle_panes, .argument = 1 },
  { "previous-pane", N_ ("Go to Previous Pane"), "<Shift>F6", GB_MENU_WINDOW, ALWAYS,
    .moves_focus = TRUE, .run_with = cycle_panes, .argument = -1 },
  { "search-commands", N_ ("Search Commands and Parts"), "<Control>k|<Control><Shift>p|<Control>p",
    GB_MENU_WINDOW, search_commands, ALWAYS },
  { "shortcuts", N_ ("Shortcuts and Gestures"), "<Control>question|F1", GB_MENU_HELP,
    gb_help_show_shortcuts, ALWAYS },
  { "about", N_ ("About Gizmoball"), NULL, GB_MENU_HELP, gb_help_show_about, ALWAYS },
  { 0 },
};

static const GbGestureHelp gestures[] = {
  { N_ ("Open the main menu"), NULL, "F10", GB_IN_BOTH_MODES },
  { N_ ("Open a board"), N_ ("Drop its file on the window"), NULL, GB_IN_BOTH_MODES },
  { 0 },
};

const GbEditorArea gb_window_area = { commands, .gestures = gestures };
