#include "panels/step-drag.h"

typedef struct {
  GtkWidget *list, *rows;
  GbStepDroppedFunc dropped;
  guint dragged; /* GB_STEP_NONE unless the drag began in this list */
} Drag;

typedef struct {
  GbStepRow *row; /* the first that does not end above the pointer, or else the last */
  double share;   /* of its height, down to the pointer */
} Spot;

static Spot
find_spot (const Drag *drag, double y)
{
  Spot spot = { NULL, INFINITY };
  graphene_rect_t bounds;

  for (GtkWidget *child = gtk_widget_get_first_child (drag->rows); child != NULL && spot.share > 1;
       child = gtk_widget_get_next_sibling (child))
    if (GB_IS_STEP_ROW (child) && gtk_widget_compute_bounds (child, drag->rows, &bounds))
      spot = (Spot){ GB_STEP_ROW (child), (y - bounds.origin.y) / bounds.size.height };
  return spot;
}

static void
clear_marks (Drag *drag)
{
  for (GtkWidget *child = gtk_widget_get_first_child (drag->rows); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    gtk_widget_remove_css_class (child, "drop-above");
    gtk_widget_remove_css_class (child, "drop-below");
  }
}

static GdkContentProvider *
on_prepare (Drag *drag, double x, double y, GtkDragSource *source)
{
  Spot spot = find_spot (drag, y);
  g_autoptr (GdkPaintable) picture = NULL;

  if (spot.share < 0 || spot.share > 1)
    return NULL;
  drag->dragged = gb_step_row_get_index (spot.row);
  picture = gtk_widget_paintable_new (GTK_WIDGET (spot.row));
  gtk_drag_source_set_icon (source, picture, (int) x, 0);
  return gdk_content_provider_new_typed (G_TYPE_UINT, drag->dragged);
}

static void
on_drag_end (Drag *drag)
{
  drag->dragged = GB_STEP_NONE;
}

static GdkDragAction
on_motion (Drag *drag, double x, double y)
{
  Spot spot = find_spot (drag, y);

  clear_marks (drag);
  if (drag->dragged == GB_STEP_NONE || spot.row == NULL)
    return 0;
  gtk_widget_add_css_class (GTK_WIDGET (spot.row), spot.share < 0.5 ? "drop-above" : "drop-below");
  return GDK_ACTION_MOVE;
}

static gboolean
on_drop (Drag *drag, const GValue *value, double x, double y)
{
  Spot spot = find_spot (drag, y);
  const GbStep *step;
  guint index;

  clear_marks (drag);
  if (drag->dragged == GB_STEP_NONE || spot.row == NULL)
    return FALSE;
  step = gb_step_row_get_step (spot.row);
  index = gb_step_row_get_index (spot.row);
  if (spot.share < 0.5)
    drag->dropped (drag->list, drag->dragged, index, step->depth);
  else
    drag->dropped (drag->list, drag->dragged, index + 1,
                   spot.share > 1 ? 0 : step->depth + gb_step_holds_steps (step));
  return TRUE;
}

void
gb_step_drag_attach (GtkWidget *list, GtkWidget *rows, GbStepDroppedFunc dropped)
{
  Drag *drag = g_memdup2 (&(Drag){ list, rows, dropped, GB_STEP_NONE }, sizeof (Drag));
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_MOVE);
  GtkEventController *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  /* The source is the last to speak, even if the list goes in mid-drag. */
  g_object_set_data_full (G_OBJECT (source), "drag", drag, g_free);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare), drag);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (on_drag_end), drag);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), drag);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (clear_marks), drag);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), drag);
  gtk_widget_add_controller (rows, source);
  gtk_widget_add_controller (rows, GTK_EVENT_CONTROLLER (target));
}
