/* The commands that act on the selection. */
#include "area.h"

#include "edit-queue.h"
#include "edit/arrange.h"
#include "edit/commands.h"
#include "edit/groups.h"
#include "edit/middle.h"
#include "edit/paste.h"
#include "edit/stacking.h"
#include "model/language.h"
#include "selection/clipboard.h"
#include "selection/stamp-dialog.h"

#include <glib/gi18n.h>

typedef enum {
  ACROSS_TABLE,
  ACROSS_BOARD,
} MirrorAxis;

static const GbIdSet *
get_selection (GbWorkbench *bench)
{
  return gb_document_get_selection (bench->document);
}

static gboolean
has_at_least (GbWorkbench *bench, guint n_gizmos)
{
  const GbBoard *board = gb_document_get_board (bench->document);

  GB_ID_SET_FOR_EACH (id, get_selection (bench))
    if (gb_record_as_placed_gizmo (gb_board_get (board, id)) != NULL && --n_gizmos == 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_any (GbWorkbench *bench)
{
  return has_at_least (bench, 1);
}

static gboolean
has_two (GbWorkbench *bench)
{
  return has_at_least (bench, 2);
}

static gboolean
has_three (GbWorkbench *bench)
{
  return has_at_least (bench, 3);
}

/* A large selection is not searched. */
static gboolean
may_have_group (GbWorkbench *bench)
{
  const GbGizmo *gizmo = gb_document_get_selected_gizmo (bench->document);

  return gizmo != NULL ? gb_gizmo_is (gizmo, GB_TRAIT_GROUP) : has_two (bench);
}

static gboolean
is_placing (GbWorkbench *bench)
{
  return gb_tool_places (gb_toolbox_get_tool (bench->toolbox));
}

static gboolean
has_any_or_ghosts (GbWorkbench *bench)
{
  return has_any (bench) || is_placing (bench);
}

static void
select_all (GbWorkbench *bench)
{
  gb_document_select_all (bench->document);
}

static void
invert_selection (GbWorkbench *bench)
{
  gb_document_invert_selection (bench->document);
}

static void
select_same_kind (GbWorkbench *bench)
{
  gb_document_select_same_kind (bench->document);
}

static gboolean
delete_selection (GbDocument *document, int argument, GError **error)
{
  return gb_document_delete (document, gb_document_get_selection (document), error);
}

static gboolean
duplicate (GbDocument *document, int argument, GError **error)
{
  return gb_document_duplicate (document, gb_document_get_selection (document), error);
}

static gboolean
turn_selection (GbDocument *document, gpointer degrees, GError **error)
{
  return gb_document_turn (document, gb_document_get_selection (document),
                           GPOINTER_TO_INT (degrees), error);
}

static void
turn (GbWorkbench *bench, int degrees)
{
  if (is_placing (bench) || gb_document_is_in_gesture (bench->document))
    gb_toolbox_turn (bench->toolbox, degrees);
  else
    gb_workbench_edit (bench, (GbEditJob){ turn_selection, GINT_TO_POINTER (degrees) });
}

static gboolean
mirror_selection (GbDocument *document, gpointer data, GError **error)
{
  return gb_document_mirror (document, gb_document_get_selection (document), error);
}

static void
mirror (GbWorkbench *bench)
{
  if (is_placing (bench))
    gb_toolbox_mirror_ghosts (bench->toolbox);
  else
    gb_workbench_edit (bench, (GbEditJob){ mirror_selection });
}

static gboolean
mirror_copy (GbDocument *document, int axis, GError **error)
{
  const GbBoard *board = gb_document_get_board (document);
  double x = axis == ACROSS_TABLE
               ? gb_board_find_mirror_line (board, gb_document_get_selection (document))
               : gb_board_get_settings (board)->width / 2.0;

  return gb_document_mirror_copy (document, gb_document_get_selection (document), x, error);
}

static gboolean
align (GbDocument *document, int alignment, GError **error)
{
  return gb_document_align (document, gb_document_get_selection (document), (GbAlignment) alignment,
                            error);
}

static gboolean
distribute (GbDocument *document, int axis, GError **error)
{
  return gb_document_distribute (document, gb_document_get_selection (document), (GbAxis) axis,
                                 error);
}

static gboolean
restack (GbDocument *document, int how, GError **error)
{
  return gb_document_restack (document, gb_document_get_selection (document), (GbStacking) how,
                              error);
}

static gboolean
guard (GbDocument *document, int how, GError **error)
{
  return gb_document_guard_selection (document, (GbGuard) how, error);
}

static gboolean
unguard_all (GbDocument *document, int how, GError **error)
{
  return gb_document_unguard_all (document, (GbGuard) how, error);
}

static gboolean
group (GbDocument *document, int argument, GError **error)
{
  return gb_document_group (document, gb_document_get_selection (document), error);
}

static gboolean
ungroup (GbDocument *document, int argument, GError **error)
{
  return gb_document_ungroup (document, gb_document_get_selection (document), error);
}

static gboolean
add_list (GbDocument *document, int argument, GError **error)
{
  return gb_document_add_list (document,
                               gb_id_set_get_single (gb_document_get_selection (document)), error);
}

static gboolean
clear (GbDocument *document, int argument, GError **error)
{
  gb_document_clear (document);
  return TRUE;
}

static const GbEditorCommand commands[] = {
  { "cut", N_ ("Cut"), "<Control>x", GB_MENU_CLIPBOARD, gb_clipboard_cut, has_any },
  { "copy", N_ ("Copy"), "<Control>c", GB_MENU_CLIPBOARD, gb_clipboard_copy, has_any },
  { "paste", N_ ("Paste"), "<Control>v", GB_MENU_CLIPBOARD, gb_clipboard_paste },
  { "paste-in-place", N_ ("Paste in Place"), "<Control><Shift>v", GB_MENU_NONE,
    gb_clipboard_paste_in_place },
  { "duplicate", N_ ("Duplicate"), "<Control>d", GB_MENU_CLIPBOARD, NULL, has_any,
    .edit = duplicate },
  { "delete", N_ ("Delete"), "Delete|BackSpace", GB_MENU_CLIPBOARD, NULL,
    gb_workbench_has_selection, .edit = delete_selection },

  { "rotate", N_ ("Rotate"), "r", GB_MENU_TRANSFORM, NULL, has_any_or_ghosts, .joins_drag = TRUE,
    .run_with = turn, .argument = 90 },
  { "rotate-back", N_ ("Rotate Anticlockwise"), "<Shift>r", GB_MENU_NONE, NULL, has_any_or_ghosts,
    .joins_drag = TRUE, .run_with = turn, .argument = -90 },
  { "mirror", N_ ("Mirror"), "m", GB_MENU_TRANSFORM, mirror, has_any_or_ghosts },
  { "mirror-copy", N_ ("Mirror a Copy to the Other Side"), "<Shift>m", GB_MENU_TRANSFORM, NULL,
    has_any, .edit = mirror_copy, .argument = ACROSS_TABLE },
  { "mirror-copy-board", N_ ("Mirror a Copy Across the Whole Board"), "<Control><Shift>m",
    GB_MENU_NONE, NULL, has_any, .edit = mirror_copy, .argument = ACROSS_BOARD },

  { "add-list", N_ ("Add Action List"), NULL, GB_MENU_WIRING, NULL, gb_workbench_has_one_gizmo,
    .edit = add_list },
  { "group", NQ_ ("verb|Group"), "<Control>g", GB_MENU_GROUP, NULL, has_any, .edit = group },
  { "ungroup", N_ ("Ungroup"), "<Control><Shift>g", GB_MENU_GROUP, NULL, may_have_group,
    .edit = ungroup },
  { "save-stamp", N_ ("Save as Stamp…"), NULL, GB_MENU_GROUP, gb_stamp_dialog_show, has_any },

  { "align-left", N_ ("Align Left Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_LEFT },
  { "align-centre", N_ ("Align in a Column"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_CENTRE },
  { "align-right", N_ ("Align Right Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_RIGHT },
  { "align-top", N_ ("Align Top Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_TOP },
  { "align-middle", N_ ("Align in a Row"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_MIDDLE },
  { "align-bottom", N_ ("Align Bottom Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .edit = align,
    .argument = GB_ALIGNMENT_BOTTOM },
  { "distribute-across", N_ ("Distribute Across"), NULL, GB_MENU_ALIGN, NULL, has_three,
    .edit = distribute, .argument = GB_AXIS_X },
  { "distribute-down", N_ ("Distribute Down"), NULL, GB_MENU_ALIGN, NULL, has_three,
    .edit = distribute, .argument = GB_AXIS_Y },

  { "raise", N_ ("Raise"), "Page_Up", GB_MENU_ORDER, NULL, has_any, .edit = restack,
    .argument = GB_STACKING_RAISE },
  { "lower", N_ ("Lower"), "Page_Down", GB_MENU_ORDER, NULL, has_any, .edit = restack,
    .argument = GB_STACKING_LOWER },
  { "to-front", N_ ("Bring to Front"), "<Shift>Page_Up", GB_MENU_ORDER, NULL, has_any,
    .edit = restack, .argument = GB_STACKING_TO_FRONT },
  { "to-back", N_ ("Send to Back"), "<Shift>Page_Down", GB_MENU_ORDER, NULL, has_any,
    .edit = restack, .argument = GB_STACKING_TO_BACK },
  { "lock", N_ ("Lock"), "<Control>l", GB_MENU_ORDER, NULL, has_any, .edit = guard,
    .argument = GB_GUARD_LOCK },
  { "unlock-all", N_ ("Unlock All"), "<Control><Shift>l", GB_MENU_ORDER, NULL, NULL,
    .edit = unguard_all, .argument = GB_GUARD_LOCK },
  { "hide", N_ ("Hide"), "<Control>h", GB_MENU_ORDER, NULL, has_any, .edit = guard,
    .argument = GB_GUARD_HIDE },
  { "show-all", N_ ("Show All"), "<Control><Shift>h", GB_MENU_ORDER, NULL, NULL,
    .edit = unguard_all, .argument = GB_GUARD_HIDE },

  { "select-all", N_ ("Select All"), "<Control>a", GB_MENU_SELECT, select_all },
  { "select-same-kind", N_ ("Select Same Kind"), "<Control><Shift>a", GB_MENU_SELECT,
    select_same_kind, has_any },
  { "invert-selection", N_ ("Invert Selection"), "<Control>i", GB_MENU_SELECT, invert_selection,
    has_any },
  { "clear", N_ ("Clear Board"), NULL, GB_MENU_BOARD, .edit = clear },
  { 0 },
};

const GbEditorArea gb_selection_area = { commands };
