#include "support/scripts.h"

/* The acceleration of a ball that is halfway from the field's centre to its right side. */
static GbVec
measure_pull (const char *settings)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=8; y=7");
  g_autoptr (GbWorld) world = NULL;
  GbVec before;

  test_board_add (board, &gb_kind_field, "x=5; y=5; %s", settings);
  world = gb_world_new (board);
  test_run (world, 2 * GB_TICK_SECONDS, GB_ID_NONE);
  before = test_get_ball (world, ball).velocity;
  gb_world_tick (world);
  return gb_vec_scale (gb_vec_sub (test_get_ball (world, ball).velocity, before),
                       GB_TICKS_PER_SECOND);
}

static void
test_modes (void)
{
  test_assert_near (measure_pull ("mode=fan"), 0, -40, 1e-6);
  test_assert_near (measure_pull ("mode=fan; orientation=90"), 40, 0, 1e-6);
  test_assert_near (measure_pull ("mode=magnet"), -20, 0, 0.1);
  test_assert_near (measure_pull ("mode=repulsor"), 20, 0, 0.1);
  test_assert_near (measure_pull ("on=false"), 0, 0, 0);
}

static void
test_wake (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=7; y=19.75");
  g_autoptr (GbWorld) world = NULL;

  test_bind_action (board, 'O', test_board_add (board, &gb_kind_field, "x=5; y=16; on=false"), "on",
                    1);
  world = gb_world_new (board);
  test_run (world, 3, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_ASLEEP);
  test_press (world, 'O');
  test_run (world, 0.5, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, <, 18.5);
}

static void
test_pointer (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=15; y=15");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_field,
                  "x=12; y=13; orientation=30; mode=repulsor; followsPointer=true");
  world = gb_world_new (board);
  test_run (world, 2, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).position, 15, 15, 0.01);
  gb_world_set_pointer (world, gb_vec (15, 16));
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, <, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/field/blows-pulls-and-pushes", test_modes);
  g_test_add_func ("/kinds/field/lifts-a-sleeping-ball-when-turned-on", test_wake);
  g_test_add_func ("/kinds/field/can-follow-the-pointer", test_pointer);
  return g_test_run ();
}
