/* The commands that act on the selection. */
#include "area.h"

#include "edit/commands.h"
#include "edit/groups.h"

#include <glib/gi18n.h>

static gboolean
has_one_gizmo_selected (GbWorkbench *bench)
{
  return gb_workbench_has_gizmo_selected (bench)
         && gb_id_set_count (gb_document_get_selection (bench->document)) == 1;
}

static void
edit_selection (GbWorkbench *bench, gboolean (*edit) (GbDocument *, const GbIdSet *, GError **))
{
  g_autoptr (GError) error = NULL;

  edit (bench->document, gb_document_get_selection (bench->document), &error);
  gb_workbench_refuse (bench, error);
}

static void
select_all (GbWorkbench *bench)
{
  gb_document_select_all (bench->document);
}

static void
rotate (GbWorkbench *bench)
{
  gb_toolbox_rotate (bench->toolbox);
}

static void
delete_selection (GbWorkbench *bench)
{
  edit_selection (bench, gb_document_delete);
}

static void
group (GbWorkbench *bench)
{
  edit_selection (bench, gb_document_group);
}

static void
ungroup (GbWorkbench *bench)
{
  edit_selection (bench, gb_document_ungroup);
}

static void
add_list (GbWorkbench *bench)
{
  GbId owner = gb_id_set_get_single (gb_document_get_selection (bench->document));
  g_autoptr (GError) error = NULL;

  gb_document_add_list (bench->document, owner, &error);
  gb_workbench_refuse (bench, error);
}

static void
clear (GbWorkbench *bench)
{
  gb_document_clear (bench->document);
}

static const GbEditorCommand commands[] = {
  { "delete", N_ ("Delete"), "Delete|BackSpace", GB_MENU_CLIPBOARD, delete_selection,
    gb_workbench_has_selection },
  { "rotate", N_ ("Rotate"), "r", GB_MENU_TRANSFORM, rotate, .joins_drag = TRUE },
  { "add-list", N_ ("Add Action List"), NULL, GB_MENU_WIRING, add_list, has_one_gizmo_selected },
  { "group", N_ ("Group"), "<Control>g", GB_MENU_GROUP, group, gb_workbench_has_gizmo_selected },
  { "ungroup", N_ ("Ungroup"), "<Control><Shift>g", GB_MENU_GROUP, ungroup,
    gb_workbench_has_gizmo_selected },
  { "select-all", N_ ("Select All"), "<Control>a", GB_MENU_SELECT, select_all },
  { "clear", N_ ("Clear Board"), NULL, GB_MENU_BOARD, clear },
  { 0 },
};

const GbEditorArea gb_selection_area = { commands };
