#include "panels/kind-icon.h"

#include "render/paint.h"
#include "widgets/appearance.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  gb_paint_icon (cr, gb_appearance_get_theme (), g_object_get_data (G_OBJECT (area), "gizmo"),
                 width);
}

GtkWidget *
gb_gizmo_icon_new (int size)
{
  GtkWidget *icon =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible", FALSE, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw, NULL, NULL);
  gb_appearance_follow (icon);
  return icon;
}

void
gb_gizmo_icon_show (GtkWidget *icon, const GbGizmo *gizmo)
{
  if (g_object_get_data (G_OBJECT (icon), "gizmo") == gizmo)
    return;
  g_object_set_data_full (G_OBJECT (icon), "gizmo",
                          (gpointer) gb_record_ref ((const GbRecord *) gizmo),
                          (GDestroyNotify) gb_record_unref);
  gtk_widget_set_visible (icon, gizmo != NULL);
  gtk_widget_queue_draw (icon);
}

GtkWidget *
gb_kind_icon_new (const GbKind *kind, const GbPreset *preset, int size)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new_from_preset (kind, preset);
  GtkWidget *icon = gb_gizmo_icon_new (size);

  gb_gizmo_icon_show (icon, gizmo);
  return icon;
}
