/* The mouse and the finger on the canvas, and what is dragged in from the palette. */
#include "canvas/canvas-private.h"
#include "tools/pick.h"

/* A drag scrolls from this near the edge, at so many pixels a second for each one further. */
#define EDGE_PIXELS 20
#define EDGE_RATE 14
#define MAX_OVERSHOOT_PIXELS 100

static GbPointer
locate (GbCanvas *self)
{
  GbView view = gb_canvas_get_view (self);
  GbPointer pointer = gb_pointer_in_view (&view, self->pixels, (self->held & GDK_SHIFT_MASK) != 0);

  pointer.unsnapped = (self->held & GDK_CONTROL_MASK) != 0;
  pointer.is_double = self->n_presses == 2;
  return pointer;
}

static void
feed (GbCanvas *self, void (*event) (GbToolbox *toolbox, const GbPointer *pointer))
{
  GbPointer pointer = locate (self);

  event (self->toolbox, &pointer);
}

static void
note (GbCanvas *self, GbVec pixels, gpointer controller)
{
  self->pixels = pixels;
  self->held = gtk_event_controller_get_current_event_state (controller);
}

static void
note_drag (GbCanvas *self, double offset_x, double offset_y)
{
  GbVec start;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start.x, &start.y);
  note (self, gb_vec_add (start, gb_vec (offset_x, offset_y)), self->drag);
}

static double
find_overshoot (double pixel, int size)
{
  return CLAMP (pixel - CLAMP (pixel, EDGE_PIXELS, size - EDGE_PIXELS), -MAX_OVERSHOOT_PIXELS,
                MAX_OVERSHOOT_PIXELS);
}

/* In pixels a second. */
static GbVec
get_edge_speed (GbCanvas *self)
{
  const GbGesture *gesture = gb_toolbox_get_tool (self->toolbox)->gesture;
  GbView view = gb_canvas_get_view (self);

  if (gesture == NULL || !gesture->dragged || gb_board_view_get_zoom (GB_BOARD_VIEW (self)) == 0)
    return gb_vec (0, 0);
  return gb_vec (EDGE_RATE * find_overshoot (self->pixels.x, view.width),
                 EDGE_RATE * find_overshoot (self->pixels.y, view.height));
}

static gboolean
on_edge_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GbCanvas *self = GB_CANVAS (widget);
  GbVec speed = get_edge_speed (self);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) (now - self->edge_time) / G_USEC_PER_SEC;

  if (gb_vec_length2 (speed) == 0) {
    self->edge_callback = 0;
    return G_SOURCE_REMOVE;
  }
  self->edge_time = now;
  gb_board_view_pan (GB_BOARD_VIEW (self), gb_vec_scale (speed, CLAMP (seconds, 0, 0.1)));
  return G_SOURCE_CONTINUE;
}

static void
on_clicked (GbCanvas *self, int n_presses)
{
  self->n_presses = n_presses;
}

static void
on_pressed (GbCanvas *self)
{
  GbPointer pointer;

  note_drag (self, 0, 0);
  pointer = locate (self);

  /* First, so that a value being typed is entered before the selection changes. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gb_canvas_close_wire (self);
  self->is_panning = self->space_is_held;
  if (self->is_panning)
    gb_canvas_refresh (self);
  else if (!gb_canvas_offer_press (self, &pointer))
    gb_toolbox_press (self->toolbox, &pointer);
}

static void
on_dragged (GbCanvas *self, double offset_x, double offset_y)
{
  GbVec from = self->pixels;

  note_drag (self, offset_x, offset_y);
  if (self->is_panning) {
    gb_board_view_pan (GB_BOARD_VIEW (self), gb_vec_sub (from, self->pixels));
    return;
  }
  feed (self, gb_toolbox_move);
  if (self->edge_callback == 0 && gb_vec_length2 (get_edge_speed (self)) > 0) {
    self->edge_time = g_get_monotonic_time ();
    self->edge_callback =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), on_edge_frame, NULL, NULL);
  }
}

static void
on_released (GbCanvas *self, double offset_x, double offset_y)
{
  note_drag (self, offset_x, offset_y);
  self->is_panning = FALSE;
  feed (self, gb_toolbox_release);
  gb_canvas_refresh (self);
}

static void
on_drag_cancelled (GbCanvas *self)
{
  gb_toolbox_cancel (self->toolbox);
}

/* GTK repeats the last motion after a change of layout, which must not displace the cursor. */
static void
on_hovered (GbCanvas *self, double x, double y, GtkEventController *motion)
{
  if (gtk_gesture_is_active (self->drag) || gb_vec_distance (self->pixels, gb_vec (x, y)) < 0.01)
    return;
  note (self, gb_vec (x, y), motion);
  feed (self, gb_toolbox_move);
}

/* The context menu's commands act where it was opened. */
static void
on_left (GbCanvas *self)
{
  if (self->menu == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->menu)))
    gb_toolbox_leave (self->toolbox);
}

/* The board has moved under the pointer. */
static void
on_panned (GbCanvas *self)
{
  const GbPointer *pointer = gb_toolbox_get_pointer (self->toolbox);

  gb_canvas_close_wire (self);
  if (pointer != NULL && !pointer->is_cursor)
    feed (self, gb_toolbox_move);
}

static void
on_secondary_pressed (GbCanvas *self, int n_presses, double x, double y, GtkGesture *click)
{
  const GbTool *tool = gb_toolbox_get_tool (self->toolbox);
  GbPointer pointer;
  GbId id;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gb_toolbox_finish (self->toolbox))
    return;
  if (tool->gesture != NULL || tool->class != &gb_select_tool) {
    gb_toolbox_escape (self->toolbox);
    return;
  }
  note (self, gb_vec (x, y), click);
  pointer = locate (self);
  id = gb_pick_gizmo_or_wire (self->document, &pointer);
  if (!gb_id_set_has (gb_document_get_selection (self->document), id))
    gb_document_select_only (self->document, id);
  gb_toolbox_move (self->toolbox, &pointer);
  gb_canvas_open_menu (self, self->pixels);
}

void
gb_canvas_follow_pointer (GbCanvas *self)
{
  GtkWidget *area = gb_canvas_get_area (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *counter = gtk_gesture_click_new (), *secondary = gtk_gesture_click_new ();

  self->drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (on_drag_cancelled), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (self->drag));

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (counter), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (counter, "pressed", G_CALLBACK (on_clicked), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (counter));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (on_secondary_pressed), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (secondary));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_hovered), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (area, motion);

  g_signal_connect (self, "panned", G_CALLBACK (on_panned), NULL);
}

/* A file from another program also comes as text, and is the window's to take. */
static gboolean
on_drop_offered (GbCanvas *self, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) != NULL
         && gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), G_TYPE_STRING);
}

/* A drag within the program has its value from the start. */
static GdkDragAction
on_drop_entered (GbCanvas *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value (target);

  if (value != NULL)
    gb_toolbox_borrow_tool (self->toolbox, g_value_get_string (value));
  return GDK_ACTION_COPY;
}

static GdkDragAction
on_drop_moved (GbCanvas *self, double x, double y, GtkDropTarget *target)
{
  note (self, gb_vec (x, y), target);
  feed (self, gb_toolbox_move);
  return GDK_ACTION_COPY;
}

static void
on_drop_left (GbCanvas *self)
{
  gb_toolbox_leave (self->toolbox);
  gb_toolbox_borrow_tool (self->toolbox, NULL);
}

static gboolean
on_dropped (GbCanvas *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  gboolean places;

  gb_toolbox_borrow_tool (self->toolbox, g_value_get_string (value));
  places = gb_tool_places (gb_toolbox_get_tool (self->toolbox));
  note (self, gb_vec (x, y), target);
  if (places) {
    feed (self, gb_toolbox_press);
    feed (self, gb_toolbox_release);
  }
  g_object_set (self->toolbox, "tool", "select", NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return places;
}

void
gb_canvas_accept_drops (GbCanvas *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);

  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect_swapped (target, "accept", G_CALLBACK (on_drop_offered), self);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_drop_entered), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drop_moved), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_drop_left), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), self);

  /* On the overlay, so that the words on an empty board are not in the way. */
  gtk_widget_add_controller (gtk_widget_get_parent (gb_canvas_get_area (self)),
                             GTK_EVENT_CONTROLLER (target));
}
