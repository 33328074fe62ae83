#include "tools/cursor.h"

#include "edit/draft.h"
#include "geometry/trig.h"
#include "model/error.h"
#include "tools/measures.h"
#include "tools/pick.h"
#include "tools/pull.h"
#include "tools/route.h"
#include "tools/snap.h"
#include "tools/toolbox-private.h"

#include <glib/gi18n.h>

static GbAim
get_aim (const GbTool *tool)
{
  return tool->gesture != NULL ? tool->gesture->class->aim : tool->class->aim;
}

/* Whether keys act on the selection, and not at the cursor. */
static gboolean
is_on_selection (const GbTool *tool)
{
  return tool->class == &gb_select_tool && tool->gesture == NULL
         && gb_id_set_count (gb_document_get_selection (tool->document)) > 0;
}

/* The keyboard has to wait while a button is down. */
static gboolean
is_busy (const GbTool *tool)
{
  return tool->gesture != NULL && tool->gesture->pressed;
}

static GbPointer
cursor_at (const GbView *view, GbVec point, GbId target)
{
  GbPointer cursor = gb_pointer_in_view (view, gb_vec (0, 0), FALSE);

  cursor.point = point;
  cursor.target = target;
  cursor.is_cursor = TRUE;
  return cursor;
}

static GbPointer
cursor_on (const GbToolbox *self, const GbView *view, GbId id)
{
  return cursor_at (view, gb_route_locate (gb_document_get_board (self->document), id), id);
}

/* Where it was left, or else on the selection, under the pointer or in the middle of the view. */
static GbPointer
find_cursor (const GbToolbox *self, const GbView *view)
{
  GbId selected = gb_id_set_get_single (gb_document_get_selection (self->document));
  gboolean picks = is_on_selection (self->tool) || get_aim (self->tool) == GB_AIM_GIZMOS;
  gboolean is_out = self->has_pointer && self->pointer.is_cursor;

  if (selected != GB_ID_NONE && (is_on_selection (self->tool) || (picks && !is_out)))
    return cursor_on (self, view, selected);
  if (self->has_pointer)
    return cursor_at (view, self->pointer.point, is_out ? self->pointer.target : GB_ID_NONE);
  return cursor_at (view, gb_box_centre (gb_view_get_visible (view)), GB_ID_NONE);
}

/* The stop of the cursor that is so many steps from a point. */
static GbPointer
find_stop (GbToolbox *self, const GbView *view, GbVec from, GbVec steps)
{
  const GbSettings *settings = gb_tool_get_settings (self->tool);
  double step = gb_toolbox_get_step (self);
  /* A hair off centre, so that a gizmo of even size always leans the same way. */
  double inset = get_aim (self->tool) == GB_AIM_CORNERS ? 0 : step * 0.501;
  GbVec point = gb_vec_step (gb_vec_sub (from, gb_vec (inset, inset)), steps, step);
  GbVec corner = gb_vec (MIN (point.x, settings->width - ceil (inset / step) * step),
                         MIN (point.y, settings->height - ceil (inset / step) * step));

  return cursor_at (
    view, gb_vec_add (gb_snap_point (corner, step, settings), gb_vec (inset, inset)), GB_ID_NONE);
}

static GbHandle
find_focus (const GbTool *tool, const GbView *view)
{
  const GbGizmo *gizmo = tool->gesture == NULL ? gb_tool_get_handled (tool) : NULL;

  return gizmo != NULL ? gb_handles_find (gizmo, view, tool->focus) : (GbHandle){ 0 };
}

/* Brings the cursor to the handle that has the focus, which may have moved or gone. */
static void
follow_focus (GbToolbox *self, const GbView *view)
{
  GbHandle handle = find_focus (self->tool, view);
  GbPointer cursor =
    handle.id.type != GB_HANDLE_NONE ? cursor_at (view, handle.place, GB_ID_NONE) : self->pointer;

  self->tool->focus = handle.id;
  gb_toolbox_move (self, &cursor);
}

static void
drag (GbToolbox *self, GbPointer cursor, GbVec offset)
{
  gb_toolbox_press (self, &cursor);
  cursor.point = gb_vec_add (cursor.point, offset);
  gb_toolbox_release (self, &cursor);
}

static void
pull (GbToolbox *self, const GbView *view, GbHandle handle, GbVec direction)
{
  GbVec notch = gb_pull_get_notch (&handle, gb_tool_get_handled (self->tool), direction,
                                   gb_toolbox_get_step (self));

  if (gb_vec_length (notch) == 0
      || (gb_handle_is_button (&handle) && handle.id.type != GB_HANDLE_ROTATE))
    return;
  drag (self, cursor_at (view, handle.place, GB_ID_NONE), notch);
  follow_focus (self, view);
}

static void
move_selection (GbToolbox *self, const GbView *view, GbVec direction)
{
  GbId selected = gb_id_set_get_single (gb_document_get_selection (self->document));
  g_autoptr (GError) error = NULL;

  gb_document_move (self->document, gb_vec_scale (direction, gb_toolbox_get_step (self)), &error);
  if (selected != GB_ID_NONE) {
    GbPointer cursor = cursor_on (self, view, selected);

    gb_toolbox_move (self, &cursor);
  }
  gb_toolbox_report (self, error);
}

void
gb_cursor_arrow (GbToolbox *self, const GbView *view, GbVec direction)
{
  GbHandle handle = find_focus (self->tool, view);
  GbPointer cursor;

  if (is_busy (self->tool))
    return;
  if (handle.id.type != GB_HANDLE_NONE) {
    pull (self, view, handle, direction);
  } else if (is_on_selection (self->tool)) {
    move_selection (self, view, direction);
  } else if (get_aim (self->tool) == GB_AIM_GIZMOS) {
    gb_cursor_jump (self, view, direction, FALSE);
  } else {
    cursor = find_stop (self, view, find_cursor (self, view).point, direction);
    gb_toolbox_move (self, &cursor);
  }
}

static gboolean
resize (GbDocument *document, GbId id, GbVec direction, double step, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  GbGizmo *gizmo = (GbGizmo *) gb_draft_edit (draft, id);
  GbVec axis = gb_direction (90 * round (gizmo->orientation / 90));
  GbVec along = gb_vec_turn_back (direction, axis), size = gb_measures_get_size (gizmo);
  double growth = (direction.x + direction.y) * gb_snap_get_step (gizmo, step);
  GbVec wanted = gb_vec_step (size, gb_vec (fabs (along.x), fabs (along.y)), growth);

  if (MIN (wanted.x, wanted.y) > GB_SNAP_FINEST)
    gb_measures_resize (gizmo, gb_vec_turn_back (gb_vec (1, 1), axis), wanted);
  if (!gb_vec_equal (gb_measures_get_size (gizmo), size))
    return gb_draft_commit (draft, error);
  g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It cannot be resized that way"));
  return FALSE;
}

void
gb_cursor_resize (GbToolbox *self, GbVec direction)
{
  const GbGizmo *gizmo = gb_document_get_selected_gizmo (self->document);
  g_autoptr (GError) error = NULL;

  if (gizmo == NULL || gizmo->record.id == GB_ID_OUTER_WALLS || self->tool->gesture != NULL
      || !gb_pick_is_within_reach (self->document, gizmo))
    return;
  resize (self->document, gizmo->record.id, direction, gb_toolbox_get_step (self), &error);
  gb_toolbox_report (self, error);
}

static void
go_to (GbToolbox *self, const GbView *view, GbId id, gboolean extend)
{
  GbPointer cursor;

  if (id == GB_ID_NONE || is_busy (self->tool))
    return;
  if (self->tool->class == &gb_select_tool && self->tool->gesture == NULL) {
    g_autoptr (GbIdSet) ids = gb_id_set_new_single (id);

    if (extend)
      gb_id_set_add_all (ids, gb_document_get_selection (self->document));
    gb_document_select (self->document, ids);
  }
  cursor = cursor_on (self, view, id);
  gb_toolbox_move (self, &cursor);
}

void
gb_cursor_jump (GbToolbox *self, const GbView *view, GbVec direction, gboolean extend)
{
  go_to (self, view, gb_pick_towards (self->document, find_cursor (self, view).point, direction),
         extend);
}

void
gb_cursor_cycle (GbToolbox *self, const GbView *view, int way)
{
  go_to (self, view,
         gb_pick_next (self->document, find_cursor (self, view).target, way,
                       self->tool->gesture == NULL),
         FALSE);
}

void
gb_cursor_cycle_handles (GbToolbox *self, const GbView *view, int way)
{
  const GbGizmo *gizmo = gb_tool_get_handled (self->tool);
  g_autoptr (GArray) handles = gizmo != NULL ? gb_handles_list (gizmo, view) : NULL;
  guint next;

  if (handles == NULL || handles->len == 0 || self->tool->gesture != NULL)
    return;
  next = way > 0 ? 0 : handles->len - 1;
  for (guint i = 0; i < handles->len; i++)
    if (gb_handle_is (&g_array_index (handles, GbHandle, i), self->tool->focus))
      next = (i + handles->len + (guint) way) % handles->len;
  self->tool->focus = g_array_index (handles, GbHandle, next).id;
  follow_focus (self, view);
}

void
gb_cursor_activate (GbToolbox *self, const GbView *view)
{
  GbHandle handle = find_focus (self->tool, view);
  GbPointer cursor = find_cursor (self, view);
  gboolean is_on_wire =
    gb_record_as_wire (gb_board_get (gb_document_get_board (self->document), cursor.target))
    != NULL;

  if (is_busy (self->tool) || (!self->pointer.is_cursor && gb_toolbox_finish (self)))
    return;
  if (handle.id.type != GB_HANDLE_NONE) {
    drag (self, cursor_at (view, handle.place, GB_ID_NONE), gb_vec (0, 0));
    if (handle.id.type == GB_HANDLE_WIRE)
      go_to (self, view, cursor.target, FALSE);
    follow_focus (self, view);
  } else if (is_on_wire && (is_on_selection (self->tool) || self->tool->class == &gb_wire_tool)) {
    gb_document_select_only (self->document, cursor.target);
    gb_toolbox_ask (self, GB_QUESTION_WIRE);
  } else if (is_on_selection (self->tool)) {
    gb_cursor_cycle_handles (self, view, 1);
  } else {
    drag (self, cursor, gb_vec (0, 0));
  }
}
