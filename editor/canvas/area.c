/* The commands that choose tools and bind keys. */
#include "area.h"

#include "canvas/key-dialog.h"
#include "edit/commands.h"

#include <glib/gi18n.h>

static void
use_select_tool (GbWorkbench *bench)
{
  g_object_set (bench->toolbox, "tool", "select", NULL);
}

static void
use_wire_tool (GbWorkbench *bench)
{
  g_object_set (bench->toolbox, "tool", "wire", NULL);
}

static void
on_key_chosen (GtkWidget *window, GbKey key)
{
  GbWorkbench *bench = gb_workbench_find (window);
  g_autoptr (GError) error = NULL;

  gb_document_bind_key (bench->document, key, gb_document_get_selection (bench->document), &error);
  gb_workbench_refuse (bench, error);
}

static void
bind_key (GbWorkbench *bench)
{
  gb_key_dialog_ask (
    GTK_WIDGET (bench->window),
    _ ("It will trigger the selection in Play. A flipper stays up for as long as the key is held."),
    on_key_chosen);
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change == GB_OPENED_BOARD) {
    g_autoptr (GPropertyAction) tool = g_property_action_new ("tool", bench->toolbox, "tool");

    g_action_map_add_action (G_ACTION_MAP (bench->window), G_ACTION (tool));
  }
}

static const GbEditorCommand commands[] = {
  { "select-tool", N_ ("Select Tool"), "s", GB_MENU_TOOLS, use_select_tool },
  { "wire-tool", N_ ("Wire Tool"), "w", GB_MENU_TOOLS, use_wire_tool },
  { "bind-key", N_ ("Bind a Key…"), "k", GB_MENU_WIRING, bind_key,
    gb_workbench_has_gizmo_selected },
  { 0 },
};

static const GbGestureHelp gestures[] = {
  { N_ ("Move the selection"), N_ ("Drag"), "Left|Right|Up|Down" },
  { N_ ("Add to the selection"), N_ ("Shift+click") },
  { N_ ("Zoom"), N_ ("Ctrl+wheel"), .modes = GB_IN_BOTH_MODES },
  { N_ ("Pan"), N_ ("Drag with the middle button"), .modes = GB_IN_BOTH_MODES },
  { 0 },
};

const GbEditorArea gb_canvas_area = { commands, .gestures = gestures, .attach = attach };
