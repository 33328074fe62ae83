#include "screens/navigation.h"

#include "desktop/input/pads.h"
#include "widgets/keyboard.h"

#define REPEAT_DELAY_SECONDS 0.45
#define REPEAT_INTERVAL_SECONDS 0.1

/* What a pixel to the side counts for, against one ahead, in finding the nearest widget. */
#define ASIDE_WEIGHT 0.1

typedef struct {
  GbScreenStack *stack;
  GbPadNeed need;
  GbButton repeated; /* a pad's direction that is held, or GB_KEY_NONE */
  double seconds_to_repeat;
} Navigation;

typedef struct {
  GtkWidget *screen;
  graphene_rect_t from;
  GbVec direction;
  GtkWidget *nearest;
  double distance;
} Search;

/* Of length 0 for a button that is no direction. */
static GbVec
get_direction (GbButton button)
{
  GbKey key = gb_button_to_key (button);

  return gb_vec ((key == GB_KEY_ARROW_RIGHT) - (key == GB_KEY_ARROW_LEFT),
                 (key == GB_KEY_ARROW_DOWN) - (key == GB_KEY_ARROW_UP));
}

static gboolean
is_direction (GbButton button)
{
  return gb_vec_length (get_direction (button)) > 0;
}

/* How far the second span begins past the end of the first, which is negative if it does not. */
static double
get_gap (double start, double length, double other_start, double other_length, double sign)
{
  return sign > 0 ? other_start - (start + length) : start - (other_start + other_length);
}

static void
consider (Search *search, GtkWidget *widget)
{
  const graphene_rect_t *from = &search->from;
  gboolean is_across = search->direction.x != 0;
  graphene_rect_t to;
  double ahead, aside;

  if (!gtk_widget_compute_bounds (widget, search->screen, &to))
    return;
  ahead = is_across ? get_gap (from->origin.x, from->size.width, to.origin.x, to.size.width,
                               search->direction.x)
                    : get_gap (from->origin.y, from->size.height, to.origin.y, to.size.height,
                               search->direction.y);
  aside = is_across ? to.origin.y - from->origin.y : to.origin.x - from->origin.x;

  /* Up and down go row by row, and left and right keep to their row. */
  if (ahead < -1 || (is_across && fabs (aside) > from->size.height))
    return;
  if (search->nearest == NULL || ahead + fabs (aside) * ASIDE_WEIGHT < search->distance) {
    search->nearest = widget;
    search->distance = ahead + fabs (aside) * ASIDE_WEIGHT;
  }
}

static void
search_within (Search *search, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_can_focus (widget)
      || !gtk_widget_is_sensitive (widget) || GTK_IS_SCROLLBAR (widget))
    return;
  if (GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget) || GTK_IS_EDITABLE (widget))
    consider (search, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      search_within (search, child);
}

/* GTK's own moves stop at the edge of a flow box or a scrolled window. */
static void
move (GbScreen *top, GtkWidget *focus, GbVec direction)
{
  Search search = { .screen = GTK_WIDGET (top), .direction = direction };

  if (GTK_IS_RANGE (focus) && direction.x != 0) {
    g_signal_emit_by_name (focus, "move-slider",
                           direction.x < 0 ? GTK_SCROLL_STEP_LEFT : GTK_SCROLL_STEP_RIGHT);
  } else if (focus != NULL && gtk_widget_compute_bounds (focus, search.screen, &search.from)) {
    search_within (&search, search.screen);
    if (search.nearest != NULL)
      gtk_widget_grab_focus (search.nearest);
  }
}

/* A button that is activated waits for a key to come up, and a pad has none. */
static void
accept (GtkWidget *focus)
{
  if (GTK_IS_BUTTON (focus))
    g_signal_emit_by_name (focus, "clicked");
  else if (focus != NULL)
    gtk_widget_activate (focus);
}

static gboolean
press (Navigation *self, GbButton button)
{
  g_autoptr (GbScreen) top = g_object_ref (gb_screen_stack_get_top (self->stack));
  const GbScreenClass *class = GB_SCREEN_GET_CLASS (top);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (top)));
  gboolean is_typing = GTK_IS_EDITABLE (focus) && !gb_button_is_on_pad (button);

  if (class->press != NULL && class->press (top, button))
    return TRUE;
  if (class->style == GB_SCREEN_GAME)
    return FALSE;

  if (button == GB_PAD_A || button == GB_PAD_START)
    accept (focus);
  else if (button == GB_PAD_B || button == GB_PAD_BACK)
    gb_screen_go_back (top);
  else if (is_direction (button) && !(is_typing && button != GB_KEY_ARROW_DOWN))
    move (top, focus, get_direction (button));
  else
    return gb_button_is_on_pad (button);
  return TRUE;
}

static gboolean
on_key_pressed (Navigation *self, guint keyval, guint keycode)
{
  if (keyval != GDK_KEY_Escape)
    return press (self, gb_keyboard_get_key (keycode));
  gb_screen_go_back (gb_screen_stack_get_top (self->stack));
  return GDK_EVENT_STOP;
}

static gboolean
on_pad_pressed (Navigation *self, GbPadButton button)
{
  if (self->need == GB_PAD_NEED_NONE)
    return FALSE;
  self->repeated = is_direction (button) ? button : GB_KEY_NONE;
  self->seconds_to_repeat = REPEAT_DELAY_SECONDS;
  return press (self, button);
}

static void
on_pads_polled (Navigation *self, double seconds, GbPads *pads)
{
  if (self->need == GB_PAD_NEED_NONE || !gb_pads_is_held (pads, self->repeated))
    return;

  /* A stall of ours is not the player holding on. */
  self->seconds_to_repeat -= MIN (seconds, REPEAT_INTERVAL_SECONDS / 2);
  if (self->seconds_to_repeat <= 0) {
    self->seconds_to_repeat = REPEAT_INTERVAL_SECONDS;
    press (self, self->repeated);
  }
}

static void
on_screen_changed (Navigation *self)
{
  self->repeated = GB_KEY_NONE;
}

static void
on_active_changed (GbScreenStack *stack, GParamSpec *spec, GtkWindow *window)
{
  Navigation *self = g_object_get_data (G_OBJECT (stack), "navigation");

  gb_pads_set_need (gb_pads_get (), &self->need,
                    gtk_window_is_active (window) ? GB_PAD_NEED_MENUS : GB_PAD_NEED_NONE);
}

static void
navigation_free (Navigation *self)
{
  g_signal_handlers_disconnect_by_data (gb_pads_get (), self);
  gb_pads_set_need (gb_pads_get (), &self->need, GB_PAD_NEED_NONE);
  g_free (self);
}

void
gb_navigation_attach (GbScreenStack *stack)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  Navigation *self = g_new0 (Navigation, 1);

  self->stack = stack;
  g_object_set_data_full (G_OBJECT (stack), "navigation", self, (GDestroyNotify) navigation_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (stack), keys);

  g_signal_connect_swapped (stack, "changed", G_CALLBACK (on_screen_changed), self);
  g_signal_connect_swapped (gb_pads_get (), "pressed", G_CALLBACK (on_pad_pressed), self);
  g_signal_connect_swapped (gb_pads_get (), "polled", G_CALLBACK (on_pads_polled), self);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (stack)), "notify::is-active",
                           G_CALLBACK (on_active_changed), stack, G_CONNECT_SWAPPED);
}
