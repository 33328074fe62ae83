#include "widgets/naming.h"

#include <adwaita.h>

/* The focus goes to a button inside these, which GTK 4.8 would leave with no name. */
static gboolean
is_wrapper (GtkWidget *widget)
{
  return ADW_IS_BIN (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_COLOR_CHOOSER (widget);
}

void
gb_control_set_name (gpointer control, const char *name, const char *description)
{
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (description != NULL)
    gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  if (is_wrapper (control))
    gb_control_set_name (gtk_widget_get_first_child (control), name, description);
}

/* The newest GTK names an item after a label that it hides from screen readers, so not at all. */
static void
name_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (is_item && GTK_IS_LABEL (child)) {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gb_control_set_name (widget, gtk_label_get_text (GTK_LABEL (child)), NULL);
      return;
    }
    name_menu_items (child);
  }
}

static gboolean
on_shown (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_POPOVER_MENU (g_value_get_object (values)))
    name_menu_items (g_value_get_object (values));
  return TRUE;
}

void
gb_menu_items_keep_named (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, on_shown, NULL, NULL);
}
