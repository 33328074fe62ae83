/* The longest that the player's window is blocked, from opening a board to watching its replay.
 *
 * Usage: bench-player [BOARD] */
#include "blocks.h"
#include "driver.h"
#include "screens/stack.h"
#include "window.h"

static GbScreen *
get_top (void)
{
  return gb_screen_stack_get_top (gui_find ("GbScreenStack"));
}

static void
await_screen (const char *type, const char *task)
{
  GUI_WAIT_UNTIL (g_str_equal (G_OBJECT_TYPE_NAME (get_top ()), type));
  blocks_note (task, type);
}

static void
end_game (void)
{
  gb_game_send_key (gui_get_game (), BENCH_KEY_END, GB_KEY_DOWN);
  gb_game_send_key (gui_get_game (), BENCH_KEY_END, GB_KEY_UP);
  GUI_WAIT_UNTIL (gui_find ("GbInitials") != NULL);
  await_screen ("GbGameOverScreen", "Game over");
  gb_screen_go_back (get_top ());
  await_screen ("GbBoardScreen", "Keep the score");
  GUI_WAIT_UNTIL (gui_find ("score") != NULL);
  blocks_note ("Keep the score", "its table");
}

static void
try_board (const char *path)
{
  GbPlayerWindow *window =
    gb_player_window_new (GTK_APPLICATION (g_application_get_default ()), NULL);

  gui_present (window);
  blocks_skip ();
  gb_player_window_open (window, path);
  await_screen ("GbPlayingScreen", "Open");
  blocks_wait (2);
  blocks_note ("Play", "two seconds");
  gb_screen_go_back (get_top ());
  await_screen ("GbPauseScreen", "Pause, resume, restart");
  blocks_note_idling ("A second of pause, all threads");
  gb_screen_go_back (get_top ());
  await_screen ("GbPlayingScreen", "Pause, resume, restart");
  gtk_widget_activate_action (GTK_WIDGET (get_top ()), "playing.restart", NULL);
  await_screen ("GbPlayingScreen", "Pause, resume, restart");
  end_game ();
  gtk_widget_activate (gui_find ("score"));
  await_screen ("GbPauseScreen", "Watch its replay");
  gb_screen_go_back (get_top ());
  await_screen ("GbBoardScreen", "Leave, close");
  gb_screen_go_back (get_top ());
  await_screen ("GbLibraryScreen", "Leave, close");
  blocks_note_idling ("A second in the library, all threads");
  gtk_window_destroy (GTK_WINDOW (window));
  blocks_note ("Leave, close", "close");
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  blocks_print_table ("Player, longest block in ms", try_board, argv);
  return 0;
}
