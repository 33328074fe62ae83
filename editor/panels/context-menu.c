#include "panels/context-menu.h"

typedef struct {
  GtkWidget *page, *container;
  GbMenuFunc offer;
} Menus;

static gboolean
remove_popover (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* GTK would give the focus to the first widget of the page. */
static void
return_focus (GtkWidget *former)
{
  gtk_widget_grab_focus (former);
}

/* A menu closes before it runs the action, for which it still needs its parent. */
static void
on_closed (GtkPopover *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, remove_popover, g_object_ref (popover), g_object_unref);
}

static void
open_at_rectangle (GtkPopover *popover, GtkWidget *page, GdkRectangle rectangle)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  gtk_widget_set_parent (GTK_WIDGET (popover), page);
  if (focus != NULL)
    g_signal_connect_object (popover, "closed", G_CALLBACK (return_focus), focus,
                             G_CONNECT_SWAPPED);
  gtk_popover_set_pointing_to (popover, &rectangle);
  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  gtk_popover_popup (popover);
}

void
gb_popover_open_at (GtkPopover *popover, GtkWidget *page, GtkWidget *child)
{
  graphene_rect_t bounds;

  /* The child may have been scrolled out of sight. */
  if (!gtk_widget_compute_bounds (child, page, &bounds)
      || !graphene_rect_intersection (
        &bounds,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (page), gtk_widget_get_height (page)),
        &bounds))
    bounds = GRAPHENE_RECT_INIT (0, 0, 1, 1);
  open_at_rectangle (popover, page,
                     (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                     (int) bounds.size.width, (int) bounds.size.height });
}

/* For the child of the container that the widget is in. NULL if there is no menu. */
static GtkPopover *
new_popover (const Menus *menus, GtkWidget *widget)
{
  g_autoptr (GMenuModel) menu = NULL;

  while (widget != NULL && gtk_widget_get_parent (widget) != menus->container)
    widget = gtk_widget_get_parent (widget);
  menu = widget != NULL ? menus->offer (menus->page, widget) : NULL;
  if (menu == NULL)
    return NULL;
  return g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", menu, "has-arrow", FALSE, "halign",
                       GTK_ALIGN_START, NULL);
}

static void
on_pointed (GtkGesture *gesture, double x, double y, const Menus *menus)
{
  GtkPopover *popover =
    new_popover (menus, gtk_widget_pick (menus->container, x, y, GTK_PICK_DEFAULT));
  graphene_point_t point = GRAPHENE_POINT_INIT ((float) x, (float) y);

  if (popover == NULL || !gtk_widget_compute_point (menus->container, menus->page, &point, &point))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  open_at_rectangle (popover, menus->page, (GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
}

static void
on_clicked (GtkGesture *gesture, int n_presses, double x, double y, const Menus *menus)
{
  on_pointed (gesture, x, y, menus);
}

static gboolean
on_menu_key (GtkWidget *container, GVariant *arguments, gpointer data)
{
  const Menus *menus = data;
  GtkWidget *child = gtk_widget_get_focus_child (container);
  GtkPopover *popover = new_popover (menus, child);

  if (popover != NULL)
    gb_popover_open_at (popover, menus->page, child);
  return popover != NULL;
}

void
gb_context_menu_attach (GtkWidget *page, GtkWidget *container, GbMenuFunc offer)
{
  Menus *menus = g_memdup2 (&(Menus){ page, container, offer }, sizeof (Menus));
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *click =
    g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                      gtk_callback_action_new (on_menu_key, menus, g_free)));
  g_signal_connect (click, "pressed", G_CALLBACK (on_clicked), menus);
  g_signal_connect (hold, "pressed", G_CALLBACK (on_pointed), menus);
  gtk_widget_add_controller (container, keys);
  gtk_widget_add_controller (container, click);
  gtk_widget_add_controller (container, hold);
}
