#include "canvas/canvas-private.h"
#include "canvas/handle-marks.h"
#include "canvas/tags.h"
#include "canvas/wire-marks.h"
#include "tools/narration.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define REFUSAL_SECONDS 3

G_DEFINE_FINAL_TYPE (GbCanvas, gb_canvas, GB_TYPE_BOARD_VIEW)

static guint paint_overlay_signal, claim_press_signal;

/* While the arrow keys work the selection, that shows where they act. */
static gboolean
shows_cursor (GbCanvas *self, const GbTool *tool, const GbPointer *pointer)
{
  return pointer != NULL && pointer->is_cursor
         && (tool->class != &gb_select_tool || tool->gesture != NULL
             || gb_id_set_count (gb_document_get_selection (self->document)) != 1);
}

static void
on_paint (GbCanvas *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  const GbTool *tool = gb_toolbox_get_tool (self->toolbox);
  const GbPointer *pointer = gb_toolbox_get_pointer (self->toolbox);
  GbMarks marks = { cr, view, theme, self->document };

  gb_scene_set_level (self->scene, gb_document_get_level (self->document));
  if (!gb_scene_draw_design (self->scene, cr, view, theme))
    gb_board_view_redraw_next_frame (GB_BOARD_VIEW (self));
  g_signal_emit (self, paint_overlay_signal, 0, cr, view, theme);
  gb_marks_begin (&marks);
  gb_marks_paint_selection (&marks, &tool->feedback);
  gb_marks_paint_wires (&marks, &tool->feedback);
  gb_marks_paint_feedback (&marks, &tool->feedback, pointer);
  gb_marks_paint_handles (&marks, tool);
  if (tool->feedback.readout == NULL)
    gb_marks_paint_name (&marks, tool->feedback.hovered);
  if (shows_cursor (self, tool, pointer))
    gb_marks_paint_cursor (&marks, pointer->point);
  gb_marks_end (&marks);
}

static const char *
choose_cursor (GbCanvas *self, const GbTool *tool)
{
  if (self->is_panning || self->space_is_held)
    return self->is_panning ? "grabbing" : "grab";
  if (tool->feedback.refusal != NULL)
    return "not-allowed";
  return tool->feedback.cursor != NULL ? tool->feedback.cursor : tool->class->cursor;
}

static void
show_status (GbCanvas *self, const GbTool *tool)
{
  const GbFeedback *feedback = &tool->feedback;
  const char *reason = feedback->refusal != NULL ? feedback->refusal->message : self->refusal;
  const char *hint = feedback->hint != NULL ? feedback->hint : tool->class->get_hint (tool);
  const char *status = reason != NULL ? reason : hint;
  const char *styles[] = { reason != NULL ? "error" : "dim-label", NULL };
  g_autofree char *narration = gb_narrate (tool, gb_toolbox_get_pointer (self->toolbox));

  if (!g_str_equal (status, gtk_label_get_label (self->status))) {
    gtk_label_set_label (self->status, status);
    gtk_widget_set_css_classes (GTK_WIDGET (self->status), styles);
  }

  /* Screen readers speak the name of the focused widget whenever it changes. */
  gb_control_set_name (gb_canvas_get_area (self), narration, status);
}

void
gb_canvas_refresh (GbCanvas *self)
{
  const GbTool *tool = gb_toolbox_get_tool (self->toolbox);
  GbCounts counts = gb_board_get_counts (gb_document_get_board (self->document));

  show_status (self, tool);
  gb_canvas_check_wire (self);
  gtk_widget_set_visible (self->welcome,
                          counts.gizmos + counts.balls == 0 && tool->class == &gb_select_tool);
  gtk_widget_set_cursor_from_name (gb_canvas_get_area (self), choose_cursor (self, tool));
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
  gb_canvas_refresh (self);
}

void
gb_canvas_show_refusal (GbCanvas *self, const char *reason)
{
  forget_refusal (self);
  self->refusal = g_strdup (reason);
  self->refusal_timeout = g_timeout_add_once (REFUSAL_SECONDS * 1000, on_refusal_expired, self);
  gb_canvas_refresh (self);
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
  gb_canvas_refresh (self);
}

static void
show_snap_step (GbCanvas *self)
{
  g_autofree char *label = NULL;
  double step;

  g_object_get (self->toolbox, "snap-step", &step, NULL);
  /* Translators: positions snap to a grid of this step, such as 0.5. */
  label = step > 0 ? g_strdup_printf (_ ("Snap %g"), step) : g_strdup (_ ("No Snap"));
  gtk_menu_button_set_label (self->snap, label);
  gb_control_set_name (self->snap, label, NULL);
}

static void
on_asked (GbCanvas *self, GbQuestion question)
{
  if (question == GB_QUESTION_WIRE)
    gb_canvas_open_wire (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.bind-key", NULL);
}

static void
unparent (GtkPopover *popover)
{
  gtk_widget_unparent (GTK_WIDGET (popover));
}

static void
gb_canvas_dispose (GObject *object)
{
  GbCanvas *self = GB_CANVAS (object);

  forget_refusal (self);
  g_clear_pointer (&self->menu, unparent);
  g_clear_pointer (&self->wire_popover, unparent);

  G_OBJECT_CLASS (gb_canvas_parent_class)->dispose (object);
}

static void
gb_canvas_finalize (GObject *object)
{
  GbCanvas *self = GB_CANVAS (object);

  gb_scene_free (self->scene);
  g_object_unref (self->toolbox);

  G_OBJECT_CLASS (gb_canvas_parent_class)->finalize (object);
}

static void
gb_canvas_class_init (GbCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_canvas_dispose;
  G_OBJECT_CLASS (class)->finalize = gb_canvas_finalize;

  paint_overlay_signal =
    g_signal_new ("paint-overlay", GB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
  claim_press_signal =
    g_signal_new ("claim-press", GB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, GbCanvas, footer);
  gtk_widget_class_bind_template_child (widget_class, GbCanvas, status);
  gtk_widget_class_bind_template_child (widget_class, GbCanvas, snap);
  gtk_widget_class_bind_template_child (widget_class, GbCanvas, welcome);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
  gtk_widget_class_bind_template_callback (widget_class, gb_canvas_close_wire);
}

static void
gb_canvas_init (GbCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gb_board_view_set_footer (GB_BOARD_VIEW (self), self->footer);
  gb_board_view_add_overlay (GB_BOARD_VIEW (self), self->welcome);
  gb_canvas_follow_pointer (self);
  gb_canvas_follow_keyboard (self);
  gb_canvas_accept_drops (self);
}

static void
observe (GbCanvas *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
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

  observe (self, document, "changed", G_CALLBACK (on_document_changed));
  observe (self, document, "selection-changed", G_CALLBACK (gb_canvas_refresh));
  observe (self, toolbox, "changed", G_CALLBACK (gb_canvas_refresh));
  observe (self, toolbox, "refused", G_CALLBACK (gb_canvas_show_refusal));
  observe (self, toolbox, "asked", G_CALLBACK (on_asked));
  observe (self, toolbox, "notify::snap-step", G_CALLBACK (show_snap_step));
  follow_board_size (self);
  show_snap_step (self);
  gb_canvas_refresh (self);
  return self;
}

void
gb_canvas_add_to_footer (GbCanvas *self, GtkWidget *control)
{
  gtk_box_append (GTK_BOX (self->footer), control);
}

gboolean
gb_canvas_offer_press (GbCanvas *self, const GbPointer *pointer)
{
  gboolean claimed = FALSE;

  g_signal_emit (self, claim_press_signal, 0, pointer, &claimed);
  return claimed;
}

gboolean
gb_canvas_get_pointer (GbCanvas *self, GbVec *point)
{
  const GbPointer *pointer = gb_toolbox_get_pointer (self->toolbox);

  if (pointer != NULL)
    *point = pointer->point;
  return pointer != NULL;
}
