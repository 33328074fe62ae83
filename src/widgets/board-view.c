#include "widgets/board-view.h"

#include "widgets/appearance.h"
#include "widgets/camera.h"

#define ZOOM_STEP 1.3
#define PIXELS_PER_WHEEL_STEP 60

/* A place that is gone to is shown at least this large, if it fits, with this much room round it.
 */
#define LEGIBLE_SCALE 14
#define SURROUNDINGS_PIXELS 48

typedef struct {
  GtkOverlay *overlay;
  GtkWidget *area;
  AdwBin *footer;

  GbBox board_box;
  GbCamera camera;
  GbVec pointer;  /* in pixels */
  GbVec panned;   /* by the present drag, in pixels */
  double pinched; /* by the present pinch */

  GbCamera goal;
  guint glide_callback;
  gint64 glide_time; /* of its last frame, or 0 */
} GbBoardViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GbBoardView, gb_board_view, GTK_TYPE_BOX)

static guint paint_signal, panned_signal;

static GbCameraRange
get_range (GbBoardView *self)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  return gb_camera_range (priv->board_box, gtk_widget_get_width (priv->area),
                          gtk_widget_get_height (priv->area),
                          gtk_widget_get_scale_factor (priv->area));
}

GbView
gb_board_view_get_view (GbBoardView *self)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);

  return gb_camera_get_view (priv->camera, &range);
}

static void
set_camera (GbBoardView *self, GbCamera camera)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);

  priv->camera = gb_camera_limit (camera, &range);
  gb_board_view_redraw (self);
}

static void
jump_to (GbBoardView *self, GbCamera camera)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  if (priv->glide_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), priv->glide_callback);
  priv->glide_callback = 0;
  set_camera (self, camera);
}

static void
steer_to (GbBoardView *self, GbCamera camera)
{
  jump_to (self, camera);
  g_signal_emit (self, panned_signal, 0);
}

static gboolean
on_glide_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GbBoardView *self = GB_BOARD_VIEW (widget);
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);
  GbCamera camera = priv->camera;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = priv->glide_time != 0 ? (double) (now - priv->glide_time) / G_USEC_PER_SEC : 0;

  priv->glide_time = now;
  if (gb_camera_glide (&camera, priv->goal, seconds, &range))
    priv->glide_callback = 0;
  set_camera (self, camera);
  return priv->glide_callback != 0 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

void
gb_board_view_look_at (GbBoardView *self, GbVec centre, double scale)
{
  GbCameraRange range = get_range (self);

  jump_to (self, gb_camera_aim (centre, scale, &range));
}

double
gb_board_view_get_zoom (GbBoardView *self)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  return priv->camera.scale;
}

void
gb_board_view_glide_to (GbBoardView *self, GbVec centre, double scale)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);
  gboolean animates;

  priv->goal = gb_camera_aim (centre, scale, &range);
  g_object_get (gtk_widget_get_settings (priv->area), "gtk-enable-animations", &animates, NULL);
  if (!animates || !gtk_widget_get_mapped (priv->area)) {
    jump_to (self, priv->goal);
  } else if (priv->glide_callback == 0) {
    priv->glide_time = 0;
    priv->glide_callback =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), on_glide_frame, NULL, NULL);
  }
}

void
gb_board_view_show_box (GbBoardView *self, GbBox box)
{
  GbView view = gb_board_view_get_view (self);
  double fitting =
    gb_view_fit (box, view.width, view.height, view.device_scale, SURROUNDINGS_PIXELS).scale;
  double scale = MIN (MAX (view.scale, LEGIBLE_SCALE), fitting);

  if (box.min.x <= box.max.x
      && (scale > view.scale || !gb_box_covers (gb_view_get_visible (&view), box)))
    gb_board_view_glide_to (self, gb_box_centre (box), scale);
}

void
gb_board_view_pan (GbBoardView *self, GbVec pixels)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);

  steer_to (self, gb_camera_pan (priv->camera, pixels, &range));
}

static void
zoom (GbBoardView *self, double factor, GbVec fixed)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbCameraRange range = get_range (self);

  steer_to (self, gb_camera_zoom (priv->camera, factor, fixed, &range));
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (widget));

  zoom (GB_BOARD_VIEW (widget), g_str_equal (action, "view.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
        gb_vec (view.width / 2.0, view.height / 2.0));
}

static void
on_fit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  steer_to (GB_BOARD_VIEW (widget), (GbCamera){ 0 });
}

static void
on_pinch_began (GbBoardView *self)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  priv->pinched = 1;
}

static void
on_pinched (GbBoardView *self, double factor, GtkGesture *pinch)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbVec centre = priv->pointer;

  /* Takes the fingers from whatever the first of them began. */
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  zoom (self, factor / priv->pinched, centre);
  priv->pinched = factor;
}

static gboolean
on_scroll (GbBoardView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  GbVec pixels = (held & GDK_SHIFT_MASK) != 0 ? gb_vec (dy, dx) : gb_vec (dx, dy);

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    pixels = gb_vec_scale (pixels, PIXELS_PER_WHEEL_STEP);
  if ((held & GDK_CONTROL_MASK) != 0)
    zoom (self, pow (ZOOM_STEP, -pixels.y / PIXELS_PER_WHEEL_STEP), priv->pointer);
  else
    gb_board_view_pan (self, pixels);
  return GDK_EVENT_STOP;
}

static void
on_pointer_moved (GbBoardView *self, double x, double y)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  priv->pointer = gb_vec (x, y);
}

static void
on_pan_began (GbBoardView *self)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  priv->panned = gb_vec (0, 0);
}

static void
on_panned (GbBoardView *self, double x, double y)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbVec whole_pixels = gb_vec (round (x), round (y));

  gb_board_view_pan (self, gb_vec_sub (priv->panned, whole_pixels));
  priv->panned = whole_pixels;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  GbView view = gb_board_view_get_view (self);

  g_signal_emit (self, paint_signal, 0, cr, &view, gb_appearance_get_theme ());
}

static gboolean
gb_board_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gb_board_view_get_area (GB_BOARD_VIEW (widget)));
}

static void
gb_board_view_class_init (GbBoardViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->grab_focus = gb_board_view_grab_focus;

  paint_signal = g_signal_new ("paint", GB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
  panned_signal = g_signal_new ("panned", GB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "view.zoom-in", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "view.zoom-out", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "view.fit", NULL, on_fit);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/board-view.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GbBoardView, overlay);
  gtk_widget_class_bind_template_child_private (widget_class, GbBoardView, area);
  gtk_widget_class_bind_template_child_private (widget_class, GbBoardView, footer);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_pan_began);
  gtk_widget_class_bind_template_callback (widget_class, on_panned);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_began);
  gtk_widget_class_bind_template_callback (widget_class, on_pinched);
}

static void
gb_board_view_init (GbBoardView *self)
{
  GtkWidget *area;

  gtk_widget_init_template (GTK_WIDGET (self));
  area = gb_board_view_get_area (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  gb_appearance_follow (area);
}

GtkWidget *
gb_board_view_get_area (GbBoardView *self)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  return priv->area;
}

void
gb_board_view_set_board_box (GbBoardView *self, GbBox box)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  priv->board_box = box;
  gb_board_view_redraw (self);
}

void
gb_board_view_set_footer (GbBoardView *self, GtkWidget *footer)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  adw_bin_set_child (priv->footer, footer);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (priv->footer)), footer != NULL);
}

void
gb_board_view_add_overlay (GbBoardView *self, GtkWidget *widget)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);

  gtk_overlay_add_overlay (priv->overlay, widget);
}

void
gb_board_view_copy_zoom (GbBoardView *self, GbBoardView *other)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  const GbBoardViewPrivate *model = gb_board_view_get_instance_private (other);

  priv->camera = model->camera;
  gb_board_view_redraw (self);
}

void
gb_board_view_redraw (GbBoardView *self)
{
  gtk_widget_queue_draw (gb_board_view_get_area (self));
}

static gboolean
redraw_once (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gb_board_view_redraw (GB_BOARD_VIEW (widget));
  return G_SOURCE_REMOVE;
}

void
gb_board_view_redraw_next_frame (GbBoardView *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), redraw_once, NULL, NULL);
}
