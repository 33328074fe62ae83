/* Works an application at random, in rounds that each end with every window closed and everything
 * that was in them finalized. A warning, or a step that does not end, is fatal.
 *
 * Its choices follow from a seed, but timers and threads can make two runs part ways. */
#pragma once

#include "gui/driver.h"

#define MONKEY_CHOOSE(array) ((array)[monkey_roll (G_N_ELEMENTS (array))])

/* Defines what the linker calls in place of a function that meson.build lists. */
#define MONKEY_STAND_IN(Result, name, parameters)                                                  \
  __typeof__ (name) __wrap_##name;                                                                 \
  Result __wrap_##name parameters

/* The window is the one that has the focus, and may be a dialog. */
typedef struct {
  int weight;
  void (*make) (GtkWindow *window);
} MonkeyMove;

typedef struct {
  const char *test_path;
  GtkWindow *(*open_window) (GtkApplication *application);
  const char *const *keys;           /* as for monkey_press_chord(), up to a NULL */
  const MonkeyMove *moves;           /* besides those that suit any window, up to a zeroed one */
  void (*check) (GtkWindow *window); /* optional; at the end of a round, for each main window */
} MonkeyApp;

int monkey_main (const MonkeyApp *app, int argc, char **argv);

/* From 0 to n - 1. */
guint monkey_roll (guint n);

/* Runs the main loop for that long, and at least until it has dealt with the input so far. */
void monkey_idle (guint milliseconds);

/* hands.c: real events, with no wait for a frame between them. */

/* Its own keys, clicks and so on. */
extern const MonkeyMove monkey_hand_moves[];

void monkey_focus (GtkWindow *window);
void monkey_close_window (GtkWindow *window);

/* Names of X keys, joined by "+". */
void monkey_press_chord (const char *chord);

GbVec monkey_choose_point (GtkWidget *widget);

/* Both start at that point of the widget, in its pixels. */
void monkey_click (GtkWidget *widget, GbVec point);
void monkey_drag (GtkWidget *widget, GbVec point);

/* Of every key and button that is still down. */
void monkey_let_go (void);

/* scratch.c: the only files that the monkey can reach. */

/* Makes a folder of boards, which is the working directory from now on. */
void monkey_enter_scratch (void);

/* One of the files there, with that suffix if any has it. */
char *monkey_choose_file (const char *suffix);

/* Answers or cancels the file chooser that is open. Returns whether there was one. */
gboolean monkey_answer_chooser (void);

/* census.c: the objects that have been seen and are still alive. */

/* From now on, each object of ours that this thread makes is tracked. */
void monkey_start_census (void);
void monkey_track (gpointer object);

/* Tracks every window, and each widget of ours in them. */
void monkey_track_widgets (void);

/* Fails unless no more than so many of the type are left soon. */
void monkey_await_at_most (GType type, guint n_objects);
