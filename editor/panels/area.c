/* The panels on either side of the board. */
#include "area.h"

#include "panels/keep-moment.h"
#include "panels/outline-page.h"
#include "panels/palette.h"
#include "panels/problem-watch.h"
#include "panels/problems-page.h"
#include "panels/property-table.h"
#include "panels/resource-dialog.h"
#include "panels/wires-page.h"

#include <glib/gi18n.h>

static void
show_resources (GbWorkbench *bench)
{
  gb_resource_dialog_show (bench->window, bench->document);
}

static void
find_gizmo (GbWorkbench *bench)
{
  gtk_widget_grab_focus (gb_workbench_show_page (bench, "outline"));
}

static void
find_part (GbWorkbench *bench)
{
  gtk_widget_grab_focus (gb_workbench_show_page (bench, "parts"));
}

static void
report_moment (GbWorkbench *bench, GbMomentReport report)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, ngettext ("Kept %u ball.", "Kept %u balls.", report.kept), report.kept);
  if (report.added > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u ball was spawned, and is new to the board.",
                                      "%u balls were spawned, and are new to the board.",
                                      report.added),
                            report.added);
  if (report.disabled > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u ball had gone, and is disabled.",
                                      "%u balls had gone, and are disabled.", report.disabled),
                            report.disabled);
  gb_workbench_toast (bench, "%s", text->str);
}

/* The run is left, since it is no longer a run of the design. */
static void
keep_moment (GbWorkbench *bench)
{
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (bench->play_view));
  g_autoptr (GError) error = NULL;
  GbMomentReport report;

  if (!gb_document_keep_moment (bench->document, world, &report, &error)) {
    gb_workbench_refuse (bench, error);
    return;
  }
  gb_workbench_leave_play (bench);
  report_moment (bench, report);
}

static GtkWidget *
create_parts (GbWorkbench *bench)
{
  return g_object_new (GB_TYPE_PALETTE, NULL);
}

static GtkWidget *
create_outline (GbWorkbench *bench)
{
  return g_object_new (GB_TYPE_OUTLINE_PAGE, "document", bench->document, NULL);
}

static GtkWidget *
create_wires (GbWorkbench *bench)
{
  return g_object_new (GB_TYPE_WIRES_PAGE, "document", bench->document, NULL);
}

static GtkWidget *
create_problems (GbWorkbench *bench)
{
  return gb_problems_page_new (bench->document);
}

static void
on_problems_updated (GbProblemWatch *watch, GtkWidget *canvas)
{
  GbWorkbench *bench = gb_workbench_find (canvas);

  if (bench != NULL)
    gb_workbench_set_badge (bench, "problems", gb_problem_watch_get_problems (watch)->len, FALSE);
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  GbGame *game = change == GB_ENTERED_PLAY ? gb_play_view_get_game (bench->play_view) : NULL;

  gb_workbench_set_inspector (bench, gb_property_table_new (bench->document, game));
  if (change == GB_OPENED_BOARD)
    g_signal_connect_object (gb_problem_watch_get (bench->document), "updated",
                             G_CALLBACK (on_problems_updated), bench->canvas, 0);
}

static const GbEditorCommand commands[] = {
  { "find", N_ ("Find a Gizmo"), "<Control>f", GB_MENU_SELECT, find_gizmo },
  { "find-part", N_ ("Find a Part"), "slash", GB_MENU_TOOLS, find_part },
  { "resources", N_ ("Resources…"), NULL, GB_MENU_BOARD, show_resources },
  { "keep-moment", N_ ("Keep This Moment"), "<Control>m", GB_MENU_PLAY, keep_moment,
    .modes = GB_IN_PLAY },
  { 0 },
};

static const GbSidePage pages[] = {
  { "parts", N_ ("Parts"), "view-grid-symbolic", GB_IN_BUILD, create_parts },
  /* Translators: the list of all the gizmos on the board. */
  { "outline", N_ ("Outline"), "view-list-symbolic", GB_IN_BUILD, create_outline },
  { "wires", N_ ("Wires"), "gb-wire-symbolic", GB_IN_BUILD, create_wires },
  { "problems", N_ ("Problems"), "dialog-warning-symbolic", GB_IN_BUILD, create_problems },
  { 0 },
};

static const GbGestureHelp gestures[] = {
  { N_ ("Change a number"), N_ ("Drag its label"), "Up|Down" },
  { N_ ("Reset a value to its default"), NULL, "<Alt>BackSpace" },
  { N_ ("Rename in the outline or the stamps"), NULL, "F2" },
  { N_ ("Reorder steps"), N_ ("Drag a step") },
  { 0 },
};

const GbEditorArea gb_panels_area = { commands, pages, gestures, attach };
