#include "widgets/application.h"

#include "model/language.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/naming.h"
#include "widgets/options.h"

#include <glib/gi18n.h>

static gboolean
drop_surface (gpointer popover)
{
  if (!gtk_widget_get_visible (popover))
    gtk_widget_unrealize (popover);
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 goes on making up pointer motions for the surface of a closed popover while the pointer
 * is where that was. The next click there then goes to the popover, and is lost. */
static gboolean
on_popover_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_idle_add_full (G_PRIORITY_HIGH, drop_surface, g_value_dup_object (values), g_object_unref);
  return TRUE;
}

static void
on_startup (GApplication *application)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, on_popover_closed,
                              NULL, NULL);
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
