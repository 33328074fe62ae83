#include "widgets/application.h"

#include "model/language.h"

#include <glib/gi18n.h>

GtkApplication *
gb_application_new (const char *id)
{
  return g_object_new (ADW_TYPE_APPLICATION, "application-id", id, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, "resource-base-path",
                       "/gizmoball", NULL);
}

static void
on_activate (GtkApplication *application, const GbLaunchFunc *launch)
{
  (*launch) (application, NULL);
}

static void
on_open (GtkApplication *application, GFile **files, int n_files, const char *hint,
         const GbLaunchFunc *launch)
{
  for (int i = 0; i < n_files; i++) {
    const char *path = g_file_peek_path (files[i]);
    g_autofree char *uri = g_file_get_uri (files[i]);

    /* A location with no path is passed on too, so that the user is told that it cannot be read. */
    (*launch) (application, path != NULL ? path : uri);
  }
}

int
gb_application_run (const char *id, GbLaunchFunc launch, int argc, char **argv)
{
  g_autoptr (GtkApplication) application = gb_application_new (id);

  gb_language_init ();
  g_set_application_name (_ ("Gizmoball"));
  gtk_window_set_default_icon_name ("gizmoball");

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), (gpointer) &launch);
  g_signal_connect (application, "open", G_CALLBACK (on_open), (gpointer) &launch);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
