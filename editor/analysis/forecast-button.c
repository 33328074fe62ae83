#include "analysis/forecast-button.h"

#include "desktop/settings.h"

GtkWidget *
gb_forecast_button_new (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/gizmoball/forecast-button.ui");
  GObject *button = g_object_ref (gtk_builder_get_object (builder, "button"));

  g_settings_bind (gb_app_settings_get (), "forecast", gtk_builder_get_object (builder, "switch"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (gb_app_settings_get (), "forecast-seconds",
                   gtk_builder_get_object (builder, "seconds"), "value", G_SETTINGS_BIND_DEFAULT);
  g_object_force_floating (button);
  return GTK_WIDGET (button);
}
