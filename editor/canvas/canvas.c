#include "canvas/canvas.h"

#include "canvas/marks.h"
#include "canvas/tags.h"
#include "canvas/wire-marks.h"
#include "render/scene.h"

#define REFUSAL_SECONDS 3

struct _GbCanvas {
  GbBoardView parent;

  GtkLabel *status;
  GtkGesture *drag;

  GbToolbox *toolbox;
  GbDocument *document;
  GbScene *scene;
  char *refusal;
  guint refusal_timeout;
  GbVec pointer;
  gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE (GbCanvas, gb_canvas, GB_TYPE_BOARD_VIEW)

static guint paint_overlay_signal, claim_press_signal;

static void
on_paint (GbCanvas *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  const GbFeedback *feedback = &gb_toolbox_get_tool (self->toolbox)->feedback;
  GbMarks marks = { cr, view, theme, self->document };

  gb_scene_set_level (self->scene, gb_document_get_level (self->document));
  gb_scene_draw_design (self->scene, cr, view, theme);
  g_signal_emit (self, paint_overlay_signal, 0, cr, view, theme);
  gb_marks_begin (&marks);
  gb_marks_paint_selection (&marks, feedback->hovered);
  gb_marks_paint_wires (&marks, feedback);
  gb_marks_paint_name (&marks, feedback->hovered);
  gb_marks_paint_feedback (&marks, feedback);
  gb_marks_end (&marks);
}

static void
refresh (GbCanvas *self)
{
  const GbTool *tool = gb_toolbox_get_tool (self->toolbox);
  const GError *pending = tool->feedback.refusal;
  const char *reason = pending != NULL ? pending->message : self->refusal;
  const char *styles[] = { reason != NULL ? "error" : "dim-label", NULL };

  gtk_label_set_label (self->status, reason != NULL ? reason : tool->class->get_hint (tool));
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), styles);
  gtk_widget_set_cursor_from_name (gb_board_view_get_area (GB_BOARD_VIEW (self)),
                                   tool->class->cursor);
  gb_board_view_redraw (GB_BOARD_VIEW (self));
}

static void
forget_refusal (GbCanvas *self)
{
  g_clear_handle_id (&self->refusal_timeout, g_source_remove);
  g_clear_pointer (&self->refusal, g_free);
}

static void
on_refusal_expired (gpointer self)
{
  forget_refusal (self);
  refresh (self);
}

void
gb_canvas_show_refusal (GbCanvas *self, const char *reason)
{
  forget_refusal (self);
  self->refusal = g_strdup (reason);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_SECONDS * 1000, on_refusal_expired, self);
  refresh (self);
}

static void
follow_board_size (GbCanvas *self)
{
  const GbSettings *settings = gb_board_get_settings (gb_document_get_board (self->document));

  gb_board_view_set_board_box (GB_BOARD_VIEW (self), gb_settings_get_box (settings));
}

static void
on_document_changed (GbCanvas *self, const GbChange *change)
{
  gb_scene_apply (self->scene, change);
  follow_board_size (self);
  forget_refusal (self);
  refresh (self);
}

static GbPointer
locate (GbCanvas *self, GbVec pixels, gpointer controller)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (self));
  GdkModifierType held = gtk_event_controller_get_current_event_state (controller);

  self->pointer = gb_view_to_board (&view, pixels);
  self->has_pointer = TRUE;
  return gb_pointer_in_view (&view, pixels, (held & GDK_SHIFT_MASK) != 0);
}

static GbPointer
locate_drag (GbCanvas *self, double offset_x, double offset_y)
{
  GbVec start;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start.x, &start.y);
  return locate (self, gb_vec_add (start, gb_vec (offset_x, offset_y)), self->drag);
}

static void
on_pressed (GbCanvas *self)
{
  GbPointer pointer = locate_drag (self, 0, 0);
  gboolean claimed = FALSE;

  /* First, so that a value being typed is entered before the selection changes. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, claim_press_signal, 0, &pointer, &claimed);
  if (!claimed)
    gb_toolbox_press (self->toolbox, &pointer);
}

static void
on_dragged (GbCanvas *self, double offset_x, double offset_y)
{
  GbPointer pointer = locate_drag (self, offset_x, offset_y);

  gb_toolbox_move (self->toolbox, &pointer);
}

static void
on_released (GbCanvas *self, double offset_x, double offset_y)
{
  GbPointer pointer = locate_drag (self, offset_x, offset_y);

  gb_toolbox_release (self->toolbox, &pointer);
}

static void
on_hovered (GbCanvas *self, double x, double y, GtkEventController *motion)
{
  GbPointer pointer = locate (self, gb_vec (x, y), motion);

  if (!gtk_gesture_is_active (self->drag))
    gb_toolbox_move (self->toolbox, &pointer);
}

static void
on_left (GbCanvas *self)
{
  self->has_pointer = FALSE;
  if (!gtk_gesture_is_active (self->drag))
    gb_toolbox_cancel (self->toolbox);
}

static void
on_drag_cancelled (GbCanvas *self)
{
  gb_toolbox_cancel (self->toolbox);
}

static void
on_nudge (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int right, down;

  g_variant_get (parameter, "(ii)", &right, &down);
  gb_toolbox_nudge (GB_CANVAS (widget)->toolbox, gb_vec (right, down));
}

static void
gb_canvas_finalize (GObject *object)
{
  GbCanvas *self = GB_CANVAS (object);

  forget_refusal (self);
  gb_scene_free (self->scene);
  g_object_unref (self->toolbox);

  G_OBJECT_CLASS (gb_canvas_parent_class)->finalize (object);
}

static void
gb_canvas_class_init (GbCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_canvas_finalize;

  paint_overlay_signal =
    g_signal_new ("paint-overlay", GB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
  claim_press_signal =
    g_signal_new ("claim-press", GB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "canvas.nudge", "(ii)", on_nudge);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "canvas.nudge", "(ii)", -1,
                                       0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "canvas.nudge", "(ii)", 1,
                                       0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "canvas.nudge", "(ii)", 0, -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "canvas.nudge", "(ii)", 0, 1);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, GbCanvas, status);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
}

static void
gb_canvas_init (GbCanvas *self)
{
  GtkWidget *area = gb_board_view_get_area (GB_BOARD_VIEW (self));
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gb_board_view_set_footer (GB_BOARD_VIEW (self), GTK_WIDGET (self->status));

  self->drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (on_drag_cancelled), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (self->drag));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_hovered), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (area, motion);
}

GbCanvas *
gb_canvas_new (GbToolbox *toolbox)
{
  GbCanvas *self = g_object_new (GB_TYPE_CANVAS, NULL);
  GbDocument *document = gb_toolbox_get_tool (toolbox)->document;
  const GbIndex *index = gb_document_get_index (document);

  self->toolbox = g_object_ref (toolbox);
  self->document = document;
  self->scene = gb_scene_new (index->board, index->places);

  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (toolbox, "refused", G_CALLBACK (gb_canvas_show_refusal), self,
                           G_CONNECT_SWAPPED);
  follow_board_size (self);
  refresh (self);
  return self;
}

gboolean
gb_canvas_get_pointer (GbCanvas *self, GbVec *point)
{
  *point = self->pointer;
  return self->has_pointer;
}
