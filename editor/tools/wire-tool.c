/* Wires one gizmo to another, or to itself: by a drag between them, or by a click on each. */
#include "edit/draft.h"
#include "tools/pick.h"
#include "tools/route.h"
#include "tools/suggest.h"
#include "tools/tool.h"
#include "tools/wire-words.h"

#include <glib/gi18n.h>

typedef struct {
  GbGesture gesture;
  GbId source;
  gboolean was_clicked; /* so that the next click is on the target */
} Wiring;

static gboolean
has_set_out (const Wiring *self)
{
  return self->was_clicked || self->gesture.dragged;
}

static void
wiring_move (GbGesture *gesture, const GbPointer *pointer)
{
  const Wiring *self = (Wiring *) gesture;
  GbDocument *document = gesture->tool->document;
  const GbBoard *board = gb_document_get_board (document);
  GbFeedback *feedback = &gesture->tool->feedback;
  g_autoptr (GbWire) wire = NULL;

  feedback->cursor = "alias";
  feedback->hint = self->was_clicked ? _ ("Choose the gizmo that should act · Esc stops")
                                     : _ ("Let go on the gizmo that should act");
  if (!has_set_out (self))
    return;
  feedback->hovered = gb_pick_gizmo (document, pointer);
  if (feedback->hovered == GB_ID_NONE) {
    feedback->route = gb_route_to_point (board, self->source, pointer->point);
    return;
  }
  wire = gb_suggest_wire (gb_document_get_index (document), self->source, feedback->hovered);
  feedback->route = gb_route_between (board, self->source, feedback->hovered);
  feedback->readout = gb_wire_tell (board, wire);
}

static GbGestureOutcome
wiring_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  Wiring *self = (Wiring *) gesture;
  GbTool *tool = gesture->tool;
  g_autoptr (GbDraft) draft = NULL;
  g_autoptr (GbWire) wire = NULL;

  if (!has_set_out (self)) {
    self->was_clicked = TRUE;
    gb_document_select_only (tool->document, self->source);
    return GB_GESTURE_GOES_ON;
  }
  if (tool->feedback.hovered == GB_ID_NONE)
    return GB_GESTURE_OVER;
  draft = gb_draft_new (tool->document);
  wire = gb_suggest_wire (draft->index, self->source, tool->feedback.hovered);
  if (gb_draft_commit_and_select (draft, gb_draft_add (draft, &wire->record), error))
    tool->feedback.question = GB_QUESTION_WIRE;
  return GB_GESTURE_OVER;
}

GbGesture *
gb_wiring_new (GbTool *tool, GbId source)
{
  static const GbGestureClass class = {
    .size = sizeof (Wiring),
    .aim = GB_AIM_GIZMOS,
    .move = wiring_move,
    .release = wiring_release,
  };
  Wiring *self = (Wiring *) gb_gesture_new (&class, tool);

  self->source = source;
  return &self->gesture;
}

static void
wire_hover (GbTool *tool, const GbPointer *pointer)
{
  tool->feedback.hovered = gb_pick_gizmo_or_wire (tool->document, pointer);
}

static GbGesture *
wire_begin (GbTool *tool, const GbPointer *pointer)
{
  GbId id = gb_pick_gizmo_or_wire (tool->document, pointer);

  if (gb_board_get_gizmo (gb_document_get_board (tool->document), id) != NULL)
    return gb_wiring_new (tool, id);
  gb_document_select_only (tool->document, id);
  return NULL;
}

static const char *
wire_get_hint (const GbTool *tool)
{
  return _ ("Drag from the gizmo that triggers to the one that acts");
}

const GbToolClass gb_wire_tool = {
  .cursor = "crosshair",
  .aim = GB_AIM_GIZMOS,
  .hover = wire_hover,
  .begin = wire_begin,
  .get_hint = wire_get_hint,
};
