#include "support/runs.h"

#define FREEING "freeStuckBalls=true"

static double
find_first_stir (GbWorld *world, GbId ball, double limit_seconds)
{
  GbVec rest = test_get_ball (world, ball).position;

  while (test_get_seconds (world) < limit_seconds
         && gb_vec_distance (test_get_ball (world, ball).position, rest) < 0.2)
    gb_world_tick (world);
  return test_get_seconds (world);
}

/* A deep cup over a sink. */
static GbId
add_cup (GbBoard *board)
{
  test_board_add (board, &gb_kind_wall, "x=9; y=8; points=0 0, 1 3, 2 0; elasticity=0.2");
  test_board_add (board, &gb_kind_sink, "x=0; y=19; width=20; round=false");
  return test_board_add (board, &gb_kind_ball, "x=10; y=9.7");
}

static void
test_freed (void)
{
  g_autoptr (GbBoard) board = test_board_new (FREEING);
  GbId ball = add_cup (board);
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 2, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (find_first_stir (world, ball, 60), 10.5, 0.6);
  test_run (world, 30, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_GONE);
}

static void
test_left_alone (void)
{
  for (int is_survey = 0; is_survey <= 1; is_survey++) {
    g_autoptr (GbBoard) board = test_board_new (is_survey ? FREEING : "");
    GbId ball = add_cup (board);
    g_autoptr (GbWorld) world = gb_world_new (board);

    if (is_survey)
      gb_world_vary (world, GB_VARIATION_GRADES);
    test_run (world, 2, GB_ID_NONE);
    g_assert_cmpfloat (find_first_stir (world, ball, 60), >=, 60);
  }
}

static void
test_cradled (void)
{
  g_autoptr (GbBoard) board = test_board_new (FREEING);
  GbId flipper = test_board_add (board, &gb_kind_left_flipper,
                                 "x=5; y=12; length=3; restAngle=60; sweep=55; elasticity=0.2");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=6; y=10.5");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_wall, "x=2; y=10; points=0 0, 3.2 2.1; elasticity=0.2");
  test_board_bind (board, ' ', GB_KEY_DOWN, flipper);
  world = gb_world_new (board);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  test_run (world, 9, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, <, 13);
  g_assert_cmpfloat (find_first_stir (world, ball, 70), >=, 70);
}

static void
test_queue_on_plunger (void)
{
  g_autoptr (GbBoard) board = test_board_new (FREEING);
  GbId top = test_board_add (board, &gb_kind_ball, "x=19.5; y=16; elasticity=0.3");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_ball, "x=19.5; y=17");
  test_board_add (board, &gb_kind_plunger, "x=19; y=18");
  world = gb_world_new (board);
  test_run (world, 5, GB_ID_NONE);
  g_assert_true (gb_world_is_ball_waiting (world, gb_world_find_ball (world, top)));
  g_assert_cmpfloat (find_first_stir (world, top, 60), >=, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/stuck/a-ball-is-freed-after-ten-seconds", test_freed);
  g_test_add_func ("/sim/stuck/not-unless-asked-and-not-in-a-survey", test_left_alone);
  g_test_add_func ("/sim/stuck/a-cradled-ball-is-left-for-a-minute", test_cradled);
  g_test_add_func ("/sim/stuck/so-is-a-queue-on-a-plunger", test_queue_on_plunger);
  return g_test_run ();
}
