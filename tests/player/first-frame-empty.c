/* An empty libadwaita window of the player's size, up to its first frame. */
#include "first-frame.h"

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (column), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), column);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 760);
  gtk_window_present (GTK_WINDOW (window));
  exit_after_this_frame (window);
}

int
main (void)
{
  AdwApplication *application =
    adw_application_new ("org.gizmoball.Empty", G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
