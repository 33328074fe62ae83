/* Places gizmos of one kind where a ghost shows. A drag paints a row of them, or for a kind that
 * comes in any size or length, stretches one. */
#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/transform.h"
#include "geometry/trig.h"
#include "tools/measures.h"
#include "tools/pull.h"
#include "tools/snap.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

#define MAX_ROW 1000

/* The offset that centres the pattern on the point, as nearly as the grid and the board allow. */
static GbVec
find_offset (const GbTool *tool, GbVec point, double step)
{
  const GbGizmo *pattern = tool->pattern;

  return gb_snap_offset (pattern, gb_placement_get_footprint (pattern),
                         gb_vec_sub (point, gb_box_centre (gb_gizmo_get_bounds (pattern))),
                         gb_snap_get_step (pattern, step), gb_tool_get_settings (tool));
}

static void
judge (GbTool *tool, const GbGizmo *ghost)
{
  if (!gb_document_can_place (tool->document, ghost, &tool->feedback.refusal))
    gb_feedback_find_obstacles (&tool->feedback, tool->document, ghost, NULL);
}

static void
place_hover (GbTool *tool, const GbPointer *pointer)
{
  if (pointer->is_cursor)
    tool->feedback.hint = _ ("Arrows move it · Enter places it · Esc stops");
  if (gb_tool_is_near_board (tool, pointer))
    judge (tool, gb_feedback_add_ghost (&tool->feedback, tool->pattern,
                                        find_offset (tool, pointer->point, pointer->step)));
}

/* Covers the squares of the grid from one point's to the other's. */
static void
stretch (GbTool *tool, GbVec from, GbVec to, double step)
{
  const GbSettings *settings = gb_tool_get_settings (tool);
  GbBox span = gb_box_grow (gb_box_between (from, to), step * 0.499);
  GbVec corner = gb_snap_point (span.min, step, settings);
  GbVec size = gb_vec_sub (gb_snap_point (span.max, step, settings), corner);
  GbGizmo *ghost = gb_feedback_add_ghost (&tool->feedback, tool->pattern, gb_vec (0, 0));

  size = gb_vec (MAX (size.x, step), MAX (size.y, step));
  tool->feedback.readout = gb_pull_describe_size (size);
  gb_measures_resize (ghost, gb_vec (1, 1),
                      fmod (ghost->orientation, 180) != 0 ? gb_vec (size.y, size.x) : size);
  gb_placement_shift (ghost, gb_vec_sub (corner, gb_gizmo_get_bounds (ghost).min));
  judge (tool, ghost);
}

/* From one point of the grid to another. Laid leftward, it is a mirror image and not upside down,
 * so that a belt runs the way of the drag. */
static void
lay (GbTool *tool, GbVec from, GbVec to, double step)
{
  GbVec start = gb_snap_point (from, step, gb_tool_get_settings (tool));
  GbVec span = gb_vec_sub (gb_snap_point (to, step, gb_tool_get_settings (tool)), start);
  double degrees = gb_snap_number (atan2 (span.y, fabs (span.x)) / GB_RADIANS_PER_DEGREE, 0.01);
  GbGizmo *ghost = gb_feedback_add_ghost (&tool->feedback, tool->pattern, gb_vec (0, 0));

  gb_measures_resize (ghost, gb_vec (1, 0),
                      gb_vec (MAX (gb_vec_length (span), 1), gb_measures_get_size (ghost).y));
  gb_placement_turn (ghost, degrees - ghost->orientation);
  if (span.x < 0)
    gb_transform_gizmo (gb_transform_mirror_about (0), ghost);
  gb_placement_shift (ghost,
                      gb_vec_sub (gb_vec_step (start, span, 0.5), gb_placement_get_centre (ghost)));
  tool->feedback.readout = g_strdup_printf (_ ("%.3g L"), gb_measures_get_size (ghost).x);
  judge (tool, ghost);
}

/* From one of a row to the next: level, upright or on the diagonal, whichever is nearest. */
static GbVec
find_pitch (const GbGizmo *pattern, GbVec drag, double step)
{
  GbVec size = gb_box_size (gb_gizmo_get_bounds (pattern));
  GbVec pitch = gb_vec (copysign (ceil (size.x / step - 1e-6) * step, drag.x),
                        copysign (ceil (size.y / step - 1e-6) * step, drag.y));
  GbVec counts = gb_vec (drag.x / pitch.x, drag.y / pitch.y);

  return gb_vec (counts.x * 2 >= counts.y ? pitch.x : 0, counts.y * 2 >= counts.x ? pitch.y : 0);
}

/* Places that are taken are passed over. */
static void
paint_row (GbTool *tool, GbVec from, GbVec to, double step)
{
  GbFeedback *feedback = &tool->feedback;
  GbVec first = find_offset (tool, from, step), drag = gb_vec_sub (to, from);
  GbVec pitch = find_pitch (tool->pattern, drag, gb_snap_get_step (tool->pattern, step));
  long length = 1 + lround (gb_vec_dot (drag, pitch) / gb_vec_length2 (pitch));

  for (long i = 0; i < MIN (length, MAX_ROW); i++) {
    const GbGizmo *ghost =
      gb_feedback_add_ghost (feedback, tool->pattern, gb_vec_step (first, pitch, (double) i));

    if (!gb_box_has (gb_settings_get_box (gb_tool_get_settings (tool)),
                     gb_box_centre (gb_gizmo_get_bounds (ghost)))
        || !gb_document_can_place (tool->document, ghost, NULL))
      g_ptr_array_remove_index (feedback->ghosts, feedback->ghosts->len - 1);
  }
  if (feedback->ghosts->len == 0)
    judge (tool, gb_feedback_add_ghost (feedback, tool->pattern, first));
  else if (length > 1)
    feedback->readout = g_strdup_printf ("× %u", feedback->ghosts->len);
}

static void
placing_move (GbGesture *gesture, const GbPointer *pointer)
{
  GbTool *tool = gesture->tool;

  if (gesture->dragged && gb_gizmo_is (tool->pattern, GB_TRAIT_DRAGGED_OUT))
    stretch (tool, gesture->press_point, pointer->point, pointer->step);
  else if (gesture->dragged && gb_gizmo_is (tool->pattern, GB_TRAIT_LAID))
    lay (tool, gesture->press_point, pointer->point, pointer->step);
  else
    paint_row (tool, gesture->press_point, gesture->dragged ? pointer->point : gesture->press_point,
               pointer->step);
}

static GbGestureOutcome
placing_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  gb_document_place_all (gesture->tool->document, gesture->tool->feedback.ghosts, error);
  return GB_GESTURE_OVER;
}

static GbGesture *
place_begin (GbTool *tool, const GbPointer *pointer)
{
  static const GbGestureClass class = {
    .size = sizeof (GbGesture),
    .move = placing_move,
    .release = placing_release,
  };

  return gb_tool_is_near_board (tool, pointer) ? gb_gesture_new (&class, tool) : NULL;
}

static const char *
place_get_hint (const GbTool *tool)
{
  if (gb_document_get_receiving_group (tool->document, gb_gizmo_get_kind (tool->pattern)) != NULL)
    return _ ("It will join the selection’s group · Esc stops");
  if (gb_gizmo_is (tool->pattern, GB_TRAIT_DRAGGED_OUT))
    return _ ("Click to place, or drag out its size · Esc stops");
  if (gb_gizmo_is (tool->pattern, GB_TRAIT_LAID))
    return _ ("Click to place, or drag from end to end · Esc stops");
  if (gb_schema_find (tool->pattern->record.schema, "orientation") == NULL)
    return _ ("Click to place, or drag a row · Esc stops");
  return _ ("Click to place, or drag a row · R rotates · Esc stops");
}

const GbToolClass gb_place_tool = {
  .cursor = "crosshair",
  .hover = place_hover,
  .begin = place_begin,
  .get_hint = place_get_hint,
};
