/* Selects by click, Shift-click and rubber band, and begins the gestures on what is selected. */
#include "tools/pick.h"
#include "tools/points.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

/* It selects only on release, so that a drag does not keep every panel busy. */
typedef struct {
  GbGesture gesture;
  GbId pressed_id;
  int level; /* at the press, which it keeps to */
  gboolean extends;
} Banding;

static void
banding_move (GbGesture *gesture, const GbPointer *pointer)
{
  GbFeedback *feedback = &gesture->tool->feedback;

  if (!gesture->dragged)
    return;
  feedback->band = gb_box_between (gesture->press_point, pointer->point);
  gb_pick_in_box (gesture->tool->document, feedback->band, ((Banding *) gesture)->level,
                  feedback->caught);
}

static GbGestureOutcome
banding_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  const Banding *self = (Banding *) gesture;
  GbTool *tool = gesture->tool;
  GbIdSet *ids = tool->feedback.caught;
  GbId clicked = gesture->dragged ? GB_ID_NONE : self->pressed_id;

  if (self->extends)
    gb_id_set_add_all (ids, gb_document_get_selection (tool->document));
  if (clicked != GB_ID_NONE && !gb_id_set_remove (ids, clicked))
    gb_id_set_add (ids, clicked);
  gb_document_select (tool->document, ids);
  if (pointer->is_double
      && gb_record_as_wire (gb_board_get (gb_document_get_board (tool->document), clicked)) != NULL)
    tool->feedback.question = GB_QUESTION_WIRE;
  return GB_GESTURE_OVER;
}

static GbGesture *
banding_new (GbTool *tool, GbId pressed_id, gboolean extends)
{
  static const GbGestureClass class = {
    .size = sizeof (Banding),
    .move = banding_move,
    .release = banding_release,
  };
  Banding *self = (Banding *) gb_gesture_new (&class, tool);

  self->pressed_id = pressed_id;
  self->level = gb_document_get_level (tool->document);
  self->extends = extends;
  return &self->gesture;
}

static GbHandle
find_handle (const GbTool *tool, const GbPointer *pointer)
{
  const GbGizmo *gizmo = gb_tool_get_handled (tool);

  if (gizmo == NULL || pointer->extend)
    return (GbHandle){ 0 };
  if (pointer->is_cursor)
    return gb_handles_find (gizmo, &pointer->view, tool->focus);
  return gb_handles_pick (gizmo, &pointer->view, pointer->point);
}

static gboolean
can_be_carried (GbDocument *document, GbId id)
{
  return id != GB_ID_OUTER_WALLS && !gb_pick_is_ground (document, id)
         && gb_board_get_gizmo (gb_document_get_board (document), id) != NULL;
}

static void
select_hover (GbTool *tool, const GbPointer *pointer)
{
  GbFeedback *feedback = &tool->feedback;
  GbHandle handle = find_handle (tool, pointer);

  if (handle.id.type != GB_HANDLE_NONE) {
    feedback->handle = handle.id;
    feedback->cursor = gb_handle_get_cursor (&handle, gb_tool_get_handled (tool));
    feedback->hint = gb_handle_get_hint (&handle, pointer->is_cursor);
    return;
  }
  feedback->hovered = gb_pick_gizmo_or_wire (tool->document, pointer);
  if (feedback->hovered != GB_ID_NONE)
    feedback->cursor =
      !pointer->extend && can_be_carried (tool->document, feedback->hovered) ? "move" : "pointer";
}

/* A double click anywhere on a segment adds a point there, as one on its grip does. */
static GbHandle
find_segment (const GbGizmo *gizmo, const GbPointer *pointer)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  double shortest = outline.radius + pointer->reach;
  GbHandle nearest = { 0 };

  for (guint i = 0; i < gb_shape_count_edges (&outline); i++) {
    GbEdge edge = gb_shape_get_edge (&outline, i, gb_gizmo_get_frame (gizmo));
    GbVec offset = gb_edge_get_offset (&edge, pointer->point);

    if (gb_vec_length (offset) <= shortest) {
      shortest = gb_vec_length (offset);
      nearest = (GbHandle){ { GB_HANDLE_BEND, i }, .point = gb_vec_sub (pointer->point, offset) };
    }
  }
  return nearest;
}

static GbGesture *
select_begin (GbTool *tool, const GbPointer *pointer)
{
  const GbGizmo *handled = gb_tool_get_handled (tool);
  GbHandle handle = find_handle (tool, pointer);
  GbId id;

  if (handle.id.type == GB_HANDLE_NONE && pointer->is_double && handled != NULL
      && gb_gizmo_has_points (handled))
    handle = find_segment (handled, pointer);
  if (handle.id.type == GB_HANDLE_WIRE)
    return gb_wiring_new (tool, handled->record.id);
  if (handle.id.type != GB_HANDLE_NONE)
    return gb_reshaping_new (tool, handled, handle);

  id = gb_pick_gizmo_or_wire (tool->document, pointer);
  if (pointer->extend || !can_be_carried (tool->document, id))
    return banding_new (tool, id, pointer->extend);
  if (!gb_id_set_has (gb_document_get_selection (tool->document), id))
    gb_document_select_only (tool->document, id);
  return gb_carrying_new (tool, id);
}

static const char *
select_get_hint (const GbTool *tool)
{
  const GbBoard *board = gb_document_get_board (tool->document);
  const GbIdSet *selection = gb_document_get_selection (tool->document);
  const GbRecord *single = gb_board_get (board, gb_id_set_get_single (selection));
  GbCounts counts = gb_board_get_counts (board);

  if (counts.gizmos + counts.balls == 0)
    return _ ("Choose a gizmo from the palette to begin");
  if (gb_id_set_count (selection) == 0)
    return _ ("Click a gizmo, or drag around several");
  if (single == NULL)
    return _ ("Drag to move · R rotates · Ctrl+G groups");
  if (gb_record_as_wire (single) != NULL)
    return _ ("Enter changes the wire · Delete removes it");
  if (gb_schema_find (single->schema, "orientation") == NULL)
    return _ ("Drag to move · K binds a key");
  return _ ("Drag to move · R rotates · K binds a key");
}

const GbToolClass gb_select_tool = {
  .cursor = "default",
  .hover = select_hover,
  .begin = select_begin,
  .get_hint = select_get_hint,
};
