/* Draws a gizmo point by point. A drag from a new point bends the segment that leads to it, and a
 * drag from the first draws one straight segment. */
#include "tools/points.h"
#include "tools/snap.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

typedef struct {
  GbGesture gesture;
  GArray *points; /* those that are settled */
} Drawing;

static GbVertex
snap (const GbTool *tool, GbVec point, const GbPointer *pointer)
{
  return (GbVertex){ gb_snap_point (point, pointer->step, gb_tool_get_settings (tool)) };
}

/* NULL if the points are too few or too many. */
static GbGizmo *
shape (const GbTool *tool, const GArray *points, GError **error)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_copy (tool->pattern);

  gizmo->orientation = 0;
  if (points->len > 0)
    gizmo->position = gb_points_at (points, 0)->point;
  return gb_points_set (gizmo, points, error) ? g_steal_pointer (&gizmo) : NULL;
}

static gboolean
is_on (const Drawing *self, guint index, GbVec point, const GbPointer *pointer)
{
  GbVec settled = gb_points_at (self->points, index)->point;

  return gb_vec_equal (snap (self->gesture.tool, point, pointer).point, settled)
         || (!pointer->is_cursor && gb_vec_distance (point, settled) <= pointer->reach);
}

static gboolean
closes_loop (const Drawing *self, GbVec point, const GbPointer *pointer)
{
  return self->points->len > 2 && is_on (self, 0, point, pointer);
}

static void
propose_point (const Drawing *self, const GbPointer *pointer, GArray *points)
{
  const GbGesture *gesture = &self->gesture;
  GbVec point = gesture->pressed ? gesture->press_point : pointer->point;
  GbVertex next = snap (gesture->tool, point, pointer);
  GbVertex *last = gb_points_at (points, points->len - 1);
  gboolean closes = closes_loop (self, point, pointer);

  if (is_on (self, points->len - 1, point, pointer))
    return;
  if (closes)
    next.point = gb_points_at (points, 0)->point;
  if (gesture->dragged)
    last->bend_degrees =
      gb_segment_bend_towards (last->point, next.point, pointer->point, pointer->step);
  gesture->tool->feedback.readout =
    gesture->dragged ? g_strdup_printf ("%g°", fabs (last->bend_degrees))
                     : g_strdup_printf (_ ("%.3g L"), gb_vec_distance (last->point, next.point));
  if (!closes || !gb_gizmo_is_closed (gesture->tool->pattern))
    g_array_append_val (points, next);
}

static void
propose_first_points (const GbGesture *gesture, const GbPointer *pointer, GArray *points)
{
  GbVertex ends[] = { snap (gesture->tool, gesture->press_point, pointer),
                      snap (gesture->tool, pointer->point, pointer) };

  g_array_append_vals (points, ends,
                       gesture->dragged && !gb_vec_equal (ends[0].point, ends[1].point) ? 2 : 1);
}

static void
drawing_move (GbGesture *gesture, const GbPointer *pointer)
{
  const Drawing *self = (Drawing *) gesture;
  GbTool *tool = gesture->tool;
  GArray *points = tool->feedback.points;
  GbGizmo *ghost;

  g_array_append_vals (points, self->points->data, self->points->len);
  if (points->len == 0)
    propose_first_points (gesture, pointer, points);
  else
    propose_point (self, pointer, points);
  tool->feedback.hint = pointer->is_cursor
                          ? _ ("Enter adds a point, and twice ends · Backspace goes back")
                          : _ ("Click adds a point, a drag bends · Double-click ends");
  ghost = shape (tool, points, NULL);
  if (ghost == NULL)
    return;
  g_ptr_array_add (tool->feedback.ghosts, ghost);
  if (!gb_document_can_place (tool->document, ghost, &tool->feedback.refusal))
    gb_feedback_find_obstacles (&tool->feedback, tool->document, ghost, NULL);
}

/* If it is refused, the points stay for the user to mend. */
static GbGestureOutcome
drawing_finish (GbGesture *gesture, GError **error)
{
  const GArray *points = ((Drawing *) gesture)->points;
  g_autoptr (GbGizmo) gizmo = NULL;

  if (points->len < 2)
    return GB_GESTURE_OVER;
  gizmo = shape (gesture->tool, points, error);
  return gizmo != NULL && gb_document_place (gesture->tool->document, gizmo, error)
           ? GB_GESTURE_OVER
           : GB_GESTURE_GOES_ON;
}

static GbGestureOutcome
drawing_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  Drawing *self = (Drawing *) gesture;
  const GArray *proposed = gesture->tool->feedback.points;
  gboolean is_one_stroke =
    self->points->len == 0 && proposed->len == 2 && !gb_gizmo_is_closed (gesture->tool->pattern);
  gboolean ends = is_one_stroke || proposed->len == self->points->len
                  || closes_loop (self, gesture->press_point, pointer);

  g_array_set_size (self->points, 0);
  g_array_append_vals (self->points, proposed->data, proposed->len);
  return ends ? drawing_finish (gesture, error) : GB_GESTURE_GOES_ON;
}

static GbGestureOutcome
drawing_retreat (GbGesture *gesture, GError **error)
{
  GArray *points = ((Drawing *) gesture)->points;

  if (points->len < 2)
    return GB_GESTURE_OVER;
  g_array_set_size (points, points->len - 1);
  gb_points_at (points, points->len - 1)->bend_degrees = 0;
  return GB_GESTURE_GOES_ON;
}

static void
drawing_clear (GbGesture *gesture)
{
  g_array_unref (((Drawing *) gesture)->points);
}

static void
draw_hover (GbTool *tool, const GbPointer *pointer)
{
  GbVertex first = snap (tool, pointer->point, pointer);

  if (gb_tool_is_near_board (tool, pointer))
    g_array_append_val (tool->feedback.points, first);
}

static GbGesture *
draw_begin (GbTool *tool, const GbPointer *pointer)
{
  static const GbGestureClass class = {
    .size = sizeof (Drawing),
    .aim = GB_AIM_CORNERS,
    .move = drawing_move,
    .release = drawing_release,
    .finish = drawing_finish,
    .retreat = drawing_retreat,
    .clear = drawing_clear,
  };
  Drawing *self;

  if (!gb_tool_is_near_board (tool, pointer))
    return NULL;
  self = (Drawing *) gb_gesture_new (&class, tool);
  self->points = g_array_new (FALSE, FALSE, sizeof (GbVertex));
  return &self->gesture;
}

static const char *
draw_get_hint (const GbTool *tool)
{
  return gb_gizmo_is_closed (tool->pattern)
           ? _ ("Click its corners one by one · Esc stops")
           : _ ("Click its points one by one, or drag a line · Esc stops");
}

const GbToolClass gb_draw_tool = {
  .cursor = "crosshair",
  .aim = GB_AIM_CORNERS,
  .hover = draw_hover,
  .begin = draw_begin,
  .get_hint = draw_get_hint,
};
