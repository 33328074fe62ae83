#include "widgets/appearance.h"

const GbTheme *
gb_appearance_get_theme (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? &gb_theme_dark
                                                                       : &gb_theme_light;
}

void
gb_appearance_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
