/* Works a window of this process as a user would: xdotool sends it real pointer and key events.
 * Each function returns once the window has dealt with them. */
#pragma once

#include "widgets/play-view.h"

/* Runs the main loop until the condition holds. A test that waits in vain fails. */
#define GUI_WAIT_UNTIL(condition)                                                                  \
  do {                                                                                             \
    gint64 since = g_get_monotonic_time ();                                                        \
    while (!(condition))                                                                           \
      gui_wait_a_turn (since, #condition);                                                         \
  } while (0)

void gui_wait_a_turn (gint64 since, const char *condition);

/* Also calls g_test_init(), which makes warnings fatal. */
GtkApplication *gui_start (int *argc, char ***argv);

/* The path of a new one, which is removed with its content when the program ends. */
char *gui_make_folder (void);

/* Waits until the window has dealt with its events and been laid out. */
void gui_settle (void);

/* The window that the functions below act on. There is no window manager, so it is at (0, 0). */
void gui_present (gpointer window);

/* Runs xdotool with these arguments, such as "key ctrl+s". */
void gui_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A mapped widget by name, which unless it was given one is its type's. It is looked for in
 * the dialog, if one is open. NULL if there is none. */
gpointer gui_find (const char *name);

void gui_point_to (const char *name);
void gui_click (const char *name);
void gui_point_at (gpointer board_view, double x, double y);

/* Replaces the text of an entry, and leaves the focus there. */
void gui_type_into (const char *name, const char *text);

/* Waits for a dialog, and gives it the focus. */
GtkWindow *gui_enter_dialog (void);

/* Waits for a dialog, sends it the xdotool arguments, and waits for it to close. */
void gui_answer_dialog (const char *arguments);
void gui_choose_file (const char *path);

/* That of the play view on screen. */
GbGame *gui_get_game (void);
