/* Ends the program, at once, when a frame has reached the screen. */
#pragma once

#include <adwaita.h>

static inline void
exit_when_shown (void)
{
  gdk_display_sync (gdk_display_get_default ());
  _Exit (EXIT_SUCCESS);
}

static inline void
exit_after_this_frame (GtkWidget *widget)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (widget), "after-paint", exit_when_shown,
                          NULL);
}
