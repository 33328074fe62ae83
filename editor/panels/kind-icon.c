#include "panels/kind-icon.h"

#include "render/paint.h"
#include "widgets/appearance.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer gizmo)
{
  gb_paint_icon (cr, gb_appearance_get_theme (), gizmo, width);
}

GtkWidget *
gb_kind_icon_new (const GbKind *kind, const GbPreset *preset, int size)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                  size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw,
                                  gb_gizmo_new_from_preset (kind, preset),
                                  (GDestroyNotify) gb_gizmo_unref);
  gb_appearance_follow (icon);
  return icon;
}
