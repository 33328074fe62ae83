#include "config.h"
#include "widgets/application.h"
#include "window.h"

static void
launch (GtkApplication *application, const char *path)
{
  gtk_window_present (GTK_WINDOW (gb_player_window_new (application, path)));
}

int
main (int argc, char **argv)
{
  return gb_application_run (GB_APP_ID ".Player", "player-size", launch, argc, argv);
}
