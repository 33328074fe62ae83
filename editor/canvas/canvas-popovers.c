/* What opens over the canvas: the context menu, and the choices for a wire. */
#include "area.h"
#include "canvas/canvas-private.h"
#include "panels/wire-row.h"
#include "tools/route.h"

#include <glib/gi18n.h>

/* How far the popover keeps from the end of its wire. */
#define WIRE_CLEARANCE_PIXELS 14

static void
point_to (GtkPopover *popover, GbVec pixels, int radius)
{
  gtk_popover_set_pointing_to (popover,
                               &(GdkRectangle){ (int) pixels.x - radius, (int) pixels.y - radius,
                                                2 * radius + 1, 2 * radius + 1 });
}

void
gb_canvas_open_menu (GbCanvas *self, GbVec pixels)
{
  g_autoptr (GMenuModel) model =
    gb_workbench_new_context_menu (gb_workbench_find (GTK_WIDGET (self)));

  gb_canvas_close_wire (self);
  if (self->menu != NULL)
    gtk_widget_unparent (GTK_WIDGET (self->menu));
  self->menu = GTK_POPOVER (gtk_popover_menu_new_from_model (model));
  gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
  /* Beside the pointer, where a long menu can slide up to fit the screen. */
  gtk_popover_set_position (self->menu, GTK_POS_RIGHT);
  gtk_widget_set_valign (GTK_WIDGET (self->menu), GTK_ALIGN_START);
  gtk_popover_set_has_arrow (self->menu, FALSE);
  point_to (self->menu, pixels, 0);
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_popover_popup (self->menu);
}

/* The popover outlives this call, which may come from one of its own buttons. */
void
gb_canvas_close_wire (GbCanvas *self)
{
  GtkWidget *popover = GTK_WIDGET (g_steal_pointer (&self->wire_popover));

  if (popover == NULL)
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == popover)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (popover, FALSE);
  g_idle_add_once (g_object_unref, g_object_ref (popover));
  gtk_widget_unparent (popover);
}

void
gb_canvas_check_wire (GbCanvas *self)
{
  if (gb_id_set_get_single (gb_document_get_selection (self->document)) != self->popover_wire)
    gb_canvas_close_wire (self);
}

/* At the target, on the side away from the source, so that the wire stays in sight. */
static void
place_beside (GbCanvas *self, GtkPopover *popover, const GbWire *wire)
{
  const GbBoard *board = gb_document_get_board (self->document);
  GbView view = gb_canvas_get_view (self);
  GbVec middle = gb_route_locate (board, wire->record.id);
  GbVec end = gb_route_get_anchor (board, wire->target, middle);
  GbVec pixels = gb_view_to_pixels (&view, end);

  point_to (popover, gb_vec (CLAMP (pixels.x, 0, view.width), CLAMP (pixels.y, 0, view.height)),
            WIRE_CLEARANCE_PIXELS);
  gtk_popover_set_position (popover, end.x < middle.x ? GTK_POS_LEFT : GTK_POS_RIGHT);
}

/* It takes no grab, so the next wire can be drawn without a click to dismiss it first. */
void
gb_canvas_open_wire (GbCanvas *self)
{
  GbId id = gb_id_set_get_single (gb_document_get_selection (self->document));
  GtkPopover *popover =
    g_object_new (GTK_TYPE_POPOVER, "autohide", FALSE, "has-arrow", FALSE, "name", "wire-popover",
                  "child", gb_wire_row_new (self->document, id, TRUE), NULL);

  gb_canvas_close_wire (self);
  self->wire_popover = popover;
  self->popover_wire = id;
  gtk_accessible_update_property (GTK_ACCESSIBLE (popover), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Wire"), -1);
  gtk_widget_set_parent (GTK_WIDGET (popover), GTK_WIDGET (self));
  place_beside (self, popover,
                gb_record_as_wire (gb_board_get (gb_document_get_board (self->document), id)));
  g_signal_connect_object (popover, "closed", G_CALLBACK (gb_canvas_close_wire), self,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (popover);
}

/* On its first menu or field, since a second Enter on its first button would remove the wire. */
void
gb_canvas_focus_wire (GbCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  while (gtk_widget_child_focus (gtk_popover_get_child (self->wire_popover), GTK_DIR_TAB_FORWARD)) {
    GtkWidget *focus = gtk_root_get_focus (root);

    if (GTK_IS_EDITABLE (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)
      return;
  }
}
