#include "geometry/trig.h"
#include "support/runs.h"
#include "support/scenes.h"

static GbVec
get_momentum (const GbWorld *world)
{
  GbVec momentum = { 0, 0 };

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);

    momentum = gb_vec_step (momentum, ball.velocity, ((const GbTranslatable *) ball.gizmo)->mass);
  }
  return momentum;
}

static double
get_worst_drift (const GbBoard *board, double seconds)
{
  g_autoptr (GbWorld) world = gb_world_new (board);
  double start = test_get_energy (world), worst = 0;

  while (test_get_seconds (world) < seconds) {
    gb_world_tick (world);
    worst = fmax (worst, fabs (test_get_energy (world) / start - 1));
  }
  return worst;
}

static void
test_lossless_energy (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double worst = 0;

  for (int trial = 0; trial < 100; trial++) {
    g_autoptr (GbBoard) board =
      test_board_new (trial % 4 == 3 ? TEST_NO_DRAG "; gravityAngle=-30" : TEST_NO_DRAG);
    GbVec velocity =
      gb_vec_scale (gb_direction (g_rand_double_range (random, 0, 360)), 5 + trial % 40);

    for (int i = 0; i < 8; i++) {
      test_board_add (board, &gb_kind_square_bumper, "x=%d; y=6", 2 + i);
      test_board_add (board, &gb_kind_circle_bumper, "x=%d; y=9", 1 + 2 * i);
      test_board_add (board, &gb_kind_triangle_bumper, "x=%d; y=3; orientation=%d", 2 + 2 * i,
                      35 * i);
    }
    test_board_add (board, &gb_kind_wall, "x=4; y=13; points=0 0 -150, 8 0");
    test_board_add (board, &gb_kind_ball, "x=%g; y=1; xVelocity=%g; yVelocity=%g", 1 + 0.17 * trial,
                    velocity.x, velocity.y);
    worst = fmax (worst, get_worst_drift (board, 60));
  }
  g_test_message ("worst drift: %g", worst);
  g_assert_cmpfloat (worst, <, 1e-9);
}

static void
test_lossless_gas (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG);

  for (int i = 0; i < 12; i++)
    test_board_add (board, &gb_kind_ball, "x=%g; y=%d; xVelocity=%d; radius=%g; mass=%d",
                    1.5 + 1.5 * i, 2 + i % 5, 3 * i - 16, 0.2 + 0.04 * i, 1 + i % 4);
  g_assert_cmpfloat (get_worst_drift (board, 60), <, 1e-9);
}

/* A smooth curve does no work, however dead its material is to an impact. */
static void
test_loop_keeps_speed (void)
{
  for (int speed = 2; speed <= 200; speed += 18) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    GbId loop = test_board_add (
      board, &gb_kind_wall,
      "x=6; y=5; points=0 0, 8 0 180, 8 10, 0 10 180, 0 0; thickness=0.5; elasticity=0.2");
    GbId ball = test_board_add (board, &gb_kind_ball, "x=7; y=5.5; xVelocity=%d", speed);
    g_autoptr (GbWorld) world = gb_world_new (board);

    g_assert_cmpuint (test_run (world, 20.0 / speed, loop), ==, 1);
    test_run (world, 25.0 / speed, loop);
    g_assert_cmpfloat_with_epsilon (gb_vec_length (test_get_ball (world, ball).velocity) / speed, 1,
                                    0.01);
  }
}

static void
test_pair_momentum (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int trial = 0; trial < 200; trial++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; width=100; height=100");
    GbId ball = test_board_add (board, &gb_kind_ball,
                                "x=45; y=50; xVelocity=10; mass=%g; elasticity=%g; friction=%d",
                                g_rand_double_range (random, 0.1, 10), trial / 200.0, trial % 2);
    g_autoptr (GbWorld) world = NULL;
    GbVec before;
    double energy;

    test_board_add (board, &gb_kind_ball, "x=50; y=%g; radius=1; mass=3",
                    g_rand_double_range (random, 49, 51));
    world = gb_world_new (board);
    before = get_momentum (world);
    energy = test_get_energy (world);
    g_assert_cmpuint (test_run (world, 1, ball), ==, 1);
    test_assert_near (get_momentum (world), before.x, before.y, 1e-10);
    g_assert_cmpfloat (test_get_energy (world), <, energy);
  }
}

static void
test_newtons_cradle (void)
{
  const char *const settings[] = { TEST_WEIGHTLESS, TEST_NO_DRAG };

  for (int variant = 0; variant < 4; variant++) {
    g_autoptr (GbBoard) board = test_board_new (settings[variant % 2]);
    int n_thrown = 1 + variant / 2;
    g_autoptr (GbWorld) world = NULL;
    GbId balls[6];

    for (int i = 0; i < 6; i++)
      balls[i] = test_board_add (board, &gb_kind_ball, "x=%g; y=19.75; xVelocity=%d",
                                 0.5 * i + (i < n_thrown ? 2 : 7), i < n_thrown ? 5 : 0);
    world = gb_world_new (board);
    test_run (world, 1.5, GB_ID_NONE);
    for (int i = 0; i < 6; i++)
      test_assert_near (test_get_ball (world, balls[i]).velocity, i >= 6 - n_thrown ? 5 : 0, 0,
                        1e-6);
  }
}

static void
test_pool_break (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; width=100; height=100");
  g_autoptr (GbWorld) world = NULL;
  guint n_scattered = 0;

  test_board_add (board, &gb_kind_ball, "x=45; y=50.01; xVelocity=40");
  for (int row = 0; row < 5; row++)
    for (int i = 0; i <= row; i++)
      test_board_add (board, &gb_kind_ball, "x=%.17g; y=%.17g", 50 + row * sqrt (3) / 4,
                      50 + 0.5 * i - 0.25 * row);
  world = gb_world_new (board);
  test_run (world, 1, GB_ID_NONE);

  test_assert_near (get_momentum (world), 40, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_get_energy (world), 800, 1e-6);
  for (GbBallId id = 0; id < 16; id++)
    n_scattered += gb_vec_length (gb_world_get_ball (world, id).velocity) > 1;
  g_assert_cmpuint (n_scattered, >=, 10);
}

static void
test_elasticities_multiply (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5.5; xVelocity=10; elasticity=0.5");
  GbId square = test_board_add (board, &gb_kind_square_bumper, "x=8; y=5; elasticity=0.8");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run_until_hit (world, 1, square);
  test_assert_near (test_get_ball (world, ball).velocity, -4, 0, 1e-12);
}

static void
test_terminal_speed (void)
{
  g_autoptr (GbBoard) board = test_board_new ("height=1000");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10; y=1");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 15, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).velocity, 0, 31.127, 0.001);
}

static void
test_gravity_direction (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG "; gravity=8; gravityAngle=90");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10; y=10");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 1, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).position, 6, 10, 1e-12);
  test_assert_near (test_get_ball (world, ball).velocity, -8, 0, 1e-12);
}

static void
test_speed_limit (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball,
                              "x=10; y=10; xVelocity=3000; yVelocity=4000; elasticity=3");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_assert_near (test_get_ball (world, ball).velocity, 120, 160, 1e-9);
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (gb_vec_length (test_get_ball (world, ball).velocity), 200, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/flight/terminal-speed-is-31.1", test_terminal_speed);
  g_test_add_func ("/sim/flight/gravity-pulls-in-any-direction", test_gravity_direction);
  g_test_add_func ("/sim/flight/speed-is-limited", test_speed_limit);
  g_test_add_func ("/sim/energy/elasticities-multiply", test_elasticities_multiply);
  g_test_add_func ("/sim/momentum/any-pair-keeps-it", test_pair_momentum);
  g_test_add_func ("/sim/momentum/newtons-cradle", test_newtons_cradle);
  g_test_add_func ("/sim/momentum/pool-break", test_pool_break);
  g_test_add_func ("/sim/energy/a-loop-keeps-speed", test_loop_keeps_speed);
  g_test_add_func ("/sim/energy/a-lossless-ball-keeps-it", test_lossless_energy);
  g_test_add_func ("/sim/energy/unequal-lossless-balls-keep-it", test_lossless_gas);
  return g_test_run ();
}
