/* What opens over the canvas: the context menu, and the choices for a wire. */
#include "area.h"
#include "canvas/canvas-private.h"
#include "panels/value-editor.h"
#include "panels/wire-row.h"
#include "tools/route.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

/* How far the popover keeps from the end of its wire. */
#define WIRE_CLEARANCE_PIXELS 14

static void
point_to (GbCanvas *self, GtkPopover *popover, GbVec pixels, int radius)
{
  GbView view = gb_canvas_get_view (self);
  int x = (int) CLAMP (pixels.x, 0, view.width), y = (int) CLAMP (pixels.y, 0, view.height);

  gtk_popover_set_pointing_to (
    popover, &(GdkRectangle){ x - radius, y - radius, 2 * radius + 1, 2 * radius + 1 });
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
  point_to (self, self->menu, pixels, 0);
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED);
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

  point_to (self, popover, gb_view_to_pixels (&view, end), WIRE_CLEARANCE_PIXELS);
  gtk_popover_set_position (popover, end.x < middle.x ? GTK_POS_LEFT : GTK_POS_RIGHT);
}

static GtkWidget *
get_focus (GbCanvas *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The editor of the value or the delay, if the focus is in one. */
static GbValueEditor *
find_focused_field (GbCanvas *self)
{
  return GB_VALUE_EDITOR (gtk_widget_get_ancestor (get_focus (self), GB_TYPE_VALUE_EDITOR));
}

static gboolean
focus_next_control (GbCanvas *self)
{
  return gtk_widget_child_focus (gtk_popover_get_child (self->wire_popover), GTK_DIR_TAB_FORWARD);
}

gboolean
gb_canvas_type_wire_value (GbCanvas *self, guint keyval, GdkModifierType held)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);
  GtkEditable *field;

  if (self->wire_popover == NULL || (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || (!(typed >= '0' && typed <= '9') && typed != '-' && typed != '.'))
    return FALSE;
  while (find_focused_field (self) == NULL)
    if (!focus_next_control (self))
      return FALSE;
  field = GTK_EDITABLE (get_focus (self));
  gtk_editable_set_text (field, (char[]){ (char) typed, '\0' });
  gtk_editable_set_position (field, -1);
  return TRUE;
}

/* Enter in a field closes the popover, unless what was typed is refused. */
static gboolean
on_wire_key_pressed (GbCanvas *self, guint keyval, guint keycode, GdkModifierType held)
{
  GbValueEditor *field = find_focused_field (self);

  if (field == NULL)
    return gb_canvas_type_wire_value (self, keyval, held);
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  g_signal_emit_by_name (get_focus (self), "activate");
  if (!gb_value_editor_is_typed (field))
    gb_canvas_close_wire (self);
  return GDK_EVENT_STOP;
}

/* It takes no grab, so the next wire can be drawn without a click to dismiss it first. */
void
gb_canvas_open_wire (GbCanvas *self)
{
  GbId id = gb_id_set_get_single (gb_document_get_selection (self->document));
  GtkPopover *popover =
    g_object_new (GTK_TYPE_POPOVER, "autohide", FALSE, "has-arrow", FALSE, "name", "wire-popover",
                  "child", gb_wire_row_new (self->document, id, TRUE), NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gb_canvas_close_wire (self);
  self->wire_popover = popover;
  self->popover_wire = id;
  gb_control_set_name (popover, _ ("Wire"), NULL);
  gtk_widget_set_parent (GTK_WIDGET (popover), GTK_WIDGET (self));
  place_beside (self, popover,
                gb_record_as_wire (gb_board_get (gb_document_get_board (self->document), id)));
  g_signal_connect_object (popover, "closed", G_CALLBACK (gb_canvas_close_wire), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_wire_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (popover), keys);
  gtk_popover_popup (popover);
}

/* On its first menu or field, since a second Enter on its first button would remove the wire. */
void
gb_canvas_focus_wire (GbCanvas *self)
{
  while (focus_next_control (self))
    if (find_focused_field (self) != NULL
        || gtk_widget_get_ancestor (get_focus (self), GTK_TYPE_DROP_DOWN) != NULL)
      return;
}
