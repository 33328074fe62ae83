/* Plays table.gb: one feature at a time, and then whole games by the keys alone. */
#include "boards/pinball.h"

#define LANE_X 19
#define MIDDLE_X 9.375
#define FLIPPER_Y 28

static void
drain_ball (Table *table, const char *outcome)
{
  throw_ball (table, gb_vec (MIDDLE_X, 30), gb_vec (0, 5));
  run_until (table, outcome);
}

static void
shoot_ramp (Table *table, double speed, const char *outcome)
{
  throw_ball (table, gb_vec (13, 18.6), gb_vec (0.44 * speed, -0.9 * speed));
  run_until (table, outcome);
}

static void
test_launch (Table *table, gconstpointer data)
{
  hold_key (table, GB_KEY_LAUNCH, 0.2);
  run_until (table, "Plunger.hit");
  run (table, 3);
  assert_shows (table, "{score} {balls} {message}", "0 3 Hold Launch, then let go");
  hold_key (table, GB_KEY_LAUNCH, 1);
  run_until (table, "LaunchGate.hit");
  run (table, 4);
  g_assert_cmpint (gb_world_get_score (table->world), >, 0);
}

static void
test_orbit (Table *table, gconstpointer data)
{
  throw_ball (table, gb_vec (0.6, 15), gb_vec (0, -35));
  run_until (table, "Spinner.turned");
  run_until (table, "OrbitGate.hit");
  run_until (table, "RightOrbitFoot.hit");
  assert_shows (table, "{message}", "Orbit");
}

static void
test_ramp (Table *table, gconstpointer data)
{
  shoot_ramp (table, 10, "Ramp.rolledBack");
  shoot_ramp (table, 25, "Ramp.completed");
  run_until (table, "RightInlane.hit");
  assert_shows (table, "{score} {balls}", "2100 3");
  for (int i = 0; i < 4; i++)
    shoot_ramp (table, 25, "Ramp.completed");
  assert_shows (table, "{balls}", "4");
}

static void
test_bank (Table *table, gconstpointer data)
{
  for (int i = 0; i < 3; i++) {
    g_autofree char *dropped = g_strdup_printf ("Target%d.dropped", i + 1);

    assert_shows (table, "{multiplier} {Times2}", "1 0");
    throw_ball (table, gb_vec (5.1 + i, 17.7 - 0.465 * i), gb_vec (-4, -9));
    run_until (table, dropped);
  }
  assert_shows (table, "{multiplier} {Times2} {Times3}", "2 1 0");
  run_until (table, "Target1.raised");
}

static void
test_multiball (Table *table, gconstpointer data)
{
  gint64 score;

  for (int i = 0; i < 2; i++) {
    throw_ball (table, gb_vec (10, 18), gb_vec (4, -15));
    run_until (table, "Game.locked");
    if (i == 0)
      run_until (table, "Trough.spawned");
  }
  run_until (table, "Lock.ejected");
  score = gb_world_get_score (table->world);
  shoot_ramp (table, 25, "SayJackpot.received");
  g_assert_cmpint (gb_world_get_score (table->world) - score, ==, 27000);
  run_until (table, "LaunchGate.hit");
  run_until (table, "Game.multiballEnded");
  assert_shows (table, "{balls} {JackpotLamp}", "3 0");
}

static void
test_ball_save (Table *table, gconstpointer data)
{
  drain_ball (table, "Game.saved");
  run_until (table, "LaunchGate.hit");
  assert_shows (table, "{balls} {SaveLamp}", "3 1");
}

static void
test_tilt (Table *table, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    hold_key (table, GB_KEY_NUDGE_LEFT, 0.1);
  shoot_ramp (table, 25, "Ramp.completed");
  g_assert_true (g_hash_table_contains (table->heard, "SayTilt.received"));
  run_until (table, "Game.ballLost");
  assert_shows (table, "{score} {balls}", "0 2");
}

static void
test_game_over (Table *table, gconstpointer data)
{
  for (int i = 0; i < 3; i++) {
    run_until (table, "Game.saveEnded");
    drain_ball (table, "Game.ballLost");
  }
  run (table, 3);
  assert_shows (table, "{balls} {message}", "0 Game over");
  g_assert_cmpuint (test_count_present_balls (table->world), ==, 0);
  g_assert_cmpint (gb_world_get_scoreboard (table->world)->outcome, ==, GB_OUTCOME_LOST);
}

/* Plunges with any strength, and flips at some moment while a ball is over a flipper. */
static void
react (Table *table, GbBallReport ball, GRand *random)
{
  double aside = ball.position.x - MIDDLE_X;
  double above_flipper = FLIPPER_Y + 0.58 * (3.25 - fabs (aside)) - ball.position.y;

  if (ball.position.x > LANE_X && ball.position.y > 30 && gb_vec_length (ball.velocity) < 0.1)
    hold_key (table, GB_KEY_LAUNCH, g_rand_double_range (random, 0.6, 1.1));
  else if (fabs (aside) < 3.1 && fabs (above_flipper) < 0.9
           && g_rand_double (random) < 0.01 * gb_vec_length (ball.velocity))
    hold_key (table, aside < 0 ? GB_KEY_LEFT_FLIPPER : GB_KEY_RIGHT_FLIPPER, 0.12);
}

/* A ball that sticks anywhere keeps the game from ending. */
static void
play_game (Table *table, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  gb_world_free (table->world);
  table->world = test_start_shipped_board ("table.gb");
  while (gb_world_get_scoreboard (table->world)->outcome == GB_OUTCOME_PLAYING) {
    g_assert_cmpfloat (test_get_seconds (table->world), <, 1200);
    tick (table);
    for (GbBallId id = 0; id < gb_world_count_balls (table->world); id++) {
      GbBallReport ball = gb_world_get_ball (table->world, id);

      if (ball.status == GB_BALL_ASLEEP && ball.position.x < LANE_X)
        g_error ("Game %u: a ball rests at (%g, %g)", seed, ball.position.x, ball.position.y);
      if (ball.status == GB_BALL_AWAKE || ball.status == GB_BALL_ASLEEP)
        react (table, ball, random);
    }
  }
  g_test_message ("Game %u: %" G_GINT64_FORMAT " points in %.0f s", seed,
                  gb_world_get_score (table->world), test_get_seconds (table->world));
}

static void
test_whole_games (Table *table, gconstpointer data)
{
  const char *features[] = {
    "OrbitGate.hit",         "Ramp.completed",    "LeftSlingshot.hit", "RightSlingshot.hit",
    "MiddlePop.hit",         "AllLanes.complete", "Bank.complete",     "Game.saved",
    "Game.multiballStarted", "JackpotLit.whenOn",
  };

  guint32 seed = 0;

  while (seed < (g_test_thorough () ? 500 : 20))
    play_game (table, seed++);

  /* This player is no expert, so the rarest features can take more games. */
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++) {
    while (!g_hash_table_contains (table->heard, features[i]) && seed < 300)
      play_game (table, seed++);
    if (!g_hash_table_contains (table->heard, features[i]))
      g_test_fail_printf ("%s never happened", features[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("table", "only-a-firm-plunge-launches", test_launch);
  add_test ("table", "the-orbit-leads-round-the-top", test_orbit);
  add_test ("table", "five-ramps-earn-an-extra-ball", test_ramp);
  add_test ("table", "the-bank-lights-the-multiplier", test_bank);
  add_test ("table", "two-locks-start-multiball", test_multiball);
  add_test ("table", "an-early-drain-is-saved", test_ball_save);
  add_test ("table", "a-tilt-forfeits-the-ball", test_tilt);
  add_test ("table", "three-drains-end-the-game", test_game_over);
  add_test ("table", "whole-games-reach-everything-and-never-stick", test_whole_games);
  return g_test_run ();
}
