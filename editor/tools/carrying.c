/* The gesture that moves the selection. A few gizmos move at once. More than that stay until the
 * release, while ghosts of those in view go ahead, so a drag never costs more than the view. */
#include "edit/placement.h"
#include "edit/tree.h"
#include "tools/snap.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

#define MAX_LIVE 200
#define MAX_GHOSTS 1000

typedef struct {
  GbGesture gesture;
  GbGizmo *grabbed;
  GbVec offset;

  /* These wait for the first drag, since a click needs none of them. */
  GbIdSet *ids;      /* the selection, and all that its groups hold */
  GPtrArray *gizmos; /* as they were at the press */
  GbBox footprint;
  gboolean only_balls;
  GError *locked;
} Carrying;

static void
pick_up (Carrying *self)
{
  GbDocument *document = self->gesture.tool->document;
  const GbIndex *index = gb_document_get_index (document);

  self->ids = gb_index_with_members (index, gb_document_get_selection (document));
  self->gizmos = gb_document_list_placed (document, self->ids);
  gb_index_check_unlocked (index, self->ids, &self->locked);
  self->footprint = GB_BOX_EMPTY;
  self->only_balls = TRUE;
  for (guint i = 0; i < self->gizmos->len; i++) {
    const GbGizmo *gizmo = self->gizmos->pdata[i];

    self->footprint = gb_box_union (self->footprint, gb_placement_get_footprint (gizmo));
    self->only_balls &= gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE);
  }
}

/* What is already off the board must not push the rest away from that edge. */
static GbBox
crop (GbBox box, const GbSettings *settings)
{
  return (GbBox){ { MAX (box.min.x, 0), MAX (box.min.y, 0) },
                  { MIN (box.max.x, settings->width), MIN (box.max.y, settings->height) } };
}

/* Along an axis where the pointer has hardly moved, what is off the grid stays off it. */
static GbVec
find_offset (const Carrying *self, const GbPointer *pointer)
{
  GbVec moved = gb_vec_sub (pointer->point, self->gesture.press_point);
  double step = self->only_balls ? gb_snap_get_step (self->grabbed, pointer->step) : pointer->step;
  const GbSettings *settings = gb_tool_get_settings (self->gesture.tool);
  GbVec offset =
    gb_snap_offset (self->grabbed, crop (self->footprint, settings), moved, step, settings);

  /* A grabbed ball must not lead the rest off the grid. */
  if (gb_gizmo_is (self->grabbed, GB_TRAIT_TRANSLATABLE) && !self->only_balls)
    offset = gb_vec_scale (gb_vec (trunc (offset.x / step), trunc (offset.y / step)), step);
  return gb_vec (fabs (moved.x) < step / 2 ? 0 : offset.x,
                 fabs (moved.y) < step / 2 ? 0 : offset.y);
}

/* Where the gizmos may not go, they wait behind and their ghosts go on. */
static void
move_at_once (const Carrying *self)
{
  GbTool *tool = self->gesture.tool;
  g_autoptr (GbChange) change = gb_change_new ();

  for (guint i = 0; i < self->gizmos->len; i++) {
    const GbRecord *moved =
      &gb_feedback_add_ghost (&tool->feedback, self->gizmos->pdata[i], self->offset)->record;

    gb_change_add (change, gb_board_get (gb_document_get_board (tool->document), moved->id), moved);
  }
  if (gb_document_preview (tool->document, change, &tool->feedback.refusal))
    g_ptr_array_set_size (tool->feedback.ghosts, 0);
}

static GbBox
shift_box (GbBox box, GbVec offset)
{
  return (GbBox){ gb_vec_add (box.min, offset), gb_vec_add (box.max, offset) };
}

static void
send_ghosts_ahead (const Carrying *self, const GbView *view)
{
  GbFeedback *feedback = &self->gesture.tool->feedback;
  g_autoptr (GPtrArray) arriving =
    gb_places_find (gb_document_get_index (self->gesture.tool->document)->places,
                    shift_box (gb_view_get_visible (view), gb_vec_scale (self->offset, -1)));

  feedback->band = shift_box (self->footprint, self->offset);
  for (guint i = 0; i < arriving->len && feedback->ghosts->len <= MAX_GHOSTS; i++)
    if (gb_id_set_has (self->ids, ((const GbRecord *) arriving->pdata[i])->id))
      gb_feedback_add_ghost (feedback, arriving->pdata[i], self->offset);
  if (feedback->ghosts->len > MAX_GHOSTS)
    g_ptr_array_set_size (feedback->ghosts, 0);
}

static void
carrying_move (GbGesture *gesture, const GbPointer *pointer)
{
  Carrying *self = (Carrying *) gesture;
  GbTool *tool = gesture->tool;

  tool->feedback.cursor = "move";
  if (!gesture->dragged)
    return;
  if (self->gizmos == NULL)
    pick_up (self);
  self->offset = find_offset (self, pointer);
  if (self->locked != NULL)
    tool->feedback.refusal = g_error_copy (self->locked);
  else if (self->gizmos->len <= MAX_LIVE)
    move_at_once (self);
  else
    send_ghosts_ahead (self, &pointer->view);
  gb_feedback_judge_ghosts (&tool->feedback, tool->document, self->ids);
  tool->feedback.hint = _ ("Hold Ctrl to leave the grid · Esc puts it back");
}

static GbGestureOutcome
carrying_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  const Carrying *self = (Carrying *) gesture;
  GbTool *tool = gesture->tool;

  if (!gesture->dragged)
    gb_document_select_only (tool->document, self->grabbed->record.id);
  else if (self->gizmos->len > MAX_LIVE)
    gb_document_move (tool->document, self->offset, error);
  else if (tool->feedback.refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&tool->feedback.refusal));
  return GB_GESTURE_OVER;
}

static void
carrying_clear (GbGesture *gesture)
{
  Carrying *self = (Carrying *) gesture;

  gb_gizmo_unref (self->grabbed);
  g_clear_error (&self->locked);
  g_clear_pointer (&self->ids, gb_id_set_free);
  g_clear_pointer (&self->gizmos, g_ptr_array_unref);
}

GbGesture *
gb_carrying_new (GbTool *tool, GbId grabbed)
{
  static const GbGestureClass class = {
    .size = sizeof (Carrying),
    .move = carrying_move,
    .release = carrying_release,
    .clear = carrying_clear,
  };
  Carrying *self = (Carrying *) gb_gesture_new (&class, tool);

  self->grabbed =
    gb_gizmo_copy (gb_board_get_gizmo (gb_document_get_board (tool->document), grabbed));
  return &self->gesture;
}
