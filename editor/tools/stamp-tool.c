/* Places copies of a stamp, wires and all, where its ghosts show. */
#include "edit/paste.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

/* A larger stamp shows as a box, and is judged only when it is put down. */
#define MAX_GHOSTS 1000

static GbVec
find_offset (const GbTool *tool, const GbPointer *pointer)
{
  return gb_clip_aim (tool->stamp, gb_tool_get_settings (tool), pointer->point, pointer->step);
}

static void
stamp_hover (GbTool *tool, const GbPointer *pointer)
{
  GbCounts counts = gb_board_get_counts (tool->stamp);
  GbFeedback *feedback = &tool->feedback;
  GbVec offset = find_offset (tool, pointer);

  if (pointer->is_cursor)
    feedback->hint = _ ("Arrows move it · Enter places it · Esc stops");
  if (!gb_tool_is_near_board (tool, pointer))
    return;
  if (counts.gizmos + counts.balls > MAX_GHOSTS) {
    GbBox bounds = gb_clip_get_bounds (tool->stamp);

    feedback->band = (GbBox){ gb_vec_add (bounds.min, offset), gb_vec_add (bounds.max, offset) };
    return;
  }
  GB_BOARD_FOR_EACH (record, tool->stamp)
    if (gb_record_as_placed_gizmo (record) != NULL)
      gb_feedback_add_ghost (feedback, gb_record_as_gizmo (record), offset);
  if (!gb_document_can_paste (tool->document, tool->stamp, offset, &feedback->refusal))
    gb_feedback_judge_ghosts (feedback, tool->document, NULL);
}

static void
stamping_move (GbGesture *gesture, const GbPointer *pointer)
{
  stamp_hover (gesture->tool, pointer);
}

static GbGestureOutcome
stamping_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  const GbTool *tool = gesture->tool;

  if (gb_tool_is_near_board (tool, pointer))
    gb_document_paste (tool->document, tool->stamp, find_offset (tool, pointer), error);
  return GB_GESTURE_OVER;
}

static GbGesture *
stamp_begin (GbTool *tool, const GbPointer *pointer)
{
  static const GbGestureClass class = {
    .size = sizeof (GbGesture),
    .move = stamping_move,
    .release = stamping_release,
  };

  return gb_gesture_new (&class, tool);
}

static const char *
stamp_get_hint (const GbTool *tool)
{
  return _ ("Click to place · R rotates · M mirrors · Esc stops");
}

const GbToolClass gb_stamp_tool = {
  .cursor = "copy",
  .hover = stamp_hover,
  .begin = stamp_begin,
  .get_hint = stamp_get_hint,
};
