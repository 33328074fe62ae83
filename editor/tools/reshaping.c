/* The gesture that works one handle of a gizmo. */
#include "edit/plans.h"
#include "tools/pull.h"
#include "tools/tool.h"

typedef struct {
  GbGesture gesture;
  GbGizmo *original;
  GbHandle handle;
} Reshaping;

static void
commit (GbDocument *document, const GbGizmo *reshaped, GError **error)
{
  g_autoptr (GbChange) change = gb_plan_replace (document, reshaped, error);

  if (change != NULL)
    gb_document_commit (document, change, error);
}

static gboolean
preview (GbDocument *document, const GbGizmo *reshaped, GError **error)
{
  g_autoptr (GbChange) change = gb_plan_replace (document, reshaped, error);

  return change != NULL && gb_document_preview (document, change, error);
}

/* A group may hold thousands, so they wait for the release and only its badge turns, as a ghost. */
static void
show (GbTool *tool, const GbGizmo *reshaped)
{
  g_autoptr (GbIdSet) itself = gb_id_set_new_single (reshaped->record.id);

  if (!gb_gizmo_is (reshaped, GB_TRAIT_GROUP)
      && preview (tool->document, reshaped, &tool->feedback.refusal))
    return;
  gb_feedback_add_ghost (&tool->feedback, reshaped, gb_vec (0, 0));
  gb_feedback_judge_ghosts (&tool->feedback, tool->document, itself);
}

static void
reshaping_move (GbGesture *gesture, const GbPointer *pointer)
{
  const Reshaping *self = (Reshaping *) gesture;
  GbTool *tool = gesture->tool;
  GbPull pull = { self->handle, gb_vec_sub (pointer->point, gesture->press_point), pointer->step,
                  gb_tool_get_settings (tool) };
  g_autoptr (GbGizmo) reshaped = gb_gizmo_copy (self->original);

  tool->feedback.handle = self->handle.id;
  tool->feedback.cursor = gb_handle_get_cursor (&self->handle, self->original);
  tool->feedback.hint = gb_handle_get_hint (&self->handle, pointer->is_cursor);
  if (!gesture->dragged)
    return;
  /* The tip of an arrow goes to the pointer, however far from it the grip of a slow ball was. */
  if (self->handle.id.type == GB_HANDLE_VELOCITY && !pointer->is_cursor)
    pull.offset = gb_vec_sub (pointer->point, self->handle.point);
  tool->feedback.readout = gb_pull_apply (&pull, reshaped);
  show (tool, reshaped);
}

static void
click (const Reshaping *self, const GbPointer *pointer, GError **error)
{
  GbTool *tool = self->gesture.tool;
  g_autoptr (GbIdSet) itself = gb_id_set_new_single (self->original->record.id);

  if (self->handle.id.type == GB_HANDLE_ROTATE)
    gb_document_rotate (tool->document, itself, error);
  else if (self->handle.id.type == GB_HANDLE_DELETE)
    gb_document_delete (tool->document, itself, error);
  else if (self->handle.id.type == GB_HANDLE_KEY)
    tool->feedback.question = GB_QUESTION_KEY;
  else if ((pointer->is_double || pointer->is_cursor)
           && gb_pull_toggle (&self->handle, self->original, error))
    commit (tool->document, self->original, error);
}

static GbGestureOutcome
reshaping_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  GbFeedback *feedback = &gesture->tool->feedback;

  if (!gesture->dragged)
    click ((Reshaping *) gesture, pointer, error);
  else if (feedback->refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&feedback->refusal));
  else if (feedback->ghosts->len > 0)
    commit (gesture->tool->document, feedback->ghosts->pdata[0], error);
  return GB_GESTURE_OVER;
}

static void
reshaping_clear (GbGesture *gesture)
{
  gb_gizmo_unref (((Reshaping *) gesture)->original);
}

GbGesture *
gb_reshaping_new (GbTool *tool, const GbGizmo *gizmo, GbHandle handle)
{
  static const GbGestureClass class = {
    .size = sizeof (Reshaping),
    .move = reshaping_move,
    .release = reshaping_release,
    .clear = reshaping_clear,
  };
  Reshaping *self = (Reshaping *) gb_gesture_new (&class, tool);

  self->original = gb_gizmo_copy (gizmo);
  self->handle = handle;
  return &self->gesture;
}
