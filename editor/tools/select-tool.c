/* Selects by click, Shift-click and rubber band, and moves the selection by dragging it. */
#include "tools/pick.h"
#include "tools/snap.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

typedef struct {
  GbTool tool;
  GbId pressed_id;
  GPtrArray *carried; /* while moving: the gizmos as they were at the press */
  GbIdSet *kept;      /* while banding: what stays selected wherever the band goes */
  int level;          /* at the press, which a band keeps to */
} SelectTool;

static void
toggle (GbDocument *document, GbId id)
{
  g_autoptr (GbIdSet) ids = gb_id_set_copy (gb_document_get_selection (document));

  if (!gb_id_set_remove (ids, id) && id != GB_ID_NONE)
    gb_id_set_add (ids, id);
  gb_document_select (document, ids);
}

static void
select_press (GbTool *tool, const GbPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;
  GbDocument *document = tool->document;
  GbId id = gb_pick_gizmo_or_wire (document, pointer);

  self->pressed_id = id;
  self->level = gb_document_get_level (document);
  if (pointer->extend) {
    self->kept = gb_id_set_copy (gb_document_get_selection (document));
    toggle (document, id);
  } else if (id == GB_ID_OUTER_WALLS || gb_pick_is_ground (document, id)
             || gb_board_get_gizmo (gb_document_get_board (document), id) == NULL) {
    self->kept = gb_id_set_new ();
    gb_document_select_only (document, id);
  } else {
    if (!gb_id_set_has (gb_document_get_selection (document), id))
      gb_document_select_only (document, id);
    self->carried = gb_document_list_carried (document);
    gb_document_begin_gesture (document);
  }
}

/* Where the gizmos may not go, they wait behind and their ghosts go on. */
static void
carry (SelectTool *self, GbVec point)
{
  GbTool *tool = &self->tool;
  GbVec offset = gb_snap_offset (self->carried, gb_vec_sub (point, tool->press_point),
                                 gb_board_get_settings (gb_document_get_board (tool->document)));
  g_autoptr (GPtrArray) shifted = gb_snap_shift (self->carried, offset);
  g_autoptr (GbChange) change = gb_snap_plan_move (tool->document, shifted);

  if (!gb_document_preview (tool->document, change, &tool->feedback.refusal))
    g_ptr_array_extend_and_steal (tool->feedback.ghosts, g_steal_pointer (&shifted));
}

static void
stretch_band (SelectTool *self, GbVec point)
{
  GbTool *tool = &self->tool;
  g_autoptr (GbIdSet) ids = gb_id_set_copy (self->kept);

  tool->feedback.band = gb_box_between (tool->press_point, point);
  gb_pick_in_box (tool->document, tool->feedback.band, self->level, ids);
  gb_document_select (tool->document, ids);
}

static void
select_move (GbTool *tool, const GbPointer *pointer)
{
  SelectTool *self = (SelectTool *) tool;

  if (!tool->pressed)
    tool->feedback.hovered = gb_pick_gizmo_or_wire (tool->document, pointer);
  else if (tool->dragged && gb_document_is_in_gesture (tool->document))
    carry (self, pointer->point);
  else if (tool->dragged && self->kept != NULL)
    stretch_band (self, pointer->point);
}

static void
select_finish (GbTool *tool)
{
  SelectTool *self = (SelectTool *) tool;

  gb_document_cancel_gesture (tool->document);
  g_clear_pointer (&self->carried, g_ptr_array_unref);
  g_clear_pointer (&self->kept, gb_id_set_free);
}

static gboolean
select_release (GbTool *tool, const GbPointer *pointer, GError **error)
{
  SelectTool *self = (SelectTool *) tool;
  gboolean allowed = tool->feedback.refusal == NULL;

  if (self->carried != NULL && !tool->dragged)
    gb_document_select_only (tool->document, self->pressed_id);
  if (allowed)
    gb_document_end_gesture (tool->document);
  else
    g_propagate_error (error, g_steal_pointer (&tool->feedback.refusal));
  return allowed;
}

static const char *
select_get_hint (const GbTool *tool)
{
  GbCounts counts = gb_board_get_counts (gb_document_get_board (tool->document));

  if (counts.gizmos + counts.balls == 0)
    return _ ("Choose a gizmo from the palette to begin");
  if (gb_id_set_count (gb_document_get_selection (tool->document)) == 0)
    return _ ("Click a gizmo or a wire, or drag around several");
  if (gb_id_set_count (gb_document_get_selection (tool->document)) > 1)
    return _ ("Drag to move · R rotates · Ctrl+G groups");
  return _ ("Drag to move · R rotates · K binds a key");
}

const GbToolClass gb_select_tool = {
  .size = sizeof (SelectTool),
  .cursor = "default",
  .press = select_press,
  .move = select_move,
  .release = select_release,
  .get_hint = select_get_hint,
  .finish = select_finish,
};
