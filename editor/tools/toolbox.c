#include "edit/arrange.h"
#include "edit/transform.h"
#include "tools/snap.h"
#include "tools/toolbox-private.h"

/* How far an arrow key goes when snapping is off, in L. */
#define UNSNAPPED_KEY_STEP 0.05

G_DEFINE_FINAL_TYPE (GbToolbox, gb_toolbox, G_TYPE_OBJECT)

enum {
  PROP_TOOL = 1,
  PROP_SNAP_STEP,
};

static guint changed_signal, refused_signal, asked_signal;

static void
take_back_gesture (GbToolbox *self)
{
  if (self->tool == NULL || self->tool->gesture == NULL)
    return;
  gb_tool_forget_gesture (self->tool);
  gb_document_cancel_gesture (self->document);
}

static void
hide_feedback (GbToolbox *self)
{
  gb_tool_reset_feedback (self->tool);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_cursor (GbToolbox *self)
{
  self->tool->focus = (GbHandleId){ 0 };
  if (self->pointer.is_cursor)
    self->has_pointer = FALSE;
}

void
gb_toolbox_borrow_tool (GbToolbox *self, const char *name)
{
  g_autoptr (GError) error = NULL;

  take_back_gesture (self);
  g_clear_pointer (&self->tool, gb_tool_free);
  self->tool =
    gb_tool_new (self->document, name != NULL ? name : self->tool_name, name != NULL, &error);
  forget_cursor (self);
  if (self->has_pointer)
    gb_toolbox_move (self, &self->pointer);
  else
    hide_feedback (self);
  gb_toolbox_report (self, error);
}

static void
gb_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TOOL)
    g_value_set_string (value, GB_TOOLBOX (object)->tool_name);
  else
    g_value_set_double (value, GB_TOOLBOX (object)->snap_step);
}

static void
gb_toolbox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GbToolbox *self = GB_TOOLBOX (object);

  if (id == PROP_SNAP_STEP) {
    self->snap_step = g_value_get_double (value);
    return;
  }
  g_free (self->tool_name);
  self->tool_name = g_value_dup_string (value);
  gb_toolbox_borrow_tool (self, NULL);
}

static void
gb_toolbox_finalize (GObject *object)
{
  GbToolbox *self = GB_TOOLBOX (object);

  take_back_gesture (self);
  gb_tool_free (self->tool);
  g_free (self->tool_name);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_toolbox_parent_class)->finalize (object);
}

static void
gb_toolbox_class_init (GbToolboxClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gb_toolbox_get_property;
  object_class->set_property = gb_toolbox_set_property;
  object_class->finalize = gb_toolbox_finalize;

  g_object_class_install_property (object_class, PROP_TOOL,
                                   g_param_spec_string ("tool", NULL, NULL, "select", flags));
  g_object_class_install_property (object_class, PROP_SNAP_STEP,
                                   g_param_spec_double ("snap-step", NULL, NULL, 0, 10, 1, flags));
  changed_signal = g_signal_new ("changed", GB_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", GB_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  asked_signal = g_signal_new ("asked", GB_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
gb_toolbox_init (GbToolbox *self)
{
  self->snap_step = 1;
}

/* The document's gesture is left alone, since it may now be that of whoever made the change. */
static void
on_document_changed (GbToolbox *self)
{
  if (self->is_editing)
    return;
  gb_tool_forget_gesture (self->tool);
  self->pointer.target = GB_ID_NONE;
  hide_feedback (self);
}

/* Undo ends a gesture that has changed nothing yet without any other sign. */
static void
on_history_changed (GbToolbox *self)
{
  if (self->tool->gesture != NULL && !gb_document_is_in_gesture (self->document))
    on_document_changed (self);
}

static void
on_selection_changed (GbToolbox *self)
{
  if (self->is_editing)
    return;
  forget_cursor (self);
  gb_toolbox_cancel (self);
}

GbToolbox *
gb_toolbox_new (GbDocument *document)
{
  GbToolbox *self = g_object_new (GB_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  g_object_set (self, "tool", "select", NULL);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "history-changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const GbTool *
gb_toolbox_get_tool (GbToolbox *self)
{
  return self->tool;
}

double
gb_toolbox_get_step (GbToolbox *self)
{
  return self->snap_step > GB_SNAP_FINEST ? self->snap_step : UNSNAPPED_KEY_STEP;
}

const GbPointer *
gb_toolbox_get_pointer (GbToolbox *self)
{
  return self->has_pointer ? &self->pointer : NULL;
}

void
gb_toolbox_report (GbToolbox *self, const GError *error)
{
  if (error != NULL)
    g_signal_emit (self, refused_signal, 0, error->message);
}

void
gb_toolbox_ask (GbToolbox *self, GbQuestion question)
{
  if (question != GB_QUESTION_NONE)
    g_signal_emit (self, asked_signal, 0, question);
}

static void
note_pointer (GbToolbox *self, const GbPointer *pointer)
{
  self->pointer = *pointer;
  self->pointer.step = MAX (pointer->unsnapped ? 0 : self->snap_step, GB_SNAP_FINEST);
  self->has_pointer = TRUE;
  if (!pointer->is_cursor)
    self->tool->focus = (GbHandleId){ 0 };
}

void
gb_toolbox_press (GbToolbox *self, const GbPointer *pointer)
{
  GbTool *tool = self->tool;

  if (tool->gesture != NULL && tool->gesture->pressed)
    take_back_gesture (self);
  note_pointer (self, pointer);
  if (tool->gesture == NULL) {
    self->is_editing = TRUE;
    tool->gesture = tool->class->begin (tool, &self->pointer);
    if (tool->gesture != NULL)
      gb_document_begin_gesture (self->document);
    self->is_editing = FALSE;
  }
  if (tool->gesture != NULL) {
    tool->gesture->pressed = TRUE;
    tool->gesture->press_point = pointer->point;
  }
  gb_toolbox_move (self, pointer);
}

void
gb_toolbox_move (GbToolbox *self, const GbPointer *pointer)
{
  GbGesture *gesture = self->tool->gesture;

  note_pointer (self, pointer);
  gb_tool_reset_feedback (self->tool);
  self->is_editing = TRUE;
  if (gesture == NULL) {
    self->tool->class->hover (self->tool, &self->pointer);
  } else {
    gesture->dragged |= gesture->pressed
                        && gb_vec_distance (pointer->point, gesture->press_point)
                             > (pointer->is_cursor ? 0 : pointer->reach);
    gesture->class->move (gesture, &self->pointer);
  }
  self->is_editing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

/* Follows a call of the gesture's, for which is_editing was set. */
static void
proceed (GbToolbox *self, GbGestureOutcome outcome, const GError *error)
{
  GbTool *tool = self->tool;
  GbQuestion question = tool->feedback.question;

  tool->gesture->pressed = tool->gesture->dragged = FALSE;
  if (outcome == GB_GESTURE_OVER && error == NULL)
    gb_document_end_gesture (self->document);
  if (outcome == GB_GESTURE_OVER)
    take_back_gesture (self);
  self->is_editing = FALSE;

  /* A ghost on top of what has just been placed would only show a refusal. */
  if (outcome == GB_GESTURE_OVER && tool->class != &gb_select_tool)
    hide_feedback (self);
  else
    gb_toolbox_move (self, &self->pointer);
  gb_toolbox_report (self, error);
  gb_toolbox_ask (self, question);
}

void
gb_toolbox_release (GbToolbox *self, const GbPointer *pointer)
{
  GbGesture *gesture = self->tool->gesture;
  g_autoptr (GError) error = NULL;
  GbGestureOutcome outcome;

  if (gesture == NULL || !gesture->pressed)
    return;
  gb_toolbox_move (self, pointer);
  self->is_editing = TRUE;
  outcome = gesture->class->release (gesture, &self->pointer, &error);
  proceed (self, outcome, error);
}

static gboolean
steer (GbToolbox *self, GbGestureOutcome (*turn) (GbGesture *gesture, GError **error))
{
  g_autoptr (GError) error = NULL;
  GbGestureOutcome outcome;

  if (turn == NULL)
    return FALSE;
  self->is_editing = TRUE;
  outcome = turn (self->tool->gesture, &error);
  proceed (self, outcome, error);
  return TRUE;
}

gboolean
gb_toolbox_finish (GbToolbox *self)
{
  return self->tool->gesture != NULL && steer (self, self->tool->gesture->class->finish);
}

gboolean
gb_toolbox_retreat (GbToolbox *self)
{
  return self->tool->gesture != NULL && steer (self, self->tool->gesture->class->retreat);
}

void
gb_toolbox_leave (GbToolbox *self)
{
  if (self->tool->gesture != NULL || self->pointer.is_cursor)
    return;
  self->has_pointer = FALSE;
  hide_feedback (self);
}

void
gb_toolbox_cancel (GbToolbox *self)
{
  take_back_gesture (self);
  hide_feedback (self);
}

void
gb_toolbox_escape (GbToolbox *self)
{
  if (self->tool->gesture != NULL || self->tool->focus.type != GB_HANDLE_NONE) {
    self->tool->focus = (GbHandleId){ 0 };
    gb_toolbox_cancel (self);
  } else if (!g_str_equal (self->tool_name, "select")) {
    g_object_set (self, "tool", "select", NULL);
  } else {
    /* The cursor stays, to go on from where the selection was. */
    self->is_editing = TRUE;
    gb_document_select_only (self->document, GB_ID_NONE);
    self->is_editing = FALSE;
    hide_feedback (self);
  }
}

/* Takes the stamp, which may be NULL, in place of the tool's. */
static void
renew_ghosts (GbToolbox *self, GbBoard *stamp)
{
  if (stamp != NULL) {
    gb_board_free (self->tool->stamp);
    self->tool->stamp = stamp;
  }
  if (self->has_pointer)
    gb_toolbox_move (self, &self->pointer);
}

void
gb_toolbox_turn (GbToolbox *self, double degrees)
{
  const GbIdSet *selection = gb_document_get_selection (self->document);
  g_autoptr (GError) error = NULL;

  if (self->tool->class == &gb_stamp_tool)
    renew_ghosts (self, gb_clip_new_turned (self->tool->stamp, degrees));
  else if (self->tool->class == &gb_place_tool
           && gb_gizmo_turn (self->tool->pattern, degrees, &error))
    renew_ghosts (self, NULL);
  else if (!gb_tool_places (self->tool) && gb_id_set_count (selection) > 0)
    gb_document_turn (self->document, selection, degrees, &error);
  gb_toolbox_report (self, error);
}

void
gb_toolbox_mirror_ghosts (GbToolbox *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (gb_tool_places (self->tool));

  if (self->tool->class == &gb_stamp_tool) {
    renew_ghosts (self, gb_clip_new_mirrored (self->tool->stamp, &error));
  } else {
    gb_transform_gizmo (gb_transform_mirror_about (0), self->tool->pattern);
    renew_ghosts (self, NULL);
  }
  gb_toolbox_report (self, error);
}
