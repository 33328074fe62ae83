#include "support/scripts.h"

#define OPENING "started levelStarted serve"

enum {
  GAME = GB_ID_FIRST_FREE,
  BALL,
  FLIPPER
};

/* Leaves out the events that every game opens with. */
static void
assert_game (const char *settings, const char *script, const char *expected)
{
  g_autofree char *whole = g_strchomp (g_strconcat (OPENING " ", expected, NULL));

  test_assert_script (&gb_kind_game, settings, script, whole);
}

static GbWorld *
new_world (const char *settings)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);

  test_board_add (board, &gb_kind_game, "%s", settings);
  test_board_add (board, &gb_kind_ball, "x=15; y=15");
  test_board_add (board, &gb_kind_left_flipper, "x=5; y=5");
  test_bind_action (board, 'S', GAME, "score", 10);
  test_bind_action (board, 'R', GAME, "raiseMultiplier", 1);
  test_bind_action (board, 'M', GAME, "setMultiplier", 5);
  test_bind_action (board, 'D', GAME, "drain", 1);
  test_bind_action (board, 'N', GAME, "nudgeLeft", 1);
  test_bind_action (board, 'G', GAME, "setGravity", 4);
  test_bind_action (board, 'A', GAME, "setGravityAngle", 90);
  test_bind_action (board, 'F', FLIPPER, "raise", 1);
  return gb_world_new (board);
}

static void
press_all (GbWorld *world, const char *keys)
{
  for (; *keys != '\0'; keys++)
    test_press (world, (GbKey) *keys);
}

static void
test_balls (void)
{
  assert_game ("balls=2", "drain, 0.9", "ballLost");
  assert_game ("balls=2", "drain, 1.1, drain, 5, drain, win", "ballLost serve ballLost lost");
  assert_game ("balls=1", "extraBall, drain, 1.1, drain", "ballLost serve ballLost lost");
}

static void
test_score (void)
{
  g_autoptr (GbWorld) world = new_world ("");
  const GbScoreboard *scoreboard = gb_world_get_scoreboard (world);

  press_all (world, "SRSMS");
  g_assert_true (scoreboard->is_kept);
  g_assert_cmpint (scoreboard->score, ==, 10 + 20 + 50);
  press_all (world, "DS");
  g_assert_cmpint (scoreboard->score, ==, 90);
  g_assert_cmpint (scoreboard->balls_left, ==, 2);
  press_all (world, "DDS");
  g_assert_cmpint (scoreboard->score, ==, 90);
  g_assert_cmpint (scoreboard->outcome, ==, GB_OUTCOME_LOST);
}

static void
test_save (void)
{
  assert_game ("ballSave=3", "1, drain, 3, drain, 1.1",
               "saveStarted saved serve saveEnded ballLost serve saveStarted");
  assert_game ("", "saveBall 2, 1.9, drain, 1.1", "saveStarted saved saveEnded serve");
  assert_game ("", "saveBall 1e9, saveBall -1, drain", "saveStarted saveEnded ballLost");
}

static void
test_locks (void)
{
  assert_game (
    "", "lock, 2, lock, 4, drain, drain, drain",
    "locked serve locked multiballStarted release release serve multiballEnded ballLost");
  assert_game ("locks=0", "lock, 2, multiball 3, 4", "locked serve multiballStarted release serve");
  assert_game ("", "multiball, 2, lock, 2, drain", "multiballStarted serve release multiballEnded");
}

static void
test_tilt_meter (void)
{
  assert_game ("tilt=2", "nudgeUp, 2, nudgeUp, 2, nudgeUp, 2, nudgeUp", "");
  assert_game ("tilt=2; ballSave=9", "nudgeUp, nudgeLeft, nudgeRight, nudgeUp, drain",
               "saveStarted warned saveEnded tilted ballLost");
  assert_game ("tilt=0", "nudgeUp, nudgeUp, nudgeUp, nudgeUp, nudgeUp", "");
}

static void
test_tilt (void)
{
  g_autoptr (GbWorld) world = new_world ("tilt=1");

  press_all (world, "FN");
  test_run (world, 0.5, GB_ID_NONE);
  test_assert_near (test_get_ball (world, BALL).velocity, -2, 0, 0);
  g_assert_cmpfloat (gb_world_get_pose (world, FLIPPER, 1).degrees, ==, -90);
  press_all (world, "NNS");
  test_run (world, 0.5, GB_ID_NONE);
  test_assert_near (test_get_ball (world, BALL).velocity, -4, 0, 0);
  g_assert_cmpfloat (gb_world_get_pose (world, FLIPPER, 1).degrees, ==, 0);
  g_assert_cmpint (gb_world_get_score (world), ==, 0);

  press_all (world, "D");
  test_run (world, 1.1, GB_ID_NONE);
  press_all (world, "SFS");
  g_assert_cmpint (gb_world_get_score (world), ==, 20);
  g_assert_cmpfloat (gb_world_get_pose (world, FLIPPER, 1).degrees, <, 0);
}

static void
test_gravity (void)
{
  g_autoptr (GbWorld) world = new_world ("");

  press_all (world, "AG");
  test_run (world, 1, GB_ID_NONE);
  test_assert_near (test_get_ball (world, BALL).velocity, -4, 0, 0.05);
}

static void
test_ending (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId game = test_board_add (board, &gb_kind_game, "x=0");
  g_autofree char *notes = NULL;

  test_board_add (board, &gb_kind_group, "x=1; level=1");
  test_board_add (board, &gb_kind_group, "x=2; level=2");
  notes = test_play_script (board, game, "0.1, nextLevel, nextLevel, nextLevel");
  g_assert_cmpstr (notes, ==, OPENING " levelStarted won");
  assert_game ("", "win, lose", "won");
  assert_game ("", "drain, lose, 5", "ballLost lost");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/game/serves-until-no-balls-are-left", test_balls);
  g_test_add_func ("/kinds/game/multiplies-the-score-until-a-ball-is-lost", test_score);
  g_test_add_func ("/kinds/game/saves-a-ball-for-a-time", test_save);
  g_test_add_func ("/kinds/game/locks-balls-for-multiball", test_locks);
  g_test_add_func ("/kinds/game/forgets-nudges-in-time", test_tilt_meter);
  g_test_add_func ("/kinds/game/tilt-stops-scoring-and-flippers-until-the-next-ball", test_tilt);
  g_test_add_func ("/kinds/game/changes-gravity", test_gravity);
  g_test_add_func ("/kinds/game/is-won-after-the-last-level", test_ending);
  return g_test_run ();
}
