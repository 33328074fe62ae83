#include "panels/stamp-picture.h"

#include "edit/paste.h"
#include "model/worker.h"
#include "render/paint.h"
#include "render/view.h"
#include "widgets/appearance.h"

#define WIDTH 88
#define HEIGHT 56
#define MARGIN 2

/* All that a picture depends on. */
typedef struct {
  GFile *file;
  const GbTheme *theme;
  int device_scale;
} Order;

struct _GbStampPicture {
  GtkWidget parent;

  Order order; /* as last given */
  cairo_surface_t *surface;
};

typedef struct {
  GbStampPicture *picture;
  Order order;
  cairo_surface_t *surface;
} Job;

G_DEFINE_FINAL_TYPE (GbStampPicture, gb_stamp_picture, GTK_TYPE_WIDGET)

static void
paint_board (cairo_t *cr, const GbBoard *board, const Order *order)
{
  GbBox bounds = gb_clip_get_bounds (board);
  GbView view = gb_view_fit (bounds, WIDTH, HEIGHT, order->device_scale, MARGIN);
  g_autoptr (GbPlaces) places = gb_places_new (board);
  g_autoptr (GPtrArray) gizmos = gb_places_find_by_depth (places, bounds);

  gb_view_apply (&view, cr);
  for (guint i = 0; i < gizmos->len; i++)
    gb_paint_gizmo (cr, order->theme, gizmos->pdata[i], gb_gizmo_get_start_pose (gizmos->pdata[i]));
}

/* A stamp that cannot be read is blank, and tells why when it is used. */
static void
paint_in_thread (gpointer data)
{
  Job *job = data;
  const Order *order = &job->order;
  g_autoptr (GbBoard) board = gb_stamp_load (order->file, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, WIDTH * order->device_scale, HEIGHT * order->device_scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, order->device_scale, order->device_scale);
  cr = cairo_create (surface);
  gb_paint_set_colour (cr, order->theme->table, 1);
  cairo_paint (cr);
  if (board != NULL)
    paint_board (cr, board, order);
  cairo_destroy (cr);
  job->surface = surface;
}

static gboolean
is_current (GbStampPicture *self, const Order *order)
{
  return order->theme == gb_appearance_get_theme ()
         && order->device_scale == gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static void
on_painted (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GbStampPicture) self = job->picture;

  if (!is_current (self, &job->order)) {
    cairo_surface_destroy (job->surface);
    return;
  }
  cairo_surface_destroy (self->surface);
  self->surface = job->surface;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
place_order (GbStampPicture *self)
{
  Job *job = g_new (Job, 1);

  self->order.theme = gb_appearance_get_theme ();
  self->order.device_scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  *job = (Job){ g_object_ref (self), self->order };
  gb_worker_run (paint_in_thread, on_painted, job);
}

static void
gb_stamp_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GbStampPicture *self = GB_STAMP_PICTURE (widget);
  cairo_t *cr;

  if (!is_current (self, &self->order))
    place_order (self);
  if (self->surface == NULL)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
gb_stamp_picture_finalize (GObject *object)
{
  g_object_unref (GB_STAMP_PICTURE (object)->order.file);
  cairo_surface_destroy (GB_STAMP_PICTURE (object)->surface);

  G_OBJECT_CLASS (gb_stamp_picture_parent_class)->finalize (object);
}

static void
gb_stamp_picture_class_init (GbStampPictureClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_stamp_picture_finalize;
  widget_class->snapshot = gb_stamp_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stamp-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gb_stamp_picture_init (GbStampPicture *self)
{
  gb_appearance_follow (GTK_WIDGET (self));
}

GtkWidget *
gb_stamp_picture_new (const GbStamp *stamp)
{
  GbStampPicture *self =
    g_object_new (GB_TYPE_STAMP_PICTURE, "width-request", WIDTH, "height-request", HEIGHT, "halign",
                  GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->order.file = g_object_ref (stamp->file);
  return GTK_WIDGET (self);
}
