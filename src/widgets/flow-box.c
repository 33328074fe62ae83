#include "widgets/flow-box.h"

/* The key counts as handled, or the window would move the focus with it, and hang in the same way.
 */
static gboolean
on_move_cursor (GtkWidget *box)
{
  GtkWidget *child = gtk_widget_get_focus_child (box);

  if (gtk_widget_get_width (child != NULL ? child : box) > 0)
    return GDK_EVENT_PROPAGATE;
  g_signal_stop_emission_by_name (box, "move-cursor");
  return GDK_EVENT_STOP;
}

void
gb_flow_box_guard (GtkFlowBox *box)
{
  g_signal_connect (box, "move-cursor", G_CALLBACK (on_move_cursor), NULL);
}
