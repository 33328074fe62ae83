/* The commands that act on the selection. */
#include "area.h"

#include "edit/arrange.h"
#include "edit/commands.h"
#include "edit/groups.h"
#include "edit/paste.h"
#include "edit/stacking.h"
#include "selection/clipboard.h"
#include "selection/stamp-dialog.h"

#include <glib/gi18n.h>

/* Runs an edit whose last argument is an error, and says why if it is refused. */
#define TRY(bench, edit, ...)                                                                      \
  do {                                                                                             \
    g_autoptr (GError) error = NULL;                                                               \
    edit ((bench)->document, __VA_ARGS__, &error);                                                 \
    gb_workbench_refuse (bench, error);                                                            \
  } while (0)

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
    if (id != GB_ID_OUTER_WALLS && gb_board_get_gizmo (board, id) != NULL && --n_gizmos == 0)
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

static gboolean
has_only_one (GbWorkbench *bench)
{
  return gb_board_get_gizmo (gb_document_get_board (bench->document),
                             gb_id_set_get_single (get_selection (bench)))
         != NULL;
}

/* A large selection is not searched. */
static gboolean
may_have_group (GbWorkbench *bench)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (bench->document),
                                             gb_id_set_get_single (get_selection (bench)));

  return gizmo != NULL ? gb_gizmo_is (gizmo, GB_TRAIT_GROUP) : has_two (bench);
}

/* A tool other than Select may have a ghost to turn. */
static gboolean
can_rotate (GbWorkbench *bench)
{
  g_autofree char *tool = NULL;

  g_object_get (bench->toolbox, "tool", &tool, NULL);
  return has_any (bench) || !g_str_equal (tool, "select");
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

static void
delete_selection (GbWorkbench *bench)
{
  TRY (bench, gb_document_delete, get_selection (bench));
}

static void
duplicate (GbWorkbench *bench)
{
  TRY (bench, gb_document_duplicate, get_selection (bench));
}

static void
rotate (GbWorkbench *bench)
{
  gb_toolbox_rotate (bench->toolbox);
}

static void
rotate_back (GbWorkbench *bench)
{
  TRY (bench, gb_document_turn, get_selection (bench), -90);
}

static void
mirror (GbWorkbench *bench)
{
  TRY (bench, gb_document_mirror, get_selection (bench));
}

static void
mirror_copy (GbWorkbench *bench, int axis)
{
  const GbBoard *board = gb_document_get_board (bench->document);
  double x = axis == ACROSS_TABLE ? gb_board_find_table_middle (board)
                                  : gb_board_get_settings (board)->width / 2.0;

  TRY (bench, gb_document_mirror_copy, get_selection (bench), x);
}

static void
align (GbWorkbench *bench, int alignment)
{
  TRY (bench, gb_document_align, get_selection (bench), (GbAlignment) alignment);
}

static void
distribute (GbWorkbench *bench, int axis)
{
  TRY (bench, gb_document_distribute, get_selection (bench), (GbAxis) axis);
}

static void
restack (GbWorkbench *bench, int how)
{
  TRY (bench, gb_document_restack, get_selection (bench), (GbStacking) how);
}

static void
guard (GbWorkbench *bench, int how)
{
  TRY (bench, gb_document_guard_selection, (GbGuard) how);
}

static void
unguard_all (GbWorkbench *bench, int how)
{
  TRY (bench, gb_document_unguard_all, (GbGuard) how);
}

static void
group (GbWorkbench *bench)
{
  TRY (bench, gb_document_group, get_selection (bench));
}

static void
ungroup (GbWorkbench *bench)
{
  TRY (bench, gb_document_ungroup, get_selection (bench));
}

static void
add_list (GbWorkbench *bench)
{
  TRY (bench, gb_document_add_list, gb_id_set_get_single (get_selection (bench)));
}

static void
clear (GbWorkbench *bench)
{
  gb_document_clear (bench->document);
}

static const GbEditorCommand commands[] = {
  { "cut", N_ ("Cut"), "<Control>x", GB_MENU_CLIPBOARD, gb_clipboard_cut, has_any },
  { "copy", N_ ("Copy"), "<Control>c", GB_MENU_CLIPBOARD, gb_clipboard_copy, has_any },
  { "paste", N_ ("Paste"), "<Control>v", GB_MENU_CLIPBOARD, gb_clipboard_paste },
  { "paste-in-place", N_ ("Paste in Place"), "<Control><Shift>v", GB_MENU_NONE,
    gb_clipboard_paste_in_place },
  { "duplicate", N_ ("Duplicate"), "<Control>d", GB_MENU_CLIPBOARD, duplicate, has_any },
  { "delete", N_ ("Delete"), "Delete|BackSpace", GB_MENU_CLIPBOARD, delete_selection,
    gb_workbench_has_selection },

  { "rotate", N_ ("Rotate"), "r", GB_MENU_TRANSFORM, rotate, can_rotate, .joins_drag = TRUE },
  { "rotate-back", N_ ("Rotate Anticlockwise"), "<Shift>r", GB_MENU_NONE, rotate_back, has_any },
  { "mirror", N_ ("Mirror"), "m", GB_MENU_TRANSFORM, mirror, has_any },
  { "mirror-copy", N_ ("Mirror a Copy Across the Table"), "<Shift>m", GB_MENU_TRANSFORM, NULL,
    has_any, .run_with = mirror_copy, .argument = ACROSS_TABLE },
  { "mirror-copy-board", N_ ("Mirror a Copy Across the Board"), "<Control><Shift>m",
    GB_MENU_TRANSFORM, NULL, has_any, .run_with = mirror_copy, .argument = ACROSS_BOARD },

  { "add-list", N_ ("Add Action List"), NULL, GB_MENU_WIRING, add_list, has_only_one },
  { "group", N_ ("Group"), "<Control>g", GB_MENU_GROUP, group, has_any },
  { "ungroup", N_ ("Ungroup"), "<Control><Shift>g", GB_MENU_GROUP, ungroup, may_have_group },
  { "save-stamp", N_ ("Save as Stamp…"), NULL, GB_MENU_GROUP, gb_stamp_dialog_show, has_any },

  { "align-left", N_ ("Align Left Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .run_with = align,
    .argument = GB_ALIGNMENT_LEFT },
  { "align-centre", N_ ("Align in a Column"), NULL, GB_MENU_ALIGN, NULL, has_two, .run_with = align,
    .argument = GB_ALIGNMENT_CENTRE },
  { "align-right", N_ ("Align Right Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .run_with = align,
    .argument = GB_ALIGNMENT_RIGHT },
  { "align-top", N_ ("Align Top Edges"), NULL, GB_MENU_ALIGN, NULL, has_two, .run_with = align,
    .argument = GB_ALIGNMENT_TOP },
  { "align-middle", N_ ("Align in a Row"), NULL, GB_MENU_ALIGN, NULL, has_two, .run_with = align,
    .argument = GB_ALIGNMENT_MIDDLE },
  { "align-bottom", N_ ("Align Bottom Edges"), NULL, GB_MENU_ALIGN, NULL, has_two,
    .run_with = align, .argument = GB_ALIGNMENT_BOTTOM },
  { "distribute-across", N_ ("Distribute Across"), NULL, GB_MENU_ALIGN, NULL, has_three,
    .run_with = distribute, .argument = GB_AXIS_X },
  { "distribute-down", N_ ("Distribute Down"), NULL, GB_MENU_ALIGN, NULL, has_three,
    .run_with = distribute, .argument = GB_AXIS_Y },

  { "raise", N_ ("Raise"), "Page_Up", GB_MENU_ORDER, NULL, has_any, .run_with = restack,
    .argument = GB_STACKING_RAISE },
  { "lower", N_ ("Lower"), "Page_Down", GB_MENU_ORDER, NULL, has_any, .run_with = restack,
    .argument = GB_STACKING_LOWER },
  { "to-front", N_ ("Bring to Front"), "<Shift>Page_Up", GB_MENU_ORDER, NULL, has_any,
    .run_with = restack, .argument = GB_STACKING_TO_FRONT },
  { "to-back", N_ ("Send to Back"), "<Shift>Page_Down", GB_MENU_ORDER, NULL, has_any,
    .run_with = restack, .argument = GB_STACKING_TO_BACK },
  { "lock", N_ ("Lock"), "<Control>l", GB_MENU_ORDER, NULL, has_any, .run_with = guard,
    .argument = GB_GUARD_LOCK },
  { "unlock-all", N_ ("Unlock All"), "<Control><Shift>l", GB_MENU_ORDER, NULL, NULL,
    .run_with = unguard_all, .argument = GB_GUARD_LOCK },
  { "hide", N_ ("Hide"), "<Control>h", GB_MENU_ORDER, NULL, has_any, .run_with = guard,
    .argument = GB_GUARD_HIDE },
  { "show-all", N_ ("Show All"), "<Control><Shift>h", GB_MENU_ORDER, NULL, NULL,
    .run_with = unguard_all, .argument = GB_GUARD_HIDE },

  { "select-all", N_ ("Select All"), "<Control>a", GB_MENU_SELECT, select_all },
  { "select-same-kind", N_ ("Select Same Kind"), "<Control><Shift>a", GB_MENU_SELECT,
    select_same_kind, has_any },
  { "invert-selection", N_ ("Invert Selection"), "<Control>i", GB_MENU_SELECT, invert_selection,
    has_any },
  { "clear", N_ ("Clear Board"), NULL, GB_MENU_BOARD, clear },
  { 0 },
};

const GbEditorArea gb_selection_area = { commands };
