#include "widgets/board-view.h"

#include "widgets/appearance.h"

#define MARGIN_PIXELS 16
#define MAX_SCALE 400
#define ZOOM_STEP 1.3
#define PIXELS_PER_WHEEL_STEP 60

typedef struct {
  GtkOverlay *overlay;
  GtkWidget *area;
  AdwBin *footer;

  GbBox board_box;
  double scale;  /* 0 while the whole board is fitted */
  GbVec centre;  /* the point of the board in the middle of the area */
  GbVec pointer; /* in pixels */
  GbVec panned;  /* by the present drag, in pixels */
} GbBoardViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GbBoardView, gb_board_view, GTK_TYPE_BOX)

static guint paint_signal;

static GbView
get_fitted_view (const GbBoardViewPrivate *priv)
{
  return gb_view_fit (priv->board_box, gtk_widget_get_width (priv->area),
                      gtk_widget_get_height (priv->area), gtk_widget_get_scale_factor (priv->area),
                      MARGIN_PIXELS);
}

static GbVec
get_middle (const GbView *view)
{
  return gb_vec (view->width / 2.0, view->height / 2.0);
}

/* The board is centred along an axis where it fits, and cannot be panned away where it does not. */
static double
place_origin (double wanted, double board_pixels, int area_pixels)
{
  double slack = area_pixels - board_pixels;

  if (slack >= 4 * MARGIN_PIXELS)
    return round (slack / 2);
  return round (CLAMP (wanted, slack - 2 * MARGIN_PIXELS, 2 * MARGIN_PIXELS));
}

GbView
gb_board_view_get_view (GbBoardView *self)
{
  const GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbView view = get_fitted_view (priv);
  GbVec size = gb_vec_scale (gb_box_size (priv->board_box), priv->scale);
  GbVec origin = gb_vec_step (get_middle (&view), priv->centre, -priv->scale);

  if (priv->scale <= view.scale)
    return view;
  view.scale = priv->scale;
  view.origin = gb_vec (place_origin (origin.x, size.x, view.width),
                        place_origin (origin.y, size.y, view.height));
  return view;
}

static void
pan (GbBoardView *self, GbVec pixels)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbView view = gb_board_view_get_view (self);

  priv->centre = gb_view_to_board (&view, gb_vec_add (get_middle (&view), pixels));
  gb_board_view_redraw (self);
}

/* The point under the fixed pixel stays there. */
static void
zoom (GbBoardView *self, double factor, GbVec fixed)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (self);
  GbView view = gb_board_view_get_view (self);
  double scale = MIN (view.scale * factor, MAX_SCALE);

  priv->scale = scale > get_fitted_view (priv).scale * 1.01 ? scale : 0;
  priv->centre = gb_vec_step (gb_view_to_board (&view, fixed),
                              gb_vec_sub (get_middle (&view), fixed), 1 / scale);
  gb_board_view_redraw (self);
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (widget));

  zoom (GB_BOARD_VIEW (widget), g_str_equal (action, "view.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
        get_middle (&view));
}

static void
on_fit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbBoardViewPrivate *priv = gb_board_view_get_instance_private (GB_BOARD_VIEW (widget));

  priv->scale = 0;
  gtk_widget_queue_draw (priv->area);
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
    pan (self, pixels);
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

  pan (self, gb_vec_sub (priv->panned, whole_pixels));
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

  priv->scale = model->scale;
  priv->centre = model->centre;
  gb_board_view_redraw (self);
}

void
gb_board_view_redraw (GbBoardView *self)
{
  gtk_widget_queue_draw (gb_board_view_get_area (self));
}
