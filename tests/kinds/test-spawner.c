#include "support/scripts.h"

static void
test_action (void)
{
  test_assert_script (&gb_kind_spawner, "", "1, ?, spawn 2, 1, spawn -5, 0.1, ?",
                      "0 spawned spawned 2");
}

static void
test_interval (void)
{
  test_assert_script (&gb_kind_spawner, "interval=0.5; limit=2",
                      "0.4, ?, 3, spawn, 0.1, ?, refill, 0.6",
                      "spawned 1 spawned emptied 2 spawned");
  test_assert_script (&gb_kind_spawner, "interval=0.5; running=false",
                      "1, ?, start, 0.7, stop, 2, ?", "0 spawned spawned 2");
}

static void
test_like (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  g_autoptr (GbWorld) world = NULL;
  GbBallReport ball;

  test_board_add (board, &gb_kind_ball, "name=Model; x=1; y=1; radius=0.4; enabled=false");
  test_board_add (board, &gb_kind_spawner,
                  "x=5; y=5; orientation=270; speed=4; interval=9; like=Model; layer=2");
  world = gb_world_new (board);
  test_run (world, 1, GB_ID_NONE);
  ball = gb_world_get_ball (world, gb_world_count_balls (world) - 1);
  g_assert_cmpuint (test_count_present_balls (world), ==, 1);
  g_assert_cmpfloat (ball.radius, ==, 0.4);
  g_assert_cmpint (ball.layer, ==, 2);
  test_assert_near (ball.velocity, 4, 0, 1e-12);
  test_assert_near (ball.position, 9.5, 5.5, 0.02);
}

static void
test_spread (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; width=200; height=200");
  g_autoptr (GbWorld) world = NULL;
  double least = 0, most = 0;

  test_board_add (board, &gb_kind_spawner, "x=100; speed=20; spread=60; interval=0.1");
  world = gb_world_new (board);
  test_run (world, 5, GB_ID_NONE);
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    least = MIN (least, gb_world_get_ball (world, id).velocity.x);
    most = MAX (most, gb_world_get_ball (world, id).velocity.x);
  }
  g_assert_cmpfloat_with_epsilon (least, -9, 1);
  g_assert_cmpfloat_with_epsilon (most, 9, 1);
}

static void
test_blocked (void)
{
  g_autoptr (GbBoard) board = test_board_new ("height=200");
  GbId spawner = test_board_add (board, &gb_kind_spawner, "x=5; y=5; speed=40; spread=30");
  g_autoptr (GbWorld) world = NULL;

  test_bind_action (board, 'S', spawner, "spawn", GB_MAX_VALUE);
  test_bind_action (board, 'B', test_board_add (board, &gb_kind_brick, "x=5; y=5"), "break", 1);
  world = gb_world_new (board);
  test_press (world, 'S');
  test_press (world, 'S');
  g_assert_cmpuint (test_run (world, 1, spawner), ==, 0);
  test_press (world, 'B');
  test_run (world, 4, spawner);
  g_assert_cmpuint (test_count_present_balls (world), ==, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/spawner/makes-balls-when-told", test_action);
  g_test_add_func ("/kinds/spawner/runs-at-an-interval-up-to-a-limit", test_interval);
  g_test_add_func ("/kinds/spawner/copies-a-ball-and-aims-it", test_like);
  g_test_add_func ("/kinds/spawner/scatters-within-its-spread", test_spread);
  g_test_add_func ("/kinds/spawner/waits-with-a-bounded-backlog", test_blocked);
  return g_test_run ();
}
