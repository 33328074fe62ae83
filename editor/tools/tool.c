#include "tools/tool.h"

#include "edit/stamps.h"
#include "kinds/kinds.h"
#include "tools/pick.h"
#include "tools/toolbox.h"

#include <glib/gi18n.h>

char *
gb_toolbox_name_tool (const GbKind *kind, const GbPreset *preset)
{
  if (preset == NULL || preset == kind->presets)
    return g_strdup (kind->schema.tag);
  return g_strdup_printf ("%s-%d", kind->schema.tag, (int) (preset - kind->presets));
}

static const GbPreset *
find_preset (const GbKind *kind, const char *name)
{
  for (const GbPreset *preset = kind->presets; preset != NULL && preset->label != NULL; preset++) {
    g_autofree char *its_name = gb_toolbox_name_tool (kind, preset);

    if (g_str_equal (name, its_name))
      return preset;
  }
  return NULL;
}

static GbBoard *
load_stamp (const char *id, GError **error)
{
  const GbStamp *stamp = gb_stamps_find (gb_stamps_get_default (), id);
  const GbBoard *board = stamp != NULL ? gb_stamp_get_board (stamp, error) : NULL;

  if (stamp == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("That stamp has gone"));
  return board != NULL ? gb_board_copy (board) : NULL;
}

GbTool *
gb_tool_new (GbDocument *document, const char *name, gboolean whole, GError **error)
{
  g_autofree char *tag = g_strndup (name, strcspn (name, "-"));
  const GbKind *kind = gb_kinds_find (tag);
  GbTool *tool = g_new (GbTool, 1);

  *tool = (GbTool){ &gb_select_tool, document };
  gb_feedback_init (&tool->feedback);
  if (g_str_equal (name, "wire")) {
    tool->class = &gb_wire_tool;
  } else if (g_str_equal (name, "erase")) {
    tool->class = &gb_erase_tool;
  } else if (g_str_has_prefix (name, GB_STAMP_TOOL_PREFIX)) {
    tool->stamp = load_stamp (name + strlen (GB_STAMP_TOOL_PREFIX), error);
    if (tool->stamp != NULL)
      tool->class = &gb_stamp_tool;
  } else if (kind != NULL && kind->category != GB_CATEGORY_NONE) {
    tool->pattern = gb_gizmo_new_from_preset (kind, find_preset (kind, name));
    tool->class =
      !whole && gb_gizmo_is (tool->pattern, GB_TRAIT_DRAWN) ? &gb_draw_tool : &gb_place_tool;
  }
  return tool;
}

void
gb_tool_free (GbTool *tool)
{
  gb_tool_forget_gesture (tool);
  gb_feedback_clear (&tool->feedback);
  g_clear_pointer (&tool->pattern, gb_gizmo_unref);
  g_clear_pointer (&tool->stamp, gb_board_free);
  g_free (tool);
}

void
gb_tool_reset_feedback (GbTool *tool)
{
  gb_feedback_clear (&tool->feedback);
  gb_feedback_init (&tool->feedback);
}

void
gb_tool_forget_gesture (GbTool *tool)
{
  g_autofree GbGesture *gesture = g_steal_pointer (&tool->gesture);

  if (gesture != NULL && gesture->class->clear != NULL)
    gesture->class->clear (gesture);
}

const GbGizmo *
gb_tool_get_handled (const GbTool *tool)
{
  GbId id = gb_id_set_get_single (gb_document_get_selection (tool->document));
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (tool->document), id);

  if (tool->class != &gb_select_tool || gizmo == NULL || id == GB_ID_OUTER_WALLS)
    return NULL;
  return gb_pick_is_within_reach (tool->document, gizmo) ? gizmo : NULL;
}

GbGesture *
gb_gesture_new (const GbGestureClass *class, GbTool *tool)
{
  GbGesture *gesture = g_malloc0 (class->size);

  *gesture = (GbGesture){ class, tool };
  return gesture;
}
