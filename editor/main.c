#include "config.h"
#include "widgets/application.h"
#include "window.h"

static void
launch (GtkApplication *application, const char *path)
{
  GbEditorWindow *window = gb_editor_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (path != NULL)
    gb_editor_window_open (window, path);
  gb_editor_window_offer_drafts (window);
}

int
main (int argc, char **argv)
{
  return gb_application_run (GB_APP_ID, "editor-size", launch, argc, argv);
}
