#include "screens/rebind.h"

#include "desktop/input/bindings.h"

struct _GbRebindScreen {
  GbScreen parent;

  GtkLabel *heading;

  GbKey control;
};

G_DEFINE_FINAL_TYPE (GbRebindScreen, gb_rebind_screen, GB_TYPE_SCREEN)

/* Start is kept for pausing, as Esc is. */
static gboolean
gb_rebind_screen_press (GbScreen *screen, GbButton button)
{
  if (button == GB_KEY_NONE)
    return TRUE;
  if (button != GB_PAD_START)
    gb_bindings_assign (GB_REBIND_SCREEN (screen)->control, button);
  gb_screen_close (screen);
  return TRUE;
}

static void
gb_rebind_screen_class_init (GbRebindScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;
  GB_SCREEN_CLASS (class)->press = gb_rebind_screen_press;
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/rebind-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbRebindScreen, heading);
}

static void
gb_rebind_screen_init (GbRebindScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbScreen *
gb_rebind_screen_new (GbKey control)
{
  GbRebindScreen *self = g_object_new (GB_TYPE_REBIND_SCREEN, NULL);

  self->control = control;
  gtk_label_set_text (self->heading, gb_control_get_label (control));
  return GB_SCREEN (self);
}
