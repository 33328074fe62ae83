#include "widgets/application.h"

#include "model/language.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/gtk-faults.h"
#include "widgets/naming.h"
#include "widgets/options.h"

#include <glib/gi18n.h>

static void
on_startup (GApplication *application)
{
  gb_gtk_faults_mend ();
  gb_menu_items_keep_named ();
}

GtkApplication *
gb_application_new (const char *id)
{
  GtkApplication *application = g_object_new (ADW_TYPE_APPLICATION, "application-id", id, "flags",
                                              G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE,
                                              "resource-base-path", "/gizmoball", NULL);

  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  return application;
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
    g_autofree char *path = gb_dialog_dup_path (files[i]);

    (*launch) (application, path);
  }
}

int
gb_application_run (const char *id, const char *size_key, GbLaunchFunc launch, int argc,
                    char **argv)
{
  g_autoptr (GtkApplication) application = gb_application_new (id);

  /* OpenAL would call it an error that there is no sound card. */
  g_setenv ("ALSOFT_LOGLEVEL", "0", FALSE);
  gb_language_init ();
  g_set_application_name (_ ("Gizmoball"));
  gtk_window_set_default_icon_name (id);
  gb_options_add (application, size_key);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), (gpointer) &launch);
  g_signal_connect (application, "open", G_CALLBACK (on_open), (gpointer) &launch);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
