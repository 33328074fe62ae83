#include "play/clock.h"
#include "support/runs.h"

static gint64 cost_of_a_tick;

static void
test_display_rate (void)
{
  static const int rates[] = { 30, 60, 144 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbBoard) board = test_board_new_random (1);
  g_autoptr (GbWorld) reference = gb_world_new (board);

  test_run (reference, 3, GB_ID_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++) {
    g_autoptr (GbGame) game = new_game (board);
    gint64 start = fake_time, end = start + 3 * (gint64) G_USEC_PER_SEC;

    for (int frame = 0; fake_time < end; frame++) {
      gint64 stall = frame == 20 ? 200000 : 0;
      double shown;

      fake_time += G_USEC_PER_SEC / rates[i] + g_rand_int_range (random, -3000, 3000) + stall;
      fake_time = MIN (fake_time, end);

      /* Motion is smooth when the moment shown follows the clock exactly. */
      shown = gb_game_catch_up (game);
      shown += (double) get_ticks (game);
      g_assert_cmpfloat_with_epsilon (shown * GB_TICK_SECONDS,
                                      (double) (fake_time - start) / G_USEC_PER_SEC, 1e-9);
    }
    g_assert_cmphex (gb_world_get_hash (gb_game_get_world (game)), ==,
                     gb_world_get_hash (reference));
  }
}

static void
charge_for_tick (GbGame *game)
{
  fake_time += cost_of_a_tick;
}

static void
test_heavy_board (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbGame) game = new_game (board);
  guint64 ticks;

  g_signal_connect (game, "ticked", G_CALLBACK (charge_for_tick), NULL);
  cost_of_a_tick = 20000;
  for (int frame = 0; frame < 100; frame++) {
    fake_time += 16000;
    gb_game_catch_up (game);
    g_assert_cmpuint (get_ticks (game), ==, frame + 1);
  }

  /* When it gets light again, it does not race through the seconds that it lost. */
  cost_of_a_tick = 0;
  ticks = get_ticks (game);
  gb_game_catch_up (game);
  g_assert_cmpuint (get_ticks (game) - ticks, <=, GB_TICKS_PER_SECOND / 4);
}

static void
test_pause_and_step (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbGame) game = new_game (board);

  pass_time (game, 1);
  gb_game_step (game);
  g_assert_true (gb_game_get_paused (game));
  pass_time (game, 1);
  g_assert_cmpuint (get_ticks (game), ==, 241);
  gb_game_set_paused (game, FALSE);
  pass_time (game, 1);
  g_assert_cmpuint (get_ticks (game), ==, 481);
}

static void
test_speeds (void)
{
  static const double speeds[] = { 0.1, 0.5, 2, 10 };
  g_autoptr (GbBoard) board = test_board_new_random (2);
  g_autoptr (GbWorld) reference = gb_world_new (board);

  test_run (reference, 2, GB_ID_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autoptr (GbGame) game = new_game (board);

    pass_time (game, 1);
    gb_game_set_speed (game, speeds[i]);
    pass_time (game, 1 / speeds[i]);
    g_assert_cmphex (gb_world_get_hash (gb_game_get_world (game)), ==,
                     gb_world_get_hash (reference));
  }
}

static void
pause_and_release (GbGame *game)
{
  gb_game_set_paused (game, TRUE);
  gb_game_send_key (game, 'Q', GB_KEY_UP);
  gb_game_set_paused (game, FALSE);
}

static void
test_flipper_comes_down (void)
{
  void (*const interruptions[]) (GbGame *) = { gb_game_restart, pause_and_release };
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId flipper = test_board_add (board, &gb_kind_right_flipper, "x=5; y=5");

  test_board_bind (board, 'Q', GB_KEY_DOWN, flipper);
  test_board_bind (board, 'Q', GB_KEY_UP, flipper);
  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++) {
    g_autoptr (GbGame) game = new_game (board);

    g_assert_false (gb_game_send_key (game, 'W', GB_KEY_DOWN));
    for (int repeat = 0; repeat < 4; repeat++) {
      g_assert_true (gb_game_send_key (game, 'Q', GB_KEY_DOWN));
      pass_time (game, 0.2);
      g_assert_cmpfloat (gb_world_get_pose (gb_game_get_world (game), flipper, 1).degrees, ==, 90);
    }
    interruptions[i](game);
    pass_time (game, 0.2);
    gb_game_send_key (game, 'Q', GB_KEY_UP);
    pass_time (game, 0.2);
    g_assert_cmpfloat (gb_world_get_pose (gb_game_get_world (game), flipper, 1).degrees, ==, 0);
  }
}

static void
test_pointer_outlasts_restart (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId button = test_board_add (board, &gb_kind_button, "x=5; y=5");
  GbId flipper = test_board_add (board, &gb_kind_right_flipper, "x=10; y=5");
  g_autoptr (GbGame) game = NULL;

  test_board_connect (board, button, flipper);
  game = new_game (board);
  gb_game_set_pointer (game, gb_vec (5.5, 5.5));
  gb_game_restart (game);
  gb_game_send_key (game, GB_KEY_MOUSE_LEFT, GB_KEY_DOWN);
  pass_time (game, 0.2);
  g_assert_cmpfloat (gb_world_get_pose (gb_game_get_world (game), flipper, 1).degrees, ==, 90);
}

static void
note_height (GbGame *game, const GbChange *change, double *height)
{
  g_assert_cmpuint (gb_change_get_length (change), ==, 1);
  *height = gb_record_as_gizmo (gb_change_get_edit (change, 0)->after)->position.y;
}

static void
test_live_values (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG "; gravity=8");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5");
  g_autoptr (GbGame) game = new_game (board);
  double height = 0;

  gb_subject_watch (GB_SUBJECT (game), ball);
  g_signal_connect (game, "changed", G_CALLBACK (note_height), &height);
  pass_time (game, 1);
  g_assert_cmpfloat_with_epsilon (height, 9, 1e-9);
  g_assert_cmpfloat (gb_board_get_gizmo (board, ball)->position.y, ==, 5);
  gb_game_restart (game);
  g_assert_cmpfloat (height, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/time/is-the-same-at-any-display-rate", test_display_rate);
  g_test_add_func ("/play/time/a-heavy-board-slows-down-and-yields", test_heavy_board);
  g_test_add_func ("/play/time/pauses-and-steps", test_pause_and_step);
  g_test_add_func ("/play/time/is-the-same-at-any-speed", test_speeds);
  g_test_add_func ("/play/keys/a-held-flipper-always-comes-down", test_flipper_comes_down);
  g_test_add_func ("/play/observers/see-live-values", test_live_values);
  g_test_add_func ("/play/pointer/outlasts-a-restart", test_pointer_outlasts_restart);
  return g_test_run ();
}
