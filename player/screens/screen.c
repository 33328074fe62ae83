#include "screens/screen.h"

#include "screens/stack.h"

G_DEFINE_TYPE (GbScreen, gb_screen, ADW_TYPE_BIN)

static GbScreenStack *
get_stack (GbScreen *self)
{
  return GB_SCREEN_STACK (gtk_widget_get_parent (GTK_WIDGET (self)));
}

void
gb_screen_push (GbScreen *self, GbScreen *other)
{
  gb_screen_stack_push (get_stack (self), other);
}

void
gb_screen_close (GbScreen *self)
{
  gb_screen_stack_pop_to (get_stack (self),
                          GB_SCREEN (gtk_widget_get_prev_sibling (GTK_WIDGET (self))));
}

void
gb_screen_go_back (GbScreen *self)
{
  GB_SCREEN_GET_CLASS (self)->back (self);
}

gboolean
gb_screen_is_on_top (GbScreen *self)
{
  return get_stack (self) != NULL && gb_screen_stack_get_top (get_stack (self)) == self;
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_screen_go_back (GB_SCREEN (widget));
}

/* A screen with nothing to choose holds the focus itself, so that it still hears the keys. */
static gboolean
gb_screen_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL && gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD))
    return TRUE;
  gtk_widget_set_focusable (widget, TRUE);
  return GTK_WIDGET_CLASS (gb_screen_parent_class)->grab_focus (widget);
}

/* GTK's own would call grab_focus on the way in, and so skip what comes before the first choice. */
static gboolean
gb_screen_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return gtk_widget_is_focus (widget)
         || (child != NULL && gtk_widget_child_focus (child, direction));
}

static void
gb_screen_class_init (GbScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  class->back = gb_screen_close;
  widget_class->focus = gb_screen_focus;
  widget_class->grab_focus = gb_screen_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "screen");
  gtk_widget_class_install_action (widget_class, "screen.back", NULL, on_back);
}

static void
gb_screen_init (GbScreen *self)
{
}
