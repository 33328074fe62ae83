#include "support/runs.h"
#include "support/scenes.h"

static void
test_rests_still (void)
{
  const char *const settings[] = { "sleeping=false", "sleeping=false; " TEST_NO_DRAG };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autoptr (GbBoard) board = test_board_new (settings[i]);
    GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=19.75");
    g_autoptr (GbWorld) world = gb_world_new (board);
    guint n_hits = 0;

    while (test_get_seconds (world) < 10) {
      n_hits += test_run (world, GB_TICK_SECONDS, ball);
      test_assert_near (test_get_ball (world, ball).position, 5, 19.75, 1e-9);
      test_assert_near (test_get_ball (world, ball).velocity, 0, 0, 1e-9);
    }
    g_assert_cmpuint (n_hits, ==, 1);
  }
}

static void
test_comes_to_rest_in_a_groove (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId groove = test_board_add (board, &gb_kind_wall,
                                "x=5; y=10; points=0 0, 3 4, 6 0; thickness=0; elasticity=0.5");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=6.3; y=6");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 10, groove);
  test_assert_near (test_get_ball (world, ball).position, 8, 14 - 0.25 * 5 / 3, 1e-5);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_ASLEEP);
}

/* The floor is squares, a wall and a raised flipper, all flush at y = 10. */
static void
test_seams (void)
{
  for (int step = 0; step < 26; step++) {
    double speed = 0.7 * pow (1.25, step) > 200 ? 200 : 0.7 * pow (1.25, step);
    g_autoptr (GbBoard) board =
      test_board_new (step % 2 == 0 ? TEST_NO_DRAG : "friction1=1e-9; friction2=0");
    GbId ball = test_board_add (board, &gb_kind_ball, "x=0.5; y=9.75; xVelocity=%.17g", speed);
    GbId third = GB_ID_NONE;
    g_autoptr (GbWorld) world = NULL;
    guint n_hits = 0;

    for (int x = 0; x < 20; x++) {
      GbId id = x < 8 || x > 12 ? test_board_add (board, &gb_kind_square_bumper, "x=%d; y=10", x)
                                : GB_ID_NONE;

      third = x == 2 ? id : third;
    }
    test_board_add (board, &gb_kind_wall, "x=8; y=10.125; points=0 0, 2 0, 3.25 0");
    test_board_add (board, &gb_kind_left_flipper, "x=11; y=10; length=2.25; raised=true");
    world = gb_world_new (board);
    while (test_get_ball (world, ball).position.x < 18) {
      n_hits += test_run (world, GB_TICK_SECONDS, third);
      g_assert_cmpfloat_with_epsilon (test_get_ball (world, ball).position.y, 9.75, 1e-6);
      g_assert_cmpfloat_with_epsilon (test_get_ball (world, ball).velocity.x / speed, 1, 1e-6);
    }
    g_assert_cmpuint (n_hits, ==, 1);
  }
}

static void
test_slides_down_triangles (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG);
  double lift = 0.25 * G_SQRT2;
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=%.17g; elasticity=0.5", 1 - lift);
  g_autoptr (GbWorld) world = NULL;

  for (int i = 0; i < 18; i++)
    test_board_add (board, &gb_kind_triangle_bumper, "x=%d; y=%d; orientation=270", i, i);
  world = gb_world_new (board);
  test_run (world, 1.5, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).position, 15.0625, 15.0625 - lift, 1e-6);
}

static void
test_cradle_and_shot (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId flipper = test_board_add (board, &gb_kind_left_flipper,
                                 "x=5; y=15; length=3; restAngle=60; sweep=55; raised=true");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5.6; y=14; elasticity=0.4");
  g_autoptr (GbWorld) world = NULL;
  GbVec cradled;

  test_board_add (board, &gb_kind_wall, "x=1; y=13; points=0 0, 4.1 2.1");
  test_board_bind (board, ' ', GB_KEY_DOWN, flipper);
  world = gb_world_new (board);
  test_run (world, 10, GB_ID_NONE);
  cradled = test_get_ball (world, ball).position;
  test_assert_near (cradled, 5.25, 14.7, 0.3);
  g_assert_cmpuint (test_run (world, 60, ball), ==, 0);
  test_assert_near (test_get_ball (world, ball).position, cradled.x, cradled.y, 0);

  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  while (test_get_ball (world, ball).position.x < 6.8) {
    gb_world_tick (world);
    g_assert_cmpfloat (test_get_seconds (world), <, 73);
  }
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  test_run (world, 0.1, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).velocity.y, <, -20);
}

static void
test_slowest_bounce (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId at_wall = test_board_add (board, &gb_kind_ball, "x=19.7; y=5; xVelocity=0.01");
  GbId at_ball = test_board_add (board, &gb_kind_ball, "x=5; y=10; xVelocity=0.01");
  GbId struck = test_board_add (board, &gb_kind_ball, "x=5.55; y=10");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 10, GB_ID_NONE);
  test_assert_near (test_get_ball (world, at_wall).velocity, -0.01, 0, 1e-12);
  test_assert_near (test_get_ball (world, at_ball).velocity, 0, 0, 1e-12);
  test_assert_near (test_get_ball (world, struck).velocity, 0.01, 0, 1e-12);
}

static void
test_slow_roll_bounces (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=19.7; y=19.75; xVelocity=0.02");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 5, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).velocity.x, <, -0.015);
}

static void
test_faint_gravity (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG "; gravity=0.0002");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 10, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).position, 5, 5.01, 1e-9);
}

/* A solid sphere that is set sliding ends up rolling at 5/7 of its speed. */
static void
test_friction_makes_it_roll (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=19.75; xVelocity=7");
  g_autoptr (GbWorld) world = NULL;

  test_board_set (board, GB_ID_OUTER_WALLS, "friction=0.3");
  world = gb_world_new (board);
  test_run (world, 1, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).velocity, 5, 0, 1e-6);
  g_assert_cmpfloat_with_epsilon (test_get_ball (world, ball).spin, 5 / 0.25, 1e-5);
}

static guint
count_awake (const GbWorld *world)
{
  guint n_awake = 0;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
    n_awake += gb_world_get_ball (world, id).status == GB_BALL_AWAKE;
  return n_awake;
}

static void
test_pile (void)
{
  g_autoptr (TestScene) scene = test_scene_new (TEST_SCENE_PILE);
  g_autoptr (GbWorld) world = NULL;

  test_board_set (scene->board, GB_ID_SETTINGS, "sleeping=true");
  world = gb_world_new (scene->board);
  while (count_awake (world) > 0) {
    test_run (world, 1, GB_ID_NONE);
    g_test_message ("%g s: overlap %g L", test_get_seconds (world),
                    test_get_depth_in_balls (world));
    g_assert_cmpfloat (test_get_depth_in_balls (world), <=, 0.02);
    g_assert_cmpfloat (test_get_seconds (world), <, 30);
  }
  g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.001);

  /* Taking a ball from the bottom wakes what lay on it. */
  gb_world_place_ball (world, 1990, gb_vec (20, 1), gb_vec (0, 0));
  g_assert_cmpuint (count_awake (world), >, 1000);
}

/* These are the heaps in which a solver's errors feed on themselves. */
static void
test_hard_piles (void)
{
  static const struct {
    int columns, rows;
    double least_radius, most_radius, elasticity;
  } piles[] = {
    { 8, 150, 0.25, 0.25, 0.5 },
    { 30, 40, 0.08, 0.36, 0.5 },
    { 30, 40, 0.25, 0.25, 0 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (piles); i++) {
    g_autofree char *settings =
      g_strdup_printf ("width=%d; height=%d", piles[i].columns * 5 / 6 + 2, piles[i].rows);
    g_autoptr (GbBoard) board = test_board_new (settings);
    g_autoptr (GbWorld) world = NULL;
    guint n_restless = 0;

    for (int row = 0; row < piles[i].rows; row++) {
      for (int column = 0; column < piles[i].columns; column++) {
        double radius = piles[i].least_radius
                        + (piles[i].most_radius - piles[i].least_radius) * g_rand_double (random);

        test_board_add (board, &gb_kind_ball, "x=%g; y=%g; radius=%g; mass=%g; elasticity=%g",
                        0.5 + 0.83 * column + 0.1 * g_rand_double (random),
                        piles[i].rows - 1 - 0.83 * row, radius, 16 * radius * radius,
                        piles[i].elasticity);
      }
    }
    world = gb_world_new (board);
    test_run (world, 12, GB_ID_NONE);
    for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
      n_restless += gb_vec_length (gb_world_get_ball (world, id).velocity) > 0.1;
    g_assert_cmpuint (n_restless, <, 20);
    g_assert_cmpfloat (test_get_depth_in_balls (world), <, 0.01);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/resting/is-still-and-one-hit", test_rests_still);
  g_test_add_func ("/sim/resting/sleeps-in-a-groove", test_comes_to_rest_in_a_groove);
  g_test_add_func ("/sim/resting/no-hop-or-loss-at-seams", test_seams);
  g_test_add_func ("/sim/resting/slides-down-a-row-of-triangles", test_slides_down_triangles);
  g_test_add_func ("/sim/resting/a-flipper-cradles-and-shoots", test_cradle_and_shot);
  g_test_add_func ("/sim/resting/the-slowest-ball-bounces", test_slowest_bounce);
  g_test_add_func ("/sim/resting/a-slow-roll-bounces-off-a-wall", test_slow_roll_bounces);
  g_test_add_func ("/sim/resting/nothing-sleeps-in-mid-air", test_faint_gravity);
  g_test_add_func ("/sim/resting/friction-makes-a-ball-roll", test_friction_makes_it_roll);
  g_test_add_func ("/sim/resting/a-pile-settles-and-sleeps", test_pile);
  g_test_add_func ("/sim/resting/deep-mixed-and-dead-piles-settle", test_hard_piles);
  return g_test_run ();
}
