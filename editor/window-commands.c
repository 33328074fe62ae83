/* The commands about the window itself. */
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
  gb_workbench_set_playing (bench, bench->play_view == NULL);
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

static const GbEditorCommand commands[] = {
  { "undo", N_ ("Undo"), "<Control>z", GB_MENU_HISTORY, undo, can_undo, .joins_drag = TRUE },
  { "redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", GB_MENU_HISTORY, redo, can_redo },
  { "switch-mode", N_ ("Switch Between Build and Play"), "F5", GB_MENU_PLAY, switch_mode,
    .modes = GB_IN_BOTH_MODES },
  { "escape", N_ ("Back Out of a Drag, Tool, Selection or Game"), "Escape", GB_MENU_NONE, escape,
    .modes = GB_IN_BOTH_MODES, .joins_drag = TRUE },
  { "start-pane", N_ ("Side Pane"), "F9", GB_MENU_PANES, toggle_start_pane, .is_on = has_start_pane,
    .modes = GB_IN_BOTH_MODES },
  { "end-pane", N_ ("Property Table"), "<Shift>F9", GB_MENU_PANES, toggle_end_pane,
    .is_on = has_end_pane, .modes = GB_IN_BOTH_MODES },
  { 0 },
};

const GbEditorArea gb_window_area = { commands };
