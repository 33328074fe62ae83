/* The panels on either side of the board. */
#include "area.h"

#include "panels/palette.h"
#include "panels/property-table.h"
#include "panels/resource-dialog.h"

#include <glib/gi18n.h>

static void
show_resources (GbWorkbench *bench)
{
  gb_resource_dialog_show (bench->window, bench->document);
}

static GtkWidget *
create_palette (GbWorkbench *bench)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       gb_palette_new (), NULL);
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  GbSubject *subject = change == GB_ENTERED_PLAY
                         ? GB_SUBJECT (gb_play_view_get_game (bench->play_view))
                         : GB_SUBJECT (bench->document);

  gb_workbench_set_inspector (bench, gb_property_table_new (bench->document, subject));
}

static const GbEditorCommand commands[] = {
  { "resources", N_ ("Resources…"), NULL, GB_MENU_BOARD, show_resources },
  { 0 },
};

static const GbSidePage pages[] = {
  { "parts", N_ ("Parts"), "view-grid-symbolic", GB_IN_BUILD, create_palette },
  { 0 },
};

const GbEditorArea gb_panels_area = { commands, pages, .attach = attach };
