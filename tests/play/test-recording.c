#include "play/clock.h"
#include "support/machines.h"

#define FLIPPER GB_ID_FIRST_FREE

static GbBoard *
new_flipper_board (void)
{
  GbBoard *board = test_board_new ("");

  g_assert_cmpuint (test_board_add (board, &gb_kind_right_flipper, "x=5; y=5"), ==, FLIPPER);
  test_board_bind (board, 'Q', GB_KEY_DOWN, FLIPPER);
  test_board_bind (board, 'Q', GB_KEY_UP, FLIPPER);
  test_board_bind (board, 'W', GB_KEY_DOWN, test_board_add (board, &gb_kind_lamp, "x=1; y=1"));
  return board;
}

/* Three seconds, with the flipper up for the second of them. */
static GbGame *
new_recorded_game (void)
{
  g_autoptr (GbBoard) board = new_flipper_board ();
  GbGame *game = new_game_with_history (board);

  pass_time (game, 1);
  gb_game_send_key (game, 'Q', GB_KEY_DOWN);
  pass_time (game, 1);
  gb_game_send_key (game, 'Q', GB_KEY_UP);
  pass_time (game, 1);
  return game;
}

static void
assert_flipper_after (GbGame *game, double seconds, double degrees)
{
  pass_time (game, seconds);
  g_assert_cmpfloat (gb_world_get_pose (gb_game_get_world (game), FLIPPER, 1).degrees, ==, degrees);
}

static void
assert_inputs (GbGame *game, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gb_inputs_append (text, gb_game_get_inputs (game));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_future_stays_until_a_press (void)
{
  g_autoptr (GbGame) game = new_recorded_game ();

  gb_game_seek (game, 120);
  gb_game_set_pointer (game, gb_vec (3, 3));
  gb_game_send_key (game, 'Z', GB_KEY_DOWN);
  assert_flipper_after (game, 1, 90);
  assert_inputs (game, "1:q:down 2:q:up");

  /* The recorded key is let go, since nobody is holding it. */
  gb_game_send_key (game, 'W', GB_KEY_DOWN);
  g_assert_false (gb_game_is_replaying (game));
  assert_inputs (game, "1:q:down 1.5:q:up 1.5:w:down");
  assert_flipper_after (game, 0.25, 0);
}

static void
test_key_held_through_a_seek (void)
{
  g_autoptr (GbGame) game = new_recorded_game ();

  gb_game_send_key (game, 'Q', GB_KEY_DOWN);
  assert_flipper_after (game, 1, 90);
  gb_game_seek (game, 600);
  gb_game_send_key (game, 'Q', GB_KEY_DOWN);
  gb_game_send_key (game, 'Q', GB_KEY_UP);
  g_assert_true (gb_game_is_replaying (game));
  assert_flipper_after (game, 1, 90);
  assert_flipper_after (game, 1, 0);
  assert_inputs (game, "1:q:down 2:q:up 3:q:down 4:q:up");

  gb_game_send_key (game, 'Q', GB_KEY_DOWN);
  gb_game_seek (game, 120);
  gb_game_take_over (game);
  assert_flipper_after (game, 0.25, 90);
  assert_inputs (game, "0.5:q:down");
}

static void
test_press_of_a_recorded_key (void)
{
  g_autoptr (GbGame) game = new_recorded_game ();

  gb_game_seek (game, 360);
  gb_game_send_key (game, 'Q', GB_KEY_DOWN);
  assert_flipper_after (game, 2, 90);
  gb_game_send_key (game, 'Q', GB_KEY_UP);
  assert_flipper_after (game, 1, 0);
}

static void
test_steps_either_way (void)
{
  g_autoptr (GbGame) game = new_recorded_game ();
  guint64 hash;

  gb_game_seek (game, 241);
  hash = gb_world_get_hash (gb_game_get_world (game));
  gb_game_step_back (game);
  gb_game_step_back (game);
  g_assert_true (gb_game_get_paused (game));
  g_assert_cmpuint (get_ticks (game), ==, 239);
  gb_game_step (game);
  gb_game_step (game);
  g_assert_cmphex (gb_world_get_hash (gb_game_get_world (game)), ==, hash);

  gb_game_seek (game, 0);
  gb_game_step_back (game);
  g_assert_cmpuint (get_ticks (game), ==, 0);
}

static void
test_watched_replay (void)
{
  g_autoptr (GbBoard) board = new_flipper_board ();
  g_autoptr (GbGame) game = new_game (board);
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("1:q:down 9:q:up", NULL);

  gb_game_replay (game, inputs, 480, GB_REPLAY_WATCH);
  gb_game_send_key (game, 'W', GB_KEY_DOWN);
  assert_flipper_after (game, 5, 90);
  assert_inputs (game, "1:q:down");
  g_assert_true (gb_game_get_paused (game));
  g_assert_cmpuint (get_ticks (game), ==, 480);
  g_assert_cmpuint (gb_timeline_get_size (gb_game_get_timeline (game)), ==, 0);

  gb_game_set_paused (game, FALSE);
  assert_flipper_after (game, 1, 0);
}

static void
test_survey_run_stays_varied (void)
{
  g_autoptr (GbBoard) board = new_flipper_board ();
  g_autoptr (GbGame) game = new_game_with_history (board);
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("0:survey:7 0:q:down", NULL);

  gb_game_replay (game, inputs, 480, GB_REPLAY_TAKE_OVER);
  gb_game_set_pointer (game, gb_vec (1, 2));
  gb_game_take_over (game);
  gb_game_step (game);
  assert_inputs (game, "0:survey:7 0:1:2");
  gb_game_restart (game);
  assert_inputs (game, "");
}

static void
wave_pointer (GbGame *game)
{
  for (int i = 1; i <= 1000; i++) {
    gb_game_set_pointer (game, gb_vec (i / 100.0, 1.0 / 3));
    pass_time (game, 0.001);
  }
}

static void
test_pointer_is_recorded_when_noticed (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbGame) clicked = NULL;
  g_autoptr (GbGame) followed = NULL;

  test_board_add (board, &gb_kind_button, "x=5; y=5");
  clicked = new_game (board);
  pass_time (clicked, 1);
  wave_pointer (clicked);
  gb_game_send_key (clicked, GB_KEY_MOUSE_LEFT, GB_KEY_DOWN);
  assert_inputs (clicked, "2:10:0.333 2:mouseleft:down");

  test_board_add (board, &gb_kind_field, "x=10; y=10; followsPointer=true");
  followed = new_game (board);
  wave_pointer (followed);
  pass_time (followed, 1);
  g_assert_cmpuint (gb_game_get_inputs (followed)->len, ==, GB_TICKS_PER_SECOND);
}

static void
test_inputs_decide_the_run (void)
{
  static const GbKey keys[] = { 'A', 'B', GB_KEY_ARROW_LEFT, GB_KEY_MOUSE_LEFT };

  for (guint32 seed = 1; seed <= 6; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    g_autoptr (GbGame) game = new_game_with_history (board);
    g_autoptr (GbWorld) world = gb_world_new (board);

    for (int i = 0; i < 200; i++) {
      gb_game_set_pointer (game, test_random_point (random, 20));
      gb_game_send_key (game, keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))],
                        g_rand_boolean (random) ? GB_KEY_DOWN : GB_KEY_UP);
      pass_time (game, g_rand_double (random) * g_rand_double (random) / 10);
      if (g_rand_int_range (random, 0, 20) == 0)
        gb_game_seek (game,
                      (guint64) ((double) get_ticks (game) * g_rand_double_range (random, 0.8, 1)));
    }
    while (gb_world_get_ticks (world) < get_ticks (game)) {
      gb_world_send_inputs (world, gb_game_get_inputs (game));
      gb_world_tick (world);
    }
    g_assert_cmphex (gb_world_get_hash (world), ==, gb_world_get_hash (gb_game_get_world (game)));
  }
}

/* Whatever is done between two looks at this clock takes a millisecond. */
static gint64
get_hasty_time (void)
{
  return fake_time += 1000;
}

static void
test_long_seek_yields (void)
{
  g_autoptr (GbBoard) board = new_flipper_board ();
  g_autoptr (GbGame) game = gb_game_new_for_world (gb_world_new (board), get_hasty_time);
  gint64 before = fake_time;

  gb_game_set_paused (game, TRUE);
  gb_game_replay (game, NULL, 5000, GB_REPLAY_TAKE_OVER);
  gb_game_seek (game, 4000);
  gb_game_seek (game, 3000);
  gb_game_step_back (game);
  while (gb_game_is_seeking (game)) {
    g_assert_cmpint (fake_time - before, <, 50000);
    g_assert_cmpuint (get_ticks (game), ==, 0);
    before = fake_time;
    g_main_context_iteration (NULL, TRUE);
  }
  g_assert_cmpuint (get_ticks (game), ==, 2999);

  gb_game_seek (game, 5000);
  gb_game_restart (game);
  g_assert_false (gb_game_is_seeking (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/recording/the-inputs-decide-the-run", test_inputs_decide_the_run);
  g_test_add_func ("/play/recording/has-the-pointer-only-when-it-is-noticed",
                   test_pointer_is_recorded_when_noticed);
  g_test_add_func ("/play/seek/what-lies-ahead-stays-until-a-press",
                   test_future_stays_until_a_press);
  g_test_add_func ("/play/seek/a-held-key-ends-up-right", test_key_held_through_a_seek);
  g_test_add_func ("/play/seek/a-recorded-key-is-not-pressed-twice", test_press_of_a_recorded_key);
  g_test_add_func ("/play/seek/steps-either-way", test_steps_either_way);
  g_test_add_func ("/play/seek/a-long-one-yields", test_long_seek_yields);
  g_test_add_func ("/play/replay/ignores-a-watcher-and-pauses-at-its-end", test_watched_replay);
  g_test_add_func ("/play/replay/a-survey-run-stays-varied", test_survey_run_stays_varied);
  return g_test_run ();
}
