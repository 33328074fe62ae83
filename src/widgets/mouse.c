#include "widgets/mouse.h"

#include "widgets/clickables.h"
#include "widgets/keyboard.h"

typedef struct {
  GbPlayView *play_view;
  GPtrArray *clickables;
} Mouse;

static void
mouse_free (Mouse *mouse)
{
  g_ptr_array_unref (mouse->clickables);
  g_free (mouse);
}

static gboolean
is_over_clickable (const Mouse *mouse, const GbWorld *world, GbVec point)
{
  for (guint i = 0; i < mouse->clickables->len; i++) {
    GbLive live =
      gb_world_get_live (world, ((const GbRecord *) mouse->clickables->pdata[i])->id, 1);
    GbShape outline = gb_gizmo_get_kind (live.gizmo)->outline (live.gizmo);

    if (live.enabled && gb_shape_get_distance (&outline, gb_frame_undo (live.frame, point)) <= 0)
      return TRUE;
  }
  return FALSE;
}

static void
follow (const Mouse *mouse, GdkEvent *event)
{
  GbGame *game = gb_play_view_get_game (mouse->play_view);
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (mouse->play_view));
  GtkWidget *area = gb_board_view_get_area (GB_BOARD_VIEW (mouse->play_view));
  GtkNative *window = gtk_widget_get_native (area);
  GbVec at, border;
  graphene_point_t pixel;

  gdk_event_get_position (event, &at.x, &at.y);
  gtk_native_get_surface_transform (window, &border.x, &border.y);
  graphene_point_init (&pixel, (float) (at.x - border.x), (float) (at.y - border.y));
  if (!gtk_widget_compute_point (GTK_WIDGET (window), area, &pixel, &pixel))
    return;
  at = gb_view_to_board (&view, gb_vec (pixel.x, pixel.y));
  gb_game_input_move_pointer (gb_play_view_get_input (mouse->play_view), at);
  gtk_widget_set_cursor_from_name (
    area, is_over_clickable (mouse, gb_game_get_world (game), at) ? "pointer" : NULL);
}

static void
send_button (const Mouse *mouse, GdkEvent *event, GbKey key, GbKeyDirection direction)
{
  follow (mouse, event);
  if (direction == GB_KEY_DOWN)
    gtk_widget_grab_focus (GTK_WIDGET (mouse->play_view));
  gb_game_input_send (gb_play_view_get_input (mouse->play_view), key, direction);
}

/* A gesture follows one button at a time, and two flippers need two. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, const Mouse *mouse)
{
  switch (gdk_event_get_event_type (event)) {
  case GDK_MOTION_NOTIFY:
  case GDK_TOUCH_UPDATE:
    follow (mouse, event);
    break;
  case GDK_BUTTON_PRESS:
    send_button (mouse, event, gb_keyboard_get_button_key (gdk_button_event_get_button (event)),
                 GB_KEY_DOWN);
    break;
  case GDK_BUTTON_RELEASE:
    send_button (mouse, event, gb_keyboard_get_button_key (gdk_button_event_get_button (event)),
                 GB_KEY_UP);
    break;
  case GDK_TOUCH_BEGIN:
    send_button (mouse, event, GB_KEY_MOUSE_LEFT, GB_KEY_DOWN);
    break;
  case GDK_TOUCH_END:
  case GDK_TOUCH_CANCEL:
    send_button (mouse, event, GB_KEY_MOUSE_LEFT, GB_KEY_UP);
    break;
  default:
    break;
  }
  return GDK_EVENT_PROPAGATE;
}

void
gb_mouse_attach (GbPlayView *play_view)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (play_view));
  Mouse *mouse = g_new (Mouse, 1);

  *mouse = (Mouse){ play_view, gb_clickables_find (world) };
  g_object_set_data_full (G_OBJECT (controller), "mouse", mouse, (GDestroyNotify) mouse_free);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), mouse);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (gb_board_view_get_area (GB_BOARD_VIEW (play_view)), controller);
}
