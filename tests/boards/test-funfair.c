/* The rules of funfair.gb, and that its flippers can make its shots. */
#include "boards/pinball.h"

#define MIDDLE_X 13.375

static void
drain_ball (Table *table, const char *outcome)
{
  throw_ball (table, gb_vec (MIDDLE_X, 32), gb_vec (0, 5));
  run_until (table, outcome);
}

static void
climb_ladder (Table *table, int n_rungs)
{
  for (int i = 0; i < n_rungs; i++) {
    throw_ball (table, gb_vec (3.3, 22.4), gb_vec (0, 5));
    run_until (table, "LeftOuterInlane.leave");
  }
}

static void
shoot_helter_skelter (Table *table)
{
  throw_ball (table, gb_vec (19.1, 20.9), gb_vec (17, -19));
  run_until (table, "HelterSkelter.completed");
}

static void
shoot_fortune (Table *table)
{
  throw_ball (table, gb_vec (15.9, 15.9), gb_vec (4.5, -15));
  run_until (table, "Fortune.hit");
}

static void
visit_attractions (Table *table)
{
  throw_ball (table, gb_vec (0.6, 12), gb_vec (0, -25));
  run_until (table, "Waltzer.hit");
  for (int i = 0; i < 3; i++) {
    throw_ball (table, gb_vec (6.9 + 1.6 * i, 17 - 0.2 * i), gb_vec (0, -10));
    run (table, 0.1);
  }
  for (int i = 0; i < 3; i++) {
    throw_ball (table, gb_vec (18.95 + 1.41 * i, 9.9 - 0.915 * i), gb_vec (-5.5, -8.4));
    run (table, 0.1);
  }
  assert_shows (table, "{Attractions} {FortuneArrow}", "3 0");
  shoot_helter_skelter (table);
  assert_shows (table, "{FortuneArrow}", "1");
}

/* For how many ticks a flip would bring about the event, as a ball rolls down the flipper. */
static int
measure_window (Table *table, GbKey key, const char *event)
{
  int n_ticks = 0;

  for (int wait = 0; wait < 1.2 * GB_TICKS_PER_SECOND; wait += 2) {
    Table trial = { gb_world_copy (table->world),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

    run (&trial, wait * GB_TICK_SECONDS);
    hold_key (&trial, key, 1.5);
    n_ticks += 2 * g_hash_table_contains (trial.heard, event);
    tear_down (&trial, NULL);
  }
  return n_ticks;
}

static void
cradle (Table *table, GbKey key, double x)
{
  gb_world_send_key (table->world, key, GB_KEY_DOWN);
  run (table, 0.2);
  throw_ball (table, gb_vec (x, 28.3), gb_vec (0, 0));
  run (table, 10);
  gb_world_send_key (table->world, key, GB_KEY_UP);
}

static void
test_shots (Table *table, gconstpointer data)
{
  const int fair_ticks = GB_TICKS_PER_SECOND / 20;

  cradle (table, GB_KEY_LEFT_FLIPPER, MIDDLE_X - 2.75);
  g_assert_cmpint (measure_window (table, GB_KEY_LEFT_FLIPPER, "Fortune.hit"), >=, fair_ticks);
  g_assert_cmpint (measure_window (table, GB_KEY_LEFT_FLIPPER, "HelterSkelter.entered"), >=,
                   fair_ticks);

  cradle (table, GB_KEY_RIGHT_FLIPPER, MIDDLE_X + 2.75);
  g_assert_cmpint (measure_window (table, GB_KEY_RIGHT_FLIPPER, "Waltzer.hit"), >=, fair_ticks);
  g_assert_cmpint (measure_window (table, GB_KEY_RIGHT_FLIPPER, "Coconut2.hit"), >=, fair_ticks);

  throw_ball (table, gb_vec (26.3, 9), gb_vec (0, 3));
  g_assert_cmpint (measure_window (table, GB_KEY_RIGHT_FLIPPER, "Duck2.dropped"), >=, fair_ticks);
  g_assert_cmpint (measure_window (table, GB_KEY_RIGHT_FLIPPER, "Duck3.dropped"), >=, fair_ticks);
}

static void
test_bell (Table *table, gconstpointer data)
{
  climb_ladder (table, 7);
  assert_shows (table, "{score} {multiplier} {Rung7}", "700 1 1");
  climb_ladder (table, 1);
  assert_shows (table, "{score} {multiplier} {Rung1} {Bell} {balls}", "7800 2 0 1 3");
  climb_ladder (table, 3 * 8);
  assert_shows (table, "{multiplier} {balls}", "5 4");
}

static void
test_bonus (Table *table, gconstpointer data)
{
  for (int ball = 1; ball <= 3; ball++) {
    run_until (table, "Game.saveEnded");
    climb_ladder (table, 2);
    drain_ball (table, "Game.ballLost");
    g_assert_cmpint (gb_world_get_score (table->world), ==, 2200 * ball);
  }
  assert_shows (table, "{balls} {message}", "0 Game over");
}

static void
test_ball_save (Table *table, gconstpointer data)
{
  climb_ladder (table, 2);
  drain_ball (table, "Game.saved");
  run_until (table, "LaunchGate.hit");
  assert_shows (table, "{score} {balls} {Rung2}", "200 3 1");
}

static void
test_lanes (Table *table, gconstpointer data)
{
  gint64 score;

  for (int i = 0; i < 4; i++) {
    throw_ball (table, gb_vec (8 + 2 * i, 6), gb_vec (0, 5));
    run (table, 0.1);
  }
  score = gb_world_get_score (table->world);
  throw_ball (table, gb_vec (10, 8), gb_vec (0, 5));
  run_until (table, "Pop2.hit");
  g_assert_cmpint (gb_world_get_score (table->world) - score, ==, 1000);
}

static void
test_fireworks (Table *table, gconstpointer data)
{
  shoot_fortune (table);
  assert_shows (table, "{message}", "You will come into money");
  run_until (table, "Fortune.ejected");

  visit_attractions (table);
  shoot_fortune (table);
  run_until (table, "LaunchGate.hit");
  g_hash_table_remove_all (table->heard);
  shoot_helter_skelter (table);
  g_assert_true (g_hash_table_contains (table->heard, "JackpotLit.whenOn"));
  assert_shows (table, "{FortuneArrow} {Crowded}", "0 1");

  run_until (table, "Game.saveEnded");
  run_until (table, "Game.multiballEnded");
  assert_shows (table, "{Attractions} {JackpotLit} {Crowded}", "0 0 0");
  g_assert_false (g_hash_table_contains (table->heard, "Game.ballLost"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("funfair", "each-shot-can-be-made-from-a-flipper", test_shots);
  add_test ("funfair", "the-bell-pays-the-ladder-and-raises-the-multiplier", test_bell);
  add_test ("funfair", "every-ball-is-paid-its-bonus", test_bonus);
  add_test ("funfair", "a-saved-ball-keeps-its-ladder", test_ball_save);
  add_test ("funfair", "the-top-lanes-light-the-pop-bumpers", test_lanes);
  add_test ("funfair", "four-attractions-light-the-fireworks", test_fireworks);
  return g_test_run ();
}
