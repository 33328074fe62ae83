#include "support/runs.h"

static gboolean
is_raised (const GbWorld *world, GbId flipper)
{
  return gb_world_get_pose (world, flipper, 1).degrees != 0;
}

static void
test_no_chaining (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId a = test_board_add (board, &gb_kind_square_bumper, "x=5; y=5");
  GbId b = test_board_add (board, &gb_kind_left_flipper, "x=10; y=10");
  GbId c = test_board_add (board, &gb_kind_left_flipper, "x=14; y=10");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_ball, "x=4; y=5.5; xVelocity=2");
  test_board_connect (board, a, b);
  test_board_connect (board, b, c);
  world = gb_world_new (board);
  g_assert_cmpuint (test_run (world, 1, b), ==, 0);
  g_assert_true (is_raised (world, b));
  g_assert_false (is_raised (world, c));
}

static void
test_walls_and_balls_are_sources (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=5; xVelocity=-2");
  GbId first = test_board_add (board, &gb_kind_left_flipper, "x=10; y=10");
  GbId second = test_board_add (board, &gb_kind_right_flipper, "x=14; y=10");
  g_autoptr (GbWorld) world = NULL;

  test_board_connect (board, GB_ID_OUTER_WALLS, first);
  test_board_connect (board, ball, second);
  world = gb_world_new (board);
  test_run (world, 1, GB_ID_NONE);
  g_assert_true (is_raised (world, first));
  g_assert_true (is_raised (world, second));
}

static void
test_sides_of_a_modifier (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  const char *const names[] = { "leftshift", "rightshift", "shift" };
  g_autoptr (GbWorld) world = NULL;
  GbId flippers[3];
  GbKey keys[3];

  for (int i = 0; i < 3; i++) {
    g_assert_true (gb_key_parse (names[i], &keys[i], NULL));
    flippers[i] = test_board_add (board, &gb_kind_left_flipper, "x=%d; y=5", 3 * i);
    test_board_bind (board, keys[i], GB_KEY_DOWN, flippers[i]);
  }
  world = gb_world_new (board);
  gb_world_send_key (world, keys[0], GB_KEY_DOWN);
  gb_world_send_key (world, keys[0], GB_KEY_UP);
  test_run (world, 0.2, GB_ID_NONE);
  g_assert_true (is_raised (world, flippers[0]));
  g_assert_false (is_raised (world, flippers[1]));
  g_assert_true (is_raised (world, flippers[2]));
}

static void
test_sensor (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId sensor = test_board_add (board, &gb_kind_rollover, "x=5; y=2; width=8; height=8");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3.75; y=6; xVelocity=1");
  g_autoptr (GbWorld) world = gb_world_new (board);
  guint n_events = 0;

  g_assert_cmpuint (test_run (world, 9.4, sensor), ==, 1);
  while (n_events == 0) {
    gb_world_tick (world);
    gb_world_get_events (world, &n_events);
    g_assert_cmpfloat (test_get_seconds (world), <, 10);
  }
  g_assert_cmpstr (
    gb_kind_rollover.events[gb_world_get_events (world, &n_events)->source.event].key, ==, "leave");
  test_assert_near (test_get_ball (world, ball).position, 13.25, 6, 0.02);
  test_assert_near (test_get_ball (world, ball).velocity, 1, 0, 0);
}

static void
test_delay (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId flipper = test_board_add (board, &gb_kind_right_flipper, "x=5; y=5; speed=240");
  g_autoptr (GbWorld) world = NULL;

  test_board_set (board, test_board_bind (board, ' ', GB_KEY_DOWN, flipper), "delay=1");
  world = gb_world_new (board);
  for (int press = 0; press < 2; press++) {
    gb_world_send_key (world, ' ', GB_KEY_DOWN);
    test_run (world, 0.25, GB_ID_NONE);
  }

  /* Both presses are on their way at once, and arrive a quarter of a second apart. */
  test_run (world, 0.5 + GB_TICK_SECONDS, GB_ID_NONE);
  g_assert_false (is_raised (world, flipper));
  test_run (world, 0.25, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (gb_world_get_pose (world, flipper, 1).degrees, 60, 1e-9);
  test_run (world, 0.3, GB_ID_NONE);
  g_assert_false (is_raised (world, flipper));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/triggers/do-not-chain", test_no_chaining);
  g_test_add_func ("/sim/triggers/walls-and-balls-are-sources", test_walls_and_balls_are_sources);
  g_test_add_func ("/sim/triggers/left-and-right-shift-differ", test_sides_of_a_modifier);
  g_test_add_func ("/sim/triggers/a-sensor-reports-entering-and-leaving-once", test_sensor);
  g_test_add_func ("/sim/triggers/a-delayed-wire-keeps-each-event", test_delay);
  return g_test_run ();
}
