#include "driver.h"
#include "kinds/kinds.h"
#include "widgets/keyboard.h"
#include "window.h"

static GtkApplication *application;

typedef struct {
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->window = GTK_WINDOW (gb_player_window_new (application, NULL));
  gui_present (fixture->window);
  gui_click ("demo.gb");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
}

static guint64
get_ticks (void)
{
  return gb_world_get_ticks (gb_game_get_world (gui_get_game ()));
}

static gboolean
is_left_flipper_down (void)
{
  const GbWorld *world = gb_game_get_world (gui_get_game ());

  GB_BOARD_FOR_EACH (record, gb_world_get_board (world))
    if (record->schema == &gb_kind_left_flipper.schema)
      return gb_world_get_pose (world, record->id, 1).degrees == 0;
  g_return_val_if_reached (FALSE);
}

static void
test_flipper_follows_key_and_focus (Fixture *fixture, gconstpointer data)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gui_send ("keydown Left");
  GUI_WAIT_UNTIL (!is_left_flipper_down ());
  gui_send ("keyup Left");
  GUI_WAIT_UNTIL (is_left_flipper_down ());

  gui_send ("keydown Left");
  GUI_WAIT_UNTIL (!is_left_flipper_down ());
  gui_present (other);
  gui_send ("keyup Left");
  gui_present (fixture->window);
  GUI_WAIT_UNTIL (is_left_flipper_down ());
  gtk_window_destroy (other);
}

static void
test_pauses_steps_and_restarts (Fixture *fixture, gconstpointer data)
{
  guint64 ticks;

  GUI_WAIT_UNTIL (get_ticks () > 0);
  gui_send ("key p");
  ticks = get_ticks ();
  gui_send ("key period period");
  g_assert_cmpuint (get_ticks (), ==, ticks + 2);
  gui_send ("key ctrl+r");
  g_assert_cmpuint (get_ticks (), ==, 0);
  gui_send ("key p");
  GUI_WAIT_UNTIL (get_ticks () > 0);
}

static void
test_opens_a_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_canonicalize_filename (
    g_test_get_filename (G_TEST_DIST, "../data/boards/demo.gb", NULL), NULL);

  gui_send ("key Escape");
  g_assert_null (gui_find ("GbPlayView"));
  gui_send ("key ctrl+o");
  gui_choose_file (path);
  g_assert_cmpstr (gtk_window_get_title (fixture->window), ==, "First Light");
  GUI_WAIT_UNTIL (get_ticks () > 0);
}

static GbOutcome
get_outcome (void)
{
  return gb_world_get_scoreboard (gb_game_get_world (gui_get_game ()))->outcome;
}

static gboolean
shows_a_hand (void)
{
  GdkCursor *cursor = gtk_widget_get_cursor (gb_board_view_get_area (gui_find ("GbPlayView")));

  return cursor != NULL && g_str_equal (gdk_cursor_get_name (cursor), "pointer");
}

static void
test_clicks_win_the_game (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "gui", "clicks.gb", NULL);

  gb_player_window_open (GB_PLAYER_WINDOW (fixture->window), path);
  GUI_WAIT_UNTIL (get_ticks () > 0 && gui_find ("GbScoreBar") != NULL);
  gui_send ("key ctrl+0");
  gui_point_at (gui_find ("GbPlayView"), 12, 2);
  g_assert_false (shows_a_hand ());
  gui_send ("click 1");
  gui_point_at (gui_find ("GbPlayView"), 3, 2);
  g_assert_true (shows_a_hand ());
  gui_send ("click 1");
  GUI_WAIT_UNTIL (gb_world_get_score (gb_game_get_world (gui_get_game ())) == 25);
  g_assert_null (gui_find ("outcome"));

  gui_send ("click 3");
  GUI_WAIT_UNTIL (gui_find ("outcome") != NULL);
  gui_send ("key Return");
  g_assert_cmpint (get_outcome (), ==, GB_OUTCOME_PLAYING);
  gui_send ("click 3");
  GUI_WAIT_UNTIL (gui_find ("outcome") != NULL);
  gui_send ("key ctrl+0");
  gui_click ("play-again");
  g_assert_null (gui_find ("outcome"));
}

static gboolean
is_labelled (GbKey key, const char *expected)
{
  g_autofree char *label = gb_keyboard_get_label (key);

  return g_str_equal (label, expected);
}

static void
test_keys_are_labelled_for_the_layout (void)
{
  const char *const labels_of_q[][2] = { { "fr", "A" }, { "ru", "Й" }, { "us", "Q" } };

  for (gsize i = 0; i < G_N_ELEMENTS (labels_of_q); i++) {
    g_autofree char *command = g_strconcat ("setxkbmap ", labels_of_q[i][0], NULL);

    g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
    GUI_WAIT_UNTIL (is_labelled ('Q', labels_of_q[i][1]));
    g_assert_true (is_labelled (' ', "Space"));
  }
}

int
main (int argc, char **argv)
{
  application = gui_start (&argc, &argv);
  g_test_add ("/gui/player/flipper-follows-key-and-focus", Fixture, NULL, set_up,
              test_flipper_follows_key_and_focus, tear_down);
  g_test_add ("/gui/player/pauses-steps-and-restarts", Fixture, NULL, set_up,
              test_pauses_steps_and_restarts, tear_down);
  g_test_add ("/gui/player/opens-a-file", Fixture, NULL, set_up, test_opens_a_file, tear_down);
  g_test_add ("/gui/player/clicks-win-the-game", Fixture, NULL, set_up, test_clicks_win_the_game,
              tear_down);
  g_test_add_func ("/gui/player/keys-are-labelled-for-the-layout",
                   test_keys_are_labelled_for_the_layout);
  return g_test_run ();
}
