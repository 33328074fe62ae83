/* The player, up to the first frame that shows the board that it was given. */
#include "config.h"
#include "first-frame.h"
#include "widgets/application.h"
#include "widgets/board-view.h"
#include "window.h"

static gboolean
on_board_painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  exit_after_this_frame (g_value_get_object (&values[0]));
  return FALSE;
}

static void
launch (GtkApplication *application, const char *path)
{
  GtkWindow *window = GTK_WINDOW (gb_player_window_new (application, path));

  g_type_class_ref (GB_TYPE_BOARD_VIEW);
  g_signal_add_emission_hook (g_signal_lookup ("paint", GB_TYPE_BOARD_VIEW), 0, on_board_painted,
                              NULL, NULL);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  return gb_application_run (GB_APP_ID ".Player", "player-size", launch, argc, argv);
}
