#include "panels/scrubber.h"

#define PIXELS_PER_STEP 6

struct _GbScrubber {
  GObject parent;

  GbInspection *inspection;
  const GbProperty *property;
  gboolean is_active;
  int n_steps_dragged;
  double owed; /* what was refused, so that going on gets past an obstacle */
};

G_DEFINE_FINAL_TYPE (GbScrubber, gb_scrubber, G_TYPE_OBJECT)

static guint began_signal, stepped_signal;

/* A step that is felt, but does not leap over the useful values. */
static double
get_usual_step (const GbProperty *property)
{
  gboolean is_fraction = property->initial > 0 && property->initial < 1;

  if (property->type == GB_VALUE_WHOLE)
    return 1;
  if (is_fraction && property->initial < 0.1)
    return 0.005;
  if (is_fraction || property->max - property->min <= 10)
    return 0.05;
  return g_strcmp0 (property->unit, "s") == 0 ? 0.1 : 1;
}

/* 0 if there is no number to change. */
static double
get_step (GbScrubber *self, GdkModifierType modifiers)
{
  GbReading reading = gb_inspection_read (self->inspection, self->property);
  double step;

  if (reading.holder == NULL)
    return 0;
  gb_record_unref (reading.holder);
  step = gb_property_is_number (reading.property) ? get_usual_step (reading.property) : 0;
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    return step * 10;
  return (modifiers & GDK_CONTROL_MASK) != 0 && reading.property->type == GB_VALUE_NUMBER
           ? step / 10
           : step;
}

static GbDocument *
get_document (GbScrubber *self)
{
  return gb_inspection_get_document (self->inspection);
}

static void
begin (GbScrubber *self)
{
  g_signal_emit (self, began_signal, 0);
  gb_document_begin_gesture (get_document (self));
  self->is_active = TRUE;
  self->n_steps_dragged = 0;
  self->owed = 0;
}

/* Undo, or any other command, ends the gesture. */
static gboolean
is_under_way (GbScrubber *self)
{
  self->is_active = self->is_active && gb_document_is_in_gesture (get_document (self));
  return self->is_active;
}

static void
add (GbScrubber *self, double amount)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbChange) change = NULL;

  self->owed += amount;
  change = gb_inspection_plan_adding (self->inspection, self->property, self->owed, &error);
  if (change != NULL && gb_document_preview (get_document (self), change, &error))
    self->owed = 0;
  g_signal_emit (self, stepped_signal, 0, error);
}

static void
end (GbScrubber *self)
{
  if (is_under_way (self))
    gb_document_end_gesture (get_document (self));
  self->is_active = FALSE;
}

static void
on_drag_begin (GbScrubber *self, double x, double y, GtkGesture *drag)
{
  if (get_step (self, 0) > 0)
    begin (self);
}

static void
on_drag_update (GbScrubber *self, double x, double y, GtkEventController *drag)
{
  int n_steps = (int) (x / PIXELS_PER_STEP) - self->n_steps_dragged;

  if (n_steps == 0 || !is_under_way (self))
    return;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  self->n_steps_dragged += n_steps;
  add (self, n_steps * get_step (self, gtk_event_controller_get_current_event_state (drag)));
}

static gboolean
on_key_pressed (GbScrubber *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int sign = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);

  if (keyval == GDK_KEY_Escape && is_under_way (self)) {
    gb_document_cancel_gesture (get_document (self));
    g_signal_emit (self, stepped_signal, 0, NULL);
    return GDK_EVENT_STOP;
  }
  if (sign == 0 || get_step (self, modifiers) == 0)
    return GDK_EVENT_PROPAGATE;
  if (!is_under_way (self))
    begin (self);
  add (self, sign * get_step (self, modifiers));
  return GDK_EVENT_STOP;
}

static void
on_key_released (GbScrubber *self, guint keyval)
{
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    end (self);
}

static void
gb_scrubber_finalize (GObject *object)
{
  g_object_unref (GB_SCRUBBER (object)->inspection);

  G_OBJECT_CLASS (gb_scrubber_parent_class)->finalize (object);
}

static void
gb_scrubber_class_init (GbScrubberClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_scrubber_finalize;
  began_signal = g_signal_new ("began", GB_TYPE_SCRUBBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", GB_TYPE_SCRUBBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gb_scrubber_init (GbScrubber *self)
{
}

static void
listen (GbScrubber *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

GbScrubber *
gb_scrubber_new (GbInspection *inspection, const GbProperty *property, GtkWidget *label,
                 GtkWidget *field)
{
  GbScrubber *self = g_object_new (GB_TYPE_SCRUBBER, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->inspection = g_object_ref (inspection);
  self->property = property;
  listen (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  listen (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  listen (self, drag, "drag-end", G_CALLBACK (end));
  listen (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  listen (self, keys, "key-released", G_CALLBACK (on_key_released));
  listen (self, focus, "leave", G_CALLBACK (end));
  listen (self, label, "unmap", G_CALLBACK (end));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (field, keys);
  gtk_widget_add_controller (field, focus);
  return self;
}
