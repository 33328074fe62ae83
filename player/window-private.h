#pragma once

#include "screens/stack.h"
#include "widgets/dialogs/progress.h"
#include "window.h"

struct _GbPlayerWindow {
  AdwApplicationWindow parent;

  GtkWidget *header;
  GtkButton *mute_button;
  AdwToastOverlay *toasts;
  GbScreenStack *stack;

  GbScreen *library;
  GbScreen *curtain; /* hides the library while the first board opens; weak */

  /* While a file is being opened. */
  GTask *opening;
  GbProgress *progress;
  guint progress_timer;
};

void gb_player_window_install_file_actions (GtkWidgetClass *class);
void gb_player_window_stop_opening (GbPlayerWindow *self);

/* Does nothing unless a game is on top. */
void gb_player_window_pause (GbPlayerWindow *self);
