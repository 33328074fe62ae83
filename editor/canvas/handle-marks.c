#include "canvas/handle-marks.h"

#include "canvas/wire-marks.h"
#include "render/paint.h"
#include "tools/points.h"

#define GRIP_RADIUS_PIXELS 4.25

/* Until cairo_restore(), cr is in pixels from the place. */
static void
go_to (const GbMarks *marks, GbVec place)
{
  cairo_save (marks->cr);
  cairo_translate (marks->cr, place.x, place.y);
  cairo_scale (marks->cr, gb_marks_pixels (marks, 1), gb_marks_pixels (marks, 1));
  cairo_new_path (marks->cr);
}

static void
trace_polyline (cairo_t *cr, GbVec a, GbVec b, GbVec c)
{
  cairo_move_to (cr, a.x, a.y);
  cairo_line_to (cr, b.x, b.y);
  cairo_line_to (cr, c.x, c.y);
}

static void
trace_icon (cairo_t *cr, GbHandleType type)
{
  if (type == GB_HANDLE_ROTATE) {
    cairo_arc (cr, 0, 0, 4.5, G_PI / 6, -G_PI / 5);
    trace_polyline (cr, gb_vec (4.6, -5.4), gb_vec (4.4, -1.8), gb_vec (0.9, -2.2));
  } else if (type == GB_HANDLE_WIRE) {
    cairo_arc (cr, -4, 3.6, 1.1, 0, 2 * G_PI);
    cairo_move_to (cr, -4, 2.5);
    cairo_curve_to (cr, -3.5, -1, -1, -2, 4.5, -2);
    trace_polyline (cr, gb_vec (2, -4.8), gb_vec (5, -2), gb_vec (2, 0.8));
  } else if (type == GB_HANDLE_KEY) {
    cairo_rectangle (cr, -5.5, -4, 11, 8);
    cairo_move_to (cr, -2, 1.4);
    cairo_line_to (cr, 2, 1.4);
    for (int key = -1; key <= 1; key++) {
      cairo_move_to (cr, key * 2.7, -1.3);
      cairo_close_path (cr);
    }
  } else {
    trace_polyline (cr, gb_vec (-3.5, -3.5), gb_vec (0, 0), gb_vec (3.5, -3.5));
    trace_polyline (cr, gb_vec (-3.5, 3.5), gb_vec (0, 0), gb_vec (3.5, 3.5));
  }
}

static void
trace_plate (cairo_t *cr, const GbHandle *handle, gboolean is_lit)
{
  double radius = GRIP_RADIUS_PIXELS + (is_lit ? 1 : 0);

  if (gb_handle_is_button (handle)) {
    cairo_arc (cr, 0, 0, GB_BUTTON_RADIUS_PIXELS, 0, 2 * G_PI);
  } else if (handle->id.type == GB_HANDLE_SIZE || handle->id.type == GB_HANDLE_BEND) {
    radius += handle->id.type == GB_HANDLE_BEND ? 0.75 : 0;
    cairo_rotate (cr, handle->id.type == GB_HANDLE_BEND ? G_PI / 4 : 0);
    cairo_rectangle (cr, 0.75 - radius, 0.75 - radius, 2 * radius - 1.5, 2 * radius - 1.5);
  } else {
    cairo_arc (cr, 0, 0, radius + 1, 0, 2 * G_PI);
  }
}

static GbHue
get_hue (GbHandleType type)
{
  if (type == GB_HANDLE_DELETE)
    return GB_HUE_RED;
  return type == GB_HANDLE_VELOCITY ? GB_HUE_GREEN : GB_HUE_BLUE;
}

static void
paint_handle (const GbMarks *marks, const GbHandle *handle, gboolean is_lit)
{
  cairo_t *cr = marks->cr;
  GbColour colour = marks->theme->hues[get_hue (handle->id.type)], table = marks->theme->table;

  go_to (marks, handle->place);
  trace_plate (cr, handle, is_lit);
  gb_paint_set_colour (cr, is_lit ? colour : table, 1);
  cairo_fill_preserve (cr);
  gb_paint_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, gb_handle_is_button (handle) ? 1 : 1.5);
  cairo_stroke (cr);
  if (gb_handle_is_button (handle)) {
    trace_icon (cr, handle->id.type);
    gb_paint_set_colour (cr, is_lit ? table : gb_colour_mix (colour, marks->theme->ink, 0.45), 1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

/* A ball at rest has a faint arrow to take hold of. */
static void
paint_velocity (const GbMarks *marks, const GbGizmo *ball, const GbHandle *handle)
{
  GbVec heading = gb_vec_unit (gb_vec_sub (handle->place, ball->position));
  GbShape shaft = gb_shape_capsule (
    ball->position, gb_vec_step (handle->place, heading, -gb_marks_pixels (marks, 9)), 0);

  gb_marks_paint_arrow (marks, &shaft, GB_HUE_GREEN,
                        gb_vec_equal (handle->point, ball->position) ? 0.35 : 1);
}

static void
paint_path (const GbMarks *marks, const GbFeedback *feedback)
{
  const GArray *points = feedback->points;

  /* Two points of a polygon are too few for a ghost. */
  if (points->len == 2 && feedback->ghosts->len == 0) {
    GbShape first = gb_shape_arc (gb_points_at (points, 0)->point, gb_points_at (points, 1)->point,
                                  gb_points_at (points, 0)->bend_degrees, 0);

    gb_paint_set_colour (marks->cr, marks->theme->hues[GB_HUE_BLUE], 1);
    gb_paint_shape (marks->cr, &first, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 0.75));
  }
  for (guint i = 0; i < points->len; i++)
    paint_handle (marks, &(GbHandle){ { GB_HANDLE_POINT }, gb_points_at (points, i)->point },
                  i == points->len - 1);
}

void
gb_marks_paint_handles (const GbMarks *marks, const GbTool *tool)
{
  const GbGizmo *gizmo = gb_tool_get_handled (tool);
  g_autoptr (GArray) handles = gizmo != NULL ? gb_handles_list (gizmo, marks->view) : NULL;
  GbHandleId lit = tool->focus.type != GB_HANDLE_NONE ? tool->focus : tool->feedback.handle;
  gboolean is_busy = tool->gesture != NULL && (tool->gesture->dragged || !tool->gesture->pressed);

  paint_path (marks, &tool->feedback);
  for (guint i = 0; handles != NULL && i < handles->len; i++) {
    const GbHandle *handle = &g_array_index (handles, GbHandle, i);

    /* During a drag, only grips like the one being pulled stay. */
    if (is_busy && (handle->id.type != lit.type || gb_handle_is_button (handle)))
      continue;
    if (handle->id.type == GB_HANDLE_VELOCITY)
      paint_velocity (marks, gizmo, handle);
    paint_handle (marks, handle, gb_handle_is (handle, lit));
  }
}

void
gb_marks_paint_cursor (const GbMarks *marks, GbVec point)
{
  GbVec arm = gb_vec (gb_marks_pixels (marks, 1), 0);

  cairo_new_path (marks->cr);
  for (int i = 0; i < 4; i++, arm = gb_vec_perp (arm)) {
    cairo_move_to (marks->cr, point.x + 8 * arm.x, point.y + 8 * arm.y);
    cairo_rel_line_to (marks->cr, 7 * arm.x, 7 * arm.y);
  }
  gb_marks_stroke (marks, marks->theme->ink, 2, 1);
}
