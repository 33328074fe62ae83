#include "boards/shipped.h"
#include "desktop/input/bindings.h"
#include "desktop/settings.h"
#include "desktop/virtual-pad.h"
#include "driver.h"
#include "library/scores.h"
#include "library/shelf.h"
#include "screens/stack.h"
#include "widgets/keyboard.h"
#include "window.h"

#include <gtk/gtkimmodule.h>

/* xdotool would also press Shift to reach some keys by name. */
#define CODE_Q "24"
#define CODE_LEFT_SHIFT "50"
#define CODE_RIGHT_SHIFT "62"

static GtkApplication *application;
static GtkWindow *window;
static guint n_composed_keys;

static GbScreen *
get_top (void)
{
  return gb_screen_stack_get_top (gui_find ("GbScreenStack"));
}

/* The board is one of this folder's, or NULL for the title. */
static void
start (const char *board)
{
  window = GTK_WINDOW (gb_player_window_new (
    application, board != NULL ? g_test_get_filename (G_TEST_DIST, "gui", board, NULL) : NULL));
  gtk_window_set_default_size (window, 1024, 600);
  gui_present (window);
  GUI_WAIT_UNTIL (G_OBJECT_TYPE (get_top ()) != GB_TYPE_SCREEN);
}

static void
finish (void)
{
  gtk_window_destroy (window);
  gb_bindings_reset ();
}

/* Every screen must fit a small display. */
static void
await_screen (const char *type)
{
  GtkRequisition least;

  GUI_WAIT_UNTIL (g_str_equal (G_OBJECT_TYPE_NAME (get_top ()), type));
  gui_settle ();
  gtk_widget_get_preferred_size (GTK_WIDGET (window), &least, NULL);
  g_assert_cmpint (least.width, <=, 1024);
  g_assert_cmpint (least.height, <=, 600);
}

static gboolean
has_focus (const char *name)
{
  return g_str_equal (gtk_widget_get_name (gtk_window_get_focus (window)), name);
}

static const GbWorld *
get_world (void)
{
  return gb_game_get_world (gui_get_game ());
}

static gint64
get_score (void)
{
  return gb_world_get_score (get_world ());
}

static gboolean
is_flipper_down (void)
{
  return gb_world_get_pose (get_world (), test_find_gizmo (get_world (), "Flipper"), 1).degrees
         == 0;
}

/* A pad, or else the keyboard. */
static void
press (SDL_Joystick *pad, GbPadButton button, const char *key)
{
  if (pad != NULL)
    test_pad_tap (pad, button);
  else
    gui_send ("key %s", key);
  gui_settle ();
}

static void
move_to (SDL_Joystick *pad, GbPadButton direction, const char *key, const char *name)
{
  for (int i = 0; i < 20 && !has_focus (name); i++)
    press (pad, direction, key);
  g_assert_true (has_focus (name));
}

static void
enter_initials (SDL_Joystick *pad)
{
  GUI_WAIT_UNTIL (gui_find ("GbInitials") != NULL);
  await_screen ("GbGameOverScreen");
  if (pad == NULL) {
    gui_send ("key b a c Return");
    return;
  }
  press (pad, GB_PAD_UP, NULL);
  press (pad, GB_PAD_A, NULL);
  press (pad, GB_PAD_A, NULL);
  press (pad, GB_PAD_UP, NULL);
  press (pad, GB_PAD_UP, NULL);
  press (pad, GB_PAD_A, NULL);
  press (pad, GB_PAD_A, NULL);
}

static void
assert_best (const char *initials, gint64 points)
{
  g_autoptr (GbLoaded) loaded =
    gb_load_file (g_test_get_filename (G_TEST_DIST, "gui", "quick.gb", NULL), NULL);
  g_autofree char *hash = gb_board_compute_hash (loaded->board);
  g_autoptr (GbScores) scores = gb_scores_read (hash, NULL);

  g_assert_cmpuint (scores->len, >, 0);
  g_assert_cmpstr (((const GbScore *) scores->pdata[0])->initials, ==, initials);
  g_assert_cmpint (((const GbScore *) scores->pdata[0])->points, ==, points);
}

/* The game by pad scores more, so that each is the best so far. */
static void
test_whole_game (gconstpointer by_pad)
{
  gint64 points = by_pad != NULL ? 114 : 107;
  SDL_Joystick *pad;
  GbGame *game = NULL;

  g_settings_reset (gb_app_settings_get (), "initials");
  gb_shelf_add (g_test_get_filename (G_TEST_DIST, "gui", "quick.gb", NULL));
  start (NULL);
  pad = by_pad != NULL ? test_pad_plug_in () : NULL;
  press (pad, GB_PAD_X, "Control_L");
  await_screen ("GbLibraryScreen");
  move_to (pad, GB_PAD_DOWN, "Down", "quick.gb");
  press (pad, GB_PAD_A, "Return");
  await_screen ("GbBoardScreen");
  press (pad, GB_PAD_A, "Return");
  await_screen ("GbPlayingScreen");
  g_set_weak_pointer (&game, gui_get_game ());

  press (pad, GB_PAD_RIGHT_SHOULDER, "Right");
  if (pad != NULL)
    press (pad, GB_PAD_RIGHT_SHOULDER, NULL);
  press (pad, GB_PAD_START, "Escape");
  await_screen ("GbPauseScreen");
  press (pad, GB_PAD_A, "Return");
  await_screen ("GbPlayingScreen");
  g_assert_cmpuint (gb_world_count_balls (get_world ()), ==, 0);
  press (pad, GB_PAD_A, "space");
  enter_initials (pad);

  await_screen ("GbBoardScreen");
  assert_best ("BAC", points);
  GUI_WAIT_UNTIL (game == NULL && gui_find ("score") != NULL);
  gui_settle ();
  for (int i = 0;
       i < GB_MAX_SCORES && !gtk_widget_has_css_class (gtk_window_get_focus (window), "latest");
       i++)
    press (pad, GB_PAD_UP, "Up");
  press (pad, GB_PAD_A, "Return");
  await_screen ("GbPauseScreen");
  g_assert_cmpint (get_score (), ==, points);
  g_assert_cmpint (gb_world_get_scoreboard (get_world ())->outcome, ==, GB_OUTCOME_LOST);

  press (pad, GB_PAD_B, "Escape");
  await_screen ("GbBoardScreen");
  press (pad, GB_PAD_B, "Escape");
  await_screen ("GbLibraryScreen");
  g_assert_true (has_focus ("quick.gb"));
  if (pad != NULL)
    test_pad_unplug (pad);
  finish ();
}

static void
raise_flipper (void)
{
  gui_send ("keydown " CODE_LEFT_SHIFT);
  GUI_WAIT_UNTIL (!is_flipper_down ());
}

static void
test_flipper_comes_down (void)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  start ("quick.gb");
  raise_flipper ();
  gtk_widget_activate_action (GTK_WIDGET (get_top ()), "playing.restart", NULL);
  GUI_WAIT_UNTIL (!is_flipper_down ());
  gui_send ("keyup " CODE_LEFT_SHIFT);
  GUI_WAIT_UNTIL (is_flipper_down ());

  raise_flipper ();
  gui_send ("key Escape keyup " CODE_LEFT_SHIFT " key Escape");
  GUI_WAIT_UNTIL (is_flipper_down ());

  raise_flipper ();
  gui_present (other);
  gui_send ("keyup " CODE_LEFT_SHIFT);
  gui_present (window);
  await_screen ("GbPauseScreen");
  g_assert_true (gb_game_get_paused (gui_get_game ()));
  gui_send ("key p");
  GUI_WAIT_UNTIL (is_flipper_down ());

  raise_flipper ();
  gui_send ("key space");
  await_screen ("GbGameOverScreen");
  GUI_WAIT_UNTIL (is_flipper_down ());
  gui_send ("keyup " CODE_LEFT_SHIFT);
  gtk_window_destroy (other);
  finish ();
}

static gboolean
count_press (int *n_presses)
{
  ++*n_presses;
  return GDK_EVENT_PROPAGATE;
}

static void
test_keys_are_places (void)
{
  static const char *const labels_of_q[][2] = {
    { "fr", "A" }, { "de", "Q" }, { "ru", "Й" }, { "us", "Q" }
  };
  GtkEventController *keys = gtk_event_controller_key_new ();
  int n_presses = 0;

  start ("quick.gb");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (count_press), &n_presses);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gui_send ("keydown " CODE_Q);
  GUI_WAIT_UNTIL (n_presses >= 3);
  gui_send ("keydown " CODE_RIGHT_SHIFT " keyup " CODE_Q " keyup " CODE_RIGHT_SHIFT);
  GUI_WAIT_UNTIL (get_score () == 1008);
  g_assert_true (is_flipper_down ());
  gui_send ("key Caps_Lock " CODE_Q " Caps_Lock");
  GUI_WAIT_UNTIL (get_score () == 2009);

  for (gsize i = 0; i < G_N_ELEMENTS (labels_of_q); i++) {
    g_autofree char *command = g_strconcat ("setxkbmap ", labels_of_q[i][0], NULL);
    g_autofree char *label = NULL;
    gint64 before = get_score ();

    g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
    gui_send ("key " CODE_Q);
    GUI_WAIT_UNTIL (get_score () == before + 1001);
    label = gb_keyboard_get_label ('Q');
    g_assert_cmpstr (label, ==, labels_of_q[i][1]);
  }
  finish ();
}

static void
test_remaps_over_pause (void)
{
  start ("quick.gb");
  gui_send ("key Escape");
  gui_click ("resume");
  gui_send ("key ctrl+comma");
  await_screen ("GbOptionsScreen");
  g_assert_nonnull (gui_find ("GbPlayView"));
  gui_send ("key Down Left");
  g_assert_cmpfloat_with_epsilon (g_settings_get_double (gb_app_settings_get (), "effects-volume"),
                                  0.75, 1e-9);
  gui_click ("leftflipper");
  await_screen ("GbRebindScreen");
  gui_send ("key a Escape Escape");
  await_screen ("GbPlayingScreen");
  g_assert_cmpstr (gtk_label_get_text (gui_find ("cap")), ==, "A");
  gui_send ("keydown a");
  GUI_WAIT_UNTIL (!is_flipper_down ());
  gui_send ("keyup a");
  finish ();
}

static void
test_closing_keeps_a_score (void)
{
  g_settings_set_string (gb_app_settings_get (), "initials", "ZED");
  start ("quick.gb");
  gui_send ("key q space");
  await_screen ("GbGameOverScreen");
  finish ();
  assert_best ("ZED", 1101);
}

static void
test_searches_and_opens (void)
{
  start ("missing.gb");
  await_screen ("GbNoticeScreen");
  gui_send ("key Escape");
  gui_send ("type superno");
  GUI_WAIT_UNTIL (gui_find ("table.gb") != NULL && gui_find ("demo.gb") == NULL);
  GUI_WAIT_UNTIL (GTK_IS_TEXT (gtk_window_get_focus (window)));
  gui_send ("key Escape");
  GUI_WAIT_UNTIL (gui_find ("demo.gb") != NULL);
  gui_send ("key ctrl+o");
  gui_choose_file (g_test_get_filename (G_TEST_DIST, "gui", "quick.gb", NULL));
  GUI_WAIT_UNTIL (gui_find ("GbPlayView") != NULL);
  g_assert_cmpstr (gtk_window_get_title (window), ==, "Quick");
  finish ();
}

static gboolean
shows_a_hand (void)
{
  GdkCursor *cursor = gtk_widget_get_cursor (gb_board_view_get_area (gui_find ("GbPlayView")));

  return cursor != NULL && g_str_equal (gdk_cursor_get_name (cursor), "pointer");
}

static void
test_clicks_win_the_game (void)
{
  start ("clicks.gb");
  gui_settle ();
  gui_point_at (gui_find ("GbPlayView"), 12, 2);
  g_assert_false (shows_a_hand ());
  gui_send ("click 3");
  GUI_WAIT_UNTIL (gui_find ("play-again") != NULL);
  gui_settle ();
  gui_click ("play-again");
  gui_point_at (gui_find ("GbPlayView"), 3, 2);
  g_assert_true (shows_a_hand ());
  gui_send ("click 1");
  GUI_WAIT_UNTIL (get_score () == 25);
  finish ();
}

static void
assert_ball_in_view (GbPlayView *play_view, cairo_t *cr, const GbView *view)
{
  GbVec ball = gb_view_to_pixels (view, gb_world_get_ball_position (get_world (), 0));

  g_assert_cmpfloat (ball.x, >=, 0);
  g_assert_cmpfloat (ball.x, <=, view->width);
}

static void
test_follows_the_ball (void)
{
  GbBoardView *view;

  start ("long.gb");
  view = gui_find ("GbPlayView");
  GUI_WAIT_UNTIL (gb_board_view_get_zoom (view) > 0);
  g_signal_connect (view, "paint", G_CALLBACK (assert_ball_in_view), NULL);
  GUI_WAIT_UNTIL (gb_world_get_ticks (get_world ()) > GB_TICKS_PER_SECOND * 3 / 2);
  g_settings_set_boolean (gb_app_settings_get (), "follow-ball", FALSE);
  GUI_WAIT_UNTIL (gb_board_view_get_zoom (view) == 0);
  finish ();
}

static void
test_saved_replay_plays_the_same (void)
{
  g_autofree char *folder = gui_make_folder ();
  g_autofree char *path = g_build_filename (folder, "game" GB_REPLAY_EXTENSION, NULL);
  guint64 hash;

  start ("quick.gb");
  gui_send ("key q");
  GUI_WAIT_UNTIL (get_score () == 1001);
  gui_send ("key Escape");
  await_screen ("GbPauseScreen");
  hash = gb_world_get_hash (get_world ());
  gui_click ("save-replay");
  gui_choose_file (path);
  GUI_WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  finish ();

  start (NULL);
  gb_player_window_open (GB_PLAYER_WINDOW (window), path);
  await_screen ("GbPauseScreen");
  g_assert_cmpint (get_score (), ==, 1001);
  g_assert_cmphex (gb_world_get_hash (get_world ()), ==, hash);
  finish ();
}

/* Stands in for an input method in mid-composition, which takes every key that it is shown. */
static gboolean
take_key (GtkIMContext *context, GdkEvent *event)
{
  n_composed_keys++;
  return GDK_EVENT_STOP;
}

static void
greedy_method_class_init (gpointer class, gpointer data)
{
  GTK_IM_CONTEXT_CLASS (class)->filter_keypress = take_key;
}

static void
test_input_method_leaves_the_game_its_keys (void)
{
  GType greedy =
    g_type_register_static_simple (GTK_TYPE_IM_CONTEXT, "GreedyMethod", sizeof (GtkIMContextClass),
                                   greedy_method_class_init, sizeof (GtkIMContext), NULL, 0);

  g_io_extension_point_implement (GTK_IM_MODULE_EXTENSION_POINT_NAME, greedy, "greedy", 0);
  g_object_set (gtk_settings_get_default (), "gtk-im-module", "greedy", NULL);
  start (NULL);
  gui_send ("key Escape");
  await_screen ("GbLibraryScreen");
  gui_send ("key ctrl+f");
  gui_send ("key " CODE_Q);
  g_assert_cmpuint (n_composed_keys, >, 0);

  gb_player_window_open (GB_PLAYER_WINDOW (window),
                         g_test_get_filename (G_TEST_DIST, "gui", "quick.gb", NULL));
  await_screen ("GbPlayingScreen");
  n_composed_keys = 0;
  gui_send ("key " CODE_Q);
  GUI_WAIT_UNTIL (get_score () == 1001);
  g_assert_cmpuint (n_composed_keys, ==, 0);
  finish ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-im-module");
}

/* Returns how many labels it has looked at. */
static guint
assert_labels_are_whole (GtkWidget *widget, GtkWidget *frame)
{
  guint n_labels = GTK_IS_LABEL (widget);
  graphene_rect_t bounds;

  if (GTK_IS_LABEL (widget)) {
    g_assert_true (gtk_widget_compute_bounds (widget, frame, &bounds));
    g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, gtk_widget_get_width (frame));
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      n_labels += assert_labels_are_whole (child, frame);
  return n_labels;
}

static void
test_side_panel_clips_nothing (void)
{
  GtkWidget *panel;

  start ("wide-keys.gb");
  await_screen ("GbPlayingScreen");
  panel = gui_find ("GbBackglass");
  g_assert_cmpuint (assert_labels_are_whole (panel, panel), >, 11);
  finish ();
}

int
main (int argc, char **argv)
{
  application = gui_start (&argc, &argv);
  g_test_add_data_func ("/gui/player/a-whole-game-by-keyboard", NULL, test_whole_game);
  g_test_add_data_func ("/gui/player/a-whole-game-by-pad", "pad", test_whole_game);
  g_test_add_func ("/gui/player/a-held-flipper-comes-down", test_flipper_comes_down);
  g_test_add_func ("/gui/player/keys-are-places", test_keys_are_places);
  g_test_add_func ("/gui/player/remaps-over-pause", test_remaps_over_pause);
  g_test_add_func ("/gui/player/closing-keeps-a-score", test_closing_keeps_a_score);
  g_test_add_func ("/gui/player/searches-and-opens", test_searches_and_opens);
  g_test_add_func ("/gui/player/clicks-win-the-game", test_clicks_win_the_game);
  g_test_add_func ("/gui/player/the-side-panel-clips-nothing", test_side_panel_clips_nothing);
  g_test_add_func ("/gui/player/follows-the-ball", test_follows_the_ball);
  g_test_add_func ("/gui/player/a-saved-replay-plays-the-same", test_saved_replay_plays_the_same);
  g_test_add_func ("/gui/player/an-input-method-leaves-the-game-its-keys",
                   test_input_method_leaves_the_game_its_keys);
  return g_test_run ();
}
