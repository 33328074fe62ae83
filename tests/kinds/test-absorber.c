#include "geometry/trig.h"
#include "support/runs.h"

static GbId
add_absorber (GbBoard *board, int y)
{
  GbId id = test_board_add (board, &gb_kind_absorber, "x=0; y=%d; width=20", y);

  test_board_bind (board, ' ', GB_KEY_DOWN, id);
  return id;
}

static void
fire (GbWorld *world)
{
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  gb_world_tick (world);
}

static void
test_shot (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId absorber = add_absorber (board, 19);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=15");
  g_autoptr (GbWorld) world = gb_world_new (board);
  double fired;

  g_assert_cmpuint (test_run (world, 2, absorber), ==, 1);
  test_assert_near (test_get_ball (world, ball).position, 19.75, 19.75, 0);
  test_assert_near (test_get_ball (world, ball).velocity, 0, 0, 0);

  fire (world);
  fired = test_get_seconds (world);
  test_assert_near (test_get_ball (world, ball).velocity, 0, -50, 1e-12);
  test_run_until_hit (world, 1, GB_ID_OUTER_WALLS);
  g_assert_cmpfloat_with_epsilon (test_get_seconds (world) - fired, 0.63, 0.005);
  /* By the end of the tick, gravity and drag have had up to 0.1 L/s of the 17.3. */
  test_assert_near (test_get_ball (world, ball).velocity, 0, 17.35, 0.1);
}

static void
test_height (void)
{
  g_autoptr (GbBoard) board = test_board_new ("height=40");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=39.5");
  g_autoptr (GbWorld) world = NULL;

  add_absorber (board, 39);
  world = gb_world_new (board);
  fire (world);
  while (test_get_ball (world, ball).velocity.y < 0)
    gb_world_tick (world);
  g_assert_cmpfloat_with_epsilon (39.75 - test_get_ball (world, ball).position.y, 24.7, 0.1);
}

static void
test_any_side (void)
{
  for (int degrees = 0; degrees < 360; degrees += 45) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    GbVec way = gb_direction (degrees);
    GbId ball = test_board_add (board, &gb_kind_ball, "x=%g; y=%g; xVelocity=%g; yVelocity=%g",
                                10 - 5 * way.x, 10 - 5 * way.y, 200 * way.x, 200 * way.y);
    g_autoptr (GbWorld) world = NULL;

    test_board_add (board, &gb_kind_absorber, "x=8; y=9; width=4; height=2");
    world = gb_world_new (board);
    test_run (world, 0.1, GB_ID_NONE);
    test_assert_near (test_get_ball (world, ball).position, 11.75, 10.75, 0);
  }
}

static void
test_three_balls (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbWorld) world = NULL;
  GbId balls[3];

  add_absorber (board, 19);
  test_board_add (board, &gb_kind_triangle_bumper, "x=19; y=0; orientation=90");
  for (int i = 0; i < 3; i++)
    balls[i] = test_board_add (board, &gb_kind_ball, "x=%d; y=%d", 3 + i, 17 - i);
  world = gb_world_new (board);
  test_run (world, 1, GB_ID_NONE);

  /* The second shot comes too soon each time, while the first is still inside. */
  for (int fired = 0; fired < 3; fired++) {
    fire (world);
    fire (world);
    test_run (world, 0.2, GB_ID_NONE);
    for (int i = 0; i < 3; i++)
      g_assert_cmpint (test_get_ball (world, balls[i]).status, ==,
                       i <= fired ? GB_BALL_AWAKE : GB_BALL_HELD);
  }
}

static void
test_fires_itself (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId absorber = add_absorber (board, 19);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=15");
  g_autoptr (GbWorld) world = NULL;

  test_board_connect (board, absorber, absorber);
  world = gb_world_new (board);
  for (int round = 0; round < 3; round++) {
    test_run_until_hit (world, 3, absorber);
    test_assert_near (test_get_ball (world, ball).velocity, 0, -50, 1e-12);
  }
}

static void
test_blocked_exit (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId lid = test_board_add (board, &gb_kind_square_bumper, "x=19; y=18");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=19.5");
  g_autoptr (GbWorld) world = NULL;

  add_absorber (board, 19);
  world = gb_world_new (board);
  for (int round = 0; round < 2; round++) {
    fire (world);
    g_assert_cmpuint (test_run (world, 1, lid), ==, 1);
    g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_HELD);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/absorber/shot-meets-the-top-after-0.63-s", test_shot);
  g_test_add_func ("/kinds/absorber/shot-rises-24.7-L", test_height);
  g_test_add_func ("/kinds/absorber/catches-from-any-side", test_any_side);
  g_test_add_func ("/kinds/absorber/fires-first-in-first-out", test_three_balls);
  g_test_add_func ("/kinds/absorber/wired-to-itself-fires-at-once", test_fires_itself);
  g_test_add_func ("/kinds/absorber/a-blocked-exit-does-not-jam-it", test_blocked_exit);
  return g_test_run ();
}
