/* Takes the audit to every screen of the player. */
#include "audit.h"
#include "screens/stack.h"
#include "window.h"

static GtkApplication *application;
static GbPlayerWindow *window;

static void
await_screen (const char *type)
{
  GUI_WAIT_UNTIL (
    g_str_equal (G_OBJECT_TYPE_NAME (gb_screen_stack_get_top (gui_find ("GbScreenStack"))), type));
  gui_settle ();
}

static void
audit_screen (const char *type)
{
  await_screen (type);
  audit (window, type);
}

static void
start (const char *board)
{
  window = gb_player_window_new (application, g_test_get_filename (G_TEST_DIST, board, NULL));
  audit_present (window);
}

static void
test_before_a_game (void)
{
  window = gb_player_window_new (application, NULL);
  audit_present (window);
  await_screen ("GbTitleScreen");
  audit_untouched (window, "title");
  gui_send ("key Control_L");
  audit_screen ("GbLibraryScreen");
  gui_click ("table.gb");
  audit_screen ("GbBoardScreen");
  gui_send ("key ctrl+comma");
  audit_screen ("GbOptionsScreen");
  gui_click ("leftflipper");
  await_screen ("GbRebindScreen");
  audit_untouched (window, "rebind");
  gtk_window_destroy (GTK_WINDOW (window));

  start ("gui/missing.gb");
  audit_screen ("GbNoticeScreen");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_game (void)
{
  start ("gui/quick.gb");
  audit_screen ("GbPlayingScreen");
  gui_click ("GtkDrawingArea");
  gui_send ("key Escape");
  audit_screen ("GbPauseScreen");
  gui_send ("key Escape");
  await_screen ("GbPlayingScreen");
  gui_send ("key space");
  GUI_WAIT_UNTIL (gui_find ("GbInitials") != NULL);
  audit_screen ("GbGameOverScreen");
  gui_click ("keep");
  GUI_WAIT_UNTIL (gui_find ("score") != NULL);
  audit (window, "scores");
  gui_click ("score");
  await_screen ("GbPauseScreen");
  audit (window, "end-of-replay");
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  application = audit_start (&argc, &argv);
  g_test_add_func ("/gui/player-tour/before-a-game", test_before_a_game);
  g_test_add_func ("/gui/player-tour/a-game", test_a_game);
  return g_test_run ();
}
