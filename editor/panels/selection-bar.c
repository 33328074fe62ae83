#include "panels/selection-bar.h"

#include "area.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

typedef struct {
  const char *command, *icon;
} Button;

/* These commands are about the selection, and would otherwise go to a tool's ghosts. */
static void
stop_placing (GtkWidget *button)
{
  GbToolbox *toolbox = gb_workbench_find (button)->toolbox;

  if (gb_tool_places (gb_toolbox_get_tool (toolbox)))
    g_object_set (toolbox, "tool", "select", NULL);
}

static GtkWidget *
append_button (GtkBox *bar, Button button)
{
  GtkWidget *widget =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", button.icon, "has-frame", FALSE, NULL);

  gb_command_bind_button (button.command, widget);
  g_signal_connect (widget, "clicked", G_CALLBACK (stop_placing), NULL);
  gtk_box_append (bar, widget);
  return widget;
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu =
    gb_workbench_new_context_menu (gb_workbench_find (GTK_WIDGET (button)));

  stop_placing (GTK_WIDGET (button));
  gtk_menu_button_set_menu_model (button, menu);
}

static GtkWidget *
new_menu_button (void)
{
  const char *label = _ ("More Commands");
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "tooltip-text", label, "hexpand", TRUE,
                                    "halign", GTK_ALIGN_END, "name", "more-commands", NULL);

  gb_control_set_name (button, label, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, NULL, NULL);
  return button;
}

GtkWidget *
gb_selection_bar_new (void)
{
  static const Button buttons[] = {
    { "rotate", "object-rotate-right-symbolic" },
    { "mirror", "object-flip-horizontal-symbolic" },
    { "duplicate", "edit-copy-symbolic" },
    { "bind-key", "gb-key-symbolic" },
    { "group", "gb-group-symbolic" },
    { "delete", "user-trash-symbolic" },
  };
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "hexpand", FALSE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button = append_button (GTK_BOX (bar), buttons[i]);

    g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  }
  gtk_box_append (GTK_BOX (bar), new_menu_button ());
  gtk_widget_add_css_class (bar, "command-bar");
  return bar;
}

GtkWidget *
gb_arrange_bar_new (void)
{
  static const Button buttons[] = {
    { "align-left", "gb-align-left-symbolic" },
    { "align-centre", "gb-align-centre-symbolic" },
    { "align-right", "gb-align-right-symbolic" },
    { "align-top", "gb-align-top-symbolic" },
    { "align-middle", "gb-align-middle-symbolic" },
    { "align-bottom", "gb-align-bottom-symbolic" },
    { "distribute-across", "gb-distribute-across-symbolic" },
    { "distribute-down", "gb-distribute-down-symbolic" },
  };
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    append_button (GTK_BOX (bar), buttons[i]);
  return bar;
}
