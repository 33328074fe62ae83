/* The rules of classic.gb. */
#include "boards/pinball.h"

#define BELOW_FLIPPERS ((GbVec){ 9, 18.2 })

static void
launch (Table *table)
{
  hold_key (table, GB_KEY_LAUNCH, 0.1);
}

static void
test_circles (Table *table, gconstpointer data)
{
  const GbVec centres[] = { { 4, 5 }, { 9, 5 }, { 14, 5 }, { 6.5, 8.5 }, { 11.5, 8.5 } };

  launch (table);
  for (gsize i = 0; i < G_N_ELEMENTS (centres); i++) {
    assert_shows (table, "{multiplier} {Lamp1}", i == 0 ? "1 0" : "1 1");
    throw_ball (table, gb_vec_add (centres[i], gb_vec (0, 1.4)), gb_vec (0, -5));
    run (table, 0.2);
  }
  assert_shows (table, "{score} {multiplier} {Lamp1} {Lamp5}", "3000 2 0 0");
}

static void
test_lane (Table *table, gconstpointer data)
{
  run_until (table, "Game.saveEnded");
  launch (table);
  throw_ball (table, gb_vec (19.5, 10), gb_vec (0, 0));
  run_until (table, "Absorber.hit");
  assert_shows (table, "{balls}", "3");
}

static void
test_game_over (Table *table, gconstpointer data)
{
  for (int i = 0; i < 3; i++) {
    run_until (table, "Game.saveEnded");
    launch (table);
    throw_ball (table, BELOW_FLIPPERS, gb_vec (0, 5));
    run_until (table, "Game.ballLost");
  }
  run (table, 1);
  launch (table);
  run (table, 3);
  assert_shows (table, "{balls} {message}", "0 Game over");
  g_assert_false (g_hash_table_contains (table->heard, "RightCorner.hit"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("classic", "five-circles-raise-the-multiplier", test_circles);
  add_test ("classic", "a-ball-that-falls-back-down-the-lane-is-not-lost", test_lane);
  add_test ("classic", "nothing-is-launched-after-the-third-drain", test_game_over);
  return g_test_run ();
}
