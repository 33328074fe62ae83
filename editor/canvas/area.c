/* The commands of the canvas: its tools, its grid, its zoom and its cursor. */
#include "area.h"

#include "canvas/fired-wires.h"
#include "canvas/key-dialog.h"
#include "desktop/settings.h"
#include "edit/placement.h"
#include "model/language.h"
#include "tools/cursor.h"

#include <glib/gi18n.h>

enum {
  SELECT,
  WIRE,
  ERASE
};

enum {
  ZOOM_IN,
  ZOOM_OUT,
  FIT
};

static void
use_tool (GbWorkbench *bench, int tool)
{
  static const char *const names[] = { [SELECT] = "select", [WIRE] = "wire", [ERASE] = "erase" };

  g_object_set (bench->toolbox, "tool", names[tool], NULL);
  gb_workbench_focus_board (bench);
}

/* In quarters of a cell. */
static void
set_snap (GbWorkbench *bench, int quarters)
{
  g_object_set (bench->toolbox, "snap-step", quarters / 4.0, NULL);
}

static int
get_snap (GbWorkbench *bench)
{
  double step;

  g_object_get (bench->toolbox, "snap-step", &step, NULL);
  return step == round (4 * step) / 4 ? (int) (4 * step) : -1;
}

static GbBoardView *
get_board_view (GbWorkbench *bench)
{
  return bench->play_view != NULL ? GB_BOARD_VIEW (bench->play_view)
                                  : GB_BOARD_VIEW (bench->canvas);
}

static void
zoom (GbWorkbench *bench, int how)
{
  static const char *const actions[] = {
    [ZOOM_IN] = "view.zoom-in", [ZOOM_OUT] = "view.zoom-out", [FIT] = "view.fit"
  };

  gtk_widget_activate_action (GTK_WIDGET (get_board_view (bench)), actions[how], NULL);
}

static void
show_selection (GbWorkbench *bench)
{
  GbBoardView *board_view = get_board_view (bench);
  GbView view = gb_board_view_get_view (board_view);
  GbBox box = GB_BOX_EMPTY;

  GB_ID_SET_FOR_EACH (id, gb_document_get_selection (bench->document))
    box = gb_box_union (box, gb_placement_locate (gb_document_get_board (bench->document), id));
  gb_board_view_glide_to (board_view, gb_box_centre (box),
                          gb_view_fit (gb_box_grow (box, 3), view.width, view.height, 1, 0).scale);
}

static void
move_cursor (GbWorkbench *bench, void (*move) (GbToolbox *, const GbView *, int), int way)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (bench->canvas));

  gb_workbench_focus_board (bench);
  move (bench->toolbox, &view, way);
  gb_canvas_reveal_cursor (bench->canvas);
}

static void
cycle (GbWorkbench *bench, int way)
{
  move_cursor (bench, gb_cursor_cycle, way);
}

static void
cycle_handles (GbWorkbench *bench, int way)
{
  if (gb_toolbox_get_tool (bench->toolbox)->class != &gb_select_tool)
    use_tool (bench, SELECT);
  move_cursor (bench, gb_cursor_cycle_handles, way);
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
  const GbGizmo *gizmo = gb_document_get_selected_gizmo (bench->document);

  gb_key_dialog_suggest (
    GTK_WIDGET (bench->window),
    _ ("It will trigger the selection in Play. A flipper stays up for as long as the key is held."),
    gizmo != NULL ? gb_gizmo_get_kind (gizmo)->control : GB_KEY_NONE, on_key_chosen);
}

static gboolean
flashes_wires (GbWorkbench *bench)
{
  return g_settings_get_boolean (gb_app_settings_get (), "flash-wires");
}

static void
toggle_flashes (GbWorkbench *bench)
{
  g_settings_set_boolean (gb_app_settings_get (), "flash-wires", !flashes_wires (bench));
  gb_board_view_redraw (get_board_view (bench));
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change == GB_ENTERED_PLAY)
    gb_fired_wires_attach (bench->play_view, bench->document);
  if (change != GB_OPENED_BOARD)
    return;
  g_settings_bind (gb_app_settings_get (), "snap-step", bench->toolbox, "snap-step",
                   G_SETTINGS_BIND_DEFAULT);
}

#define SNAP(quarters) GB_MENU_SNAP, .run_with = set_snap, get_snap, quarters, .joins_drag = TRUE
#define ZOOM(how)                                                                                  \
  GB_MENU_ZOOM, .modes = GB_IN_BOTH_MODES, .joins_drag = TRUE, .run_with = zoom, .argument = (how)

static const GbEditorCommand commands[] = {
  { "select-tool", N_ ("Select Tool"), "s", GB_MENU_TOOLS, .run_with = use_tool, NULL, SELECT },
  { "wire-tool", N_ ("Wire Tool"), "w", GB_MENU_TOOLS, .run_with = use_tool, NULL, WIRE },
  { "erase-tool", N_ ("Eraser"), "e", GB_MENU_TOOLS, .run_with = use_tool, NULL, ERASE },
  { "bind-key", N_ ("Bind a Key…"), "k", GB_MENU_WIRING, bind_key,
    gb_workbench_has_gizmo_selected },
  { "snap-whole", N_ ("Snap to Whole Cells"), "1", SNAP (4) },
  { "snap-half", N_ ("Snap to Half Cells"), "2", SNAP (2) },
  { "snap-quarter", N_ ("Snap to Quarter Cells"), "4", SNAP (1) },
  { "snap-none", N_ ("Do Not Snap"), "0", SNAP (0) },
  { "zoom-in", N_ ("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", ZOOM (ZOOM_IN) },
  { "zoom-out", N_ ("Zoom Out"), "<Control>minus|<Control>KP_Subtract", ZOOM (ZOOM_OUT) },
  { "fit", N_ ("Fit Board"), "<Control>0", ZOOM (FIT) },
  { "zoom-to-selection", N_ ("Zoom to Selection"), "z", GB_MENU_ZOOM, show_selection,
    gb_workbench_has_selection },
  { "next", N_ ("Go to Next Gizmo"), "n", .joins_drag = TRUE, .run_with = cycle, NULL, 1 },
  { "previous", N_ ("Go to Previous Gizmo"), "<Shift>n", .joins_drag = TRUE, .run_with = cycle,
    NULL, -1 },
  { "next-handle", N_ ("Go to Next Handle"), "h", .is_available = gb_workbench_has_one_gizmo,
    .run_with = cycle_handles, NULL, 1 },
  { "previous-handle", N_ ("Go to Previous Handle"), "<Shift>h",
    .is_available = gb_workbench_has_one_gizmo, .run_with = cycle_handles, NULL, -1 },
  { "flash-wires", N_ ("Flash Wires as They Fire"), NULL, GB_MENU_OVERLAYS, toggle_flashes,
    .is_on = flashes_wires, .modes = GB_IN_BOTH_MODES },
  { 0 },
};

static const GbGestureHelp gestures[] = {
  { N_ ("Move the selection, a handle or the cursor"), NQ_ ("gesture|Drag"), "Left|Right|Up|Down" },
  { N_ ("Place, draw, pick or wire at the cursor"), N_ ("Click"), "Return" },
  { N_ ("Go to the nearest gizmo that way"), NULL, "<Control>Left|<Control>Right" },
  { N_ ("Add to the selection"), N_ ("Shift+click"), "<Control><Shift>Right" },
  { N_ ("Resize"), N_ ("Drag a square grip"), "<Shift>Left|<Shift>Right" },
  { N_ ("Leave the grid"), N_ ("Ctrl+drag") },
  { N_ ("Add or remove a point"), N_ ("Double-click") },
  { N_ ("Take back the last point"), NULL, "BackSpace" },
  { N_ ("Open the context menu"), N_ ("Right-click"), "Menu" },
  { N_ ("Zoom"), N_ ("Ctrl+wheel, or pinch"), .modes = GB_IN_BOTH_MODES },
  { N_ ("Pan"), N_ ("Wheel, middle drag or Space+drag"), .modes = GB_IN_BOTH_MODES },
  { 0 },
};

const GbEditorArea gb_canvas_area = { commands, .gestures = gestures, .attach = attach };
