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
