/* The keys that act on the canvas only while it has the focus. */
#include "canvas/canvas-private.h"
#include "tools/cursor.h"
#include "tools/route.h"

/* The view scrolls to keep the cursor this far inside. */
#define MARGIN_PIXELS 40

static GbVec
get_direction (guint keyval)
{
  return gb_vec ((keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
                   - (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left),
                 (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
                   - (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up));
}

void
gb_canvas_reveal_cursor (GbCanvas *self)
{
  const GbPointer *pointer = gb_toolbox_get_pointer (self->toolbox);
  GbView view = gb_canvas_get_view (self);
  GbVec at, beyond;

  if (pointer == NULL || !pointer->is_cursor || gb_board_view_get_zoom (GB_BOARD_VIEW (self)) == 0)
    return;
  at = gb_view_to_pixels (&view, pointer->point);
  beyond = gb_vec (at.x - CLAMP (at.x, MARGIN_PIXELS, view.width - MARGIN_PIXELS),
                   at.y - CLAMP (at.y, MARGIN_PIXELS, view.height - MARGIN_PIXELS));
  if (gb_vec_length2 (beyond) > 0)
    gb_board_view_pan (GB_BOARD_VIEW (self), beyond);
}

static void
press_arrow (GbCanvas *self, GbVec direction, GdkModifierType held)
{
  GbView view = gb_canvas_get_view (self);
  gboolean is_shifted = (held & GDK_SHIFT_MASK) != 0;

  gb_canvas_close_wire (self);
  if ((held & GDK_CONTROL_MASK) != 0)
    gb_cursor_jump (self->toolbox, &view, direction, is_shifted);
  else if (is_shifted)
    gb_cursor_resize (self->toolbox, direction);
  else
    gb_cursor_arrow (self->toolbox, &view, direction);
  gb_canvas_reveal_cursor (self);
}

static void
press_enter (GbCanvas *self)
{
  GbView view = gb_canvas_get_view (self);

  if (self->wire_popover == NULL)
    gb_cursor_activate (self->toolbox, &view);
  if (self->wire_popover != NULL)
    gb_canvas_focus_wire (self);
}

static void
open_menu (GbCanvas *self)
{
  GbView view = gb_canvas_get_view (self);
  GbBox visible = gb_view_get_visible (&view);
  GbId selected = gb_id_set_get_single (gb_document_get_selection (self->document));
  GbVec point = gb_box_centre (visible);

  if (selected != GB_ID_NONE)
    point = gb_route_locate (gb_document_get_board (self->document), selected);
  else
    gb_canvas_get_pointer (self, &point);
  gb_canvas_open_menu (
    self, gb_view_to_pixels (&view, gb_box_has (visible, point) ? point : gb_box_centre (visible)));
}

static void
hold_space (GbCanvas *self, gboolean is_held)
{
  self->space_is_held = is_held;
  gb_canvas_refresh (self);
}

static gboolean
on_key_pressed (GbCanvas *self, guint keyval, guint keycode, GdkModifierType held)
{
  GbVec direction = get_direction (keyval);

  if ((held & GDK_ALT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;
  if (gb_vec_length2 (direction) > 0)
    press_arrow (self, direction, held);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    press_enter (self);
  else if (keyval == GDK_KEY_Escape && self->wire_popover != NULL)
    gb_canvas_close_wire (self);
  else if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (held & GDK_SHIFT_MASK) != 0))
    open_menu (self);
  else if (keyval == GDK_KEY_space)
    hold_space (self, TRUE);
  else if (keyval == GDK_KEY_BackSpace)
    return gb_toolbox_retreat (self->toolbox);
  else
    return gb_canvas_type_wire_value (self, keyval, held);
  return GDK_EVENT_STOP;
}

static void
on_key_released (GbCanvas *self, guint keyval)
{
  if (keyval == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_changed (GbCanvas *self)
{
  if (self->space_is_held)
    hold_space (self, FALSE);
}

void
gb_canvas_follow_keyboard (GbCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (gb_canvas_get_area (self), keys);
  g_signal_connect_swapped (gb_canvas_get_area (self), "notify::has-focus",
                            G_CALLBACK (on_focus_changed), self);
}
