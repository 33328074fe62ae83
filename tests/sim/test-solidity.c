#include "geometry/trig.h"
#include "support/runs.h"

#define MAX_DEPTH 0.001

/* Looking is far slower than ticking, so this does not look at every tick; with -m thorough it
 * does. */
static void
test_random_boards (void)
{
  double deepest = 0;

  for (guint32 seed = 0; seed < 1000; seed++) {
    g_autoptr (GbBoard) board = test_board_new_random (seed);
    g_autoptr (GbWorld) world = gb_world_new (board);

    for (guint tick = 0; tick < 5 * GB_TICKS_PER_SECOND; tick++) {
      test_tick_flapping (world);
      if (!g_test_thorough () && (tick + seed) % 32 != 0)
        continue;
      deepest = fmax (deepest, test_get_depth_in_solids (world));
      g_assert_cmpfloat (test_get_depth_in_balls (world), <, 0.02);
      if (deepest > MAX_DEPTH)
        g_error ("Board %u has a ball %g L deep at tick %u", seed, deepest, tick);
    }
  }
  g_test_message ("deepest: %g L", deepest);
}

static void
test_head_on_pairs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 1000; trial++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    double radius = trial % 2 == 0 ? 0.25 : 0.05;
    GbId left = test_board_add (board, &gb_kind_ball, "x=%g; y=10; xVelocity=200; radius=%g",
                                g_rand_double_range (random, 4, 6), radius);
    g_autoptr (GbWorld) world = NULL;

    test_board_add (board, &gb_kind_ball, "x=15; y=%g; xVelocity=-200; radius=%g",
                    10 + radius * g_rand_double_range (random, -1.98, 1.98), radius);
    world = gb_world_new (board);
    g_assert_cmpuint (test_run (world, 0.035, left), ==, 1);
    g_assert_cmpfloat (test_get_ball (world, left).velocity.x, <, 199.9);
  }
}

static GbShape
get_first_part (const GbGizmo *gizmo)
{
  GbPart parts[GB_MAX_PARTS];

  return gb_gizmo_get_parts (gizmo, parts) > 0 ? parts[0].shape
                                               : gb_gizmo_get_kind (gizmo)->outline (gizmo);
}

/* The ball is aimed at the middle of the gizmo, from any side and at any speed. */
static void
shoot_at (const GbKind *kind, GRand *random)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; width=60; height=60");
  GbId target = test_board_add (board, kind, "x=30; y=30");
  const GbGizmo *gizmo = gb_board_get_gizmo (board, target);
  GbShape outline = get_first_part (gizmo);
  GbEdge edge = gb_shape_get_edge (&outline, 0, gb_gizmo_get_frame (gizmo));
  GbVec middle = gb_gizmo_is (gizmo, GB_TRAIT_MOVES) ? gb_gizmo_get_pivot (gizmo)
                                                     : gb_box_centre (gb_gizmo_get_bounds (gizmo));
  GbVec aim = gb_vec_sub (middle, gb_edge_get_offset (&edge, middle));
  GbVec way = gb_direction (g_rand_double_range (random, 0, 360));
  double speed =
    g_rand_boolean (random) ? GB_MAX_SPEED : g_rand_double_range (random, 5, GB_MAX_SPEED);
  GbVec from = gb_vec_step (aim, way, -g_rand_double_range (random, 4, 5));
  g_autoptr (GbWorld) world = NULL;
  guint n_hits = 0;
  GbId ball;

  ball = test_board_add (board, &gb_kind_ball,
                         "x=%.17g; y=%.17g; xVelocity=%.17g; yVelocity=%.17g; radius=0.05", from.x,
                         from.y, way.x * speed, way.y * speed);
  test_board_bind (board, ' ', GB_KEY_DOWN, target);
  world = gb_world_new (board);

  /* A gizmo that could slide away from the aim is left at rest. */
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES)
      && gb_shape_get_distance (&outline, gb_frame_undo (gb_gizmo_get_frame (gizmo), middle)) < 0)
    gb_world_send_key (world, ' ', GB_KEY_DOWN);
  while (test_get_seconds (world) < 10 / speed) {
    n_hits += test_run (world, GB_TICK_SECONDS, target);
    g_assert_cmpfloat (test_get_depth_in_solids (world), <, MAX_DEPTH);
  }

  /* Only the first part raises a hit, and another may have turned the ball away before that. */
  if (kind->parts != NULL
      && gb_vec_distance (test_get_ball (world, ball).velocity, gb_vec_scale (way, speed)) > 1e-6)
    return;
  g_assert_cmpuint (n_hits, >=, 1);
  if (gb_gizmo_is (gizmo, GB_TRAIT_SENSOR) || (outline.filled && outline.path == NULL))
    g_assert_cmpuint (n_hits, ==, 1);
}

static void
test_shots_at_every_kind (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (int shot = 0;
         (*kind)->outline != NULL && ((*kind)->traits & GB_TRAIT_BODILESS) == 0 && shot < 200;
         shot++)
      shoot_at (*kind, random);
}

/* In the frame of the bar, a ball that gets to its other side has gone through it. */
static void
test_shots_at_a_swinging_flipper (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int trial = 0; trial < 1000; trial++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; height=60");
    GbId flipper =
      test_board_add (board, &gb_kind_left_flipper, "x=10; y=30; restAngle=60; sweep=60");
    double x = g_rand_double_range (random, 10.3, 11.5);
    GbId ball = test_board_add (board, &gb_kind_ball, "x=%g; y=%g; yVelocity=200", x,
                                g_rand_double_range (random, 18, 28));
    g_autoptr (GbWorld) world = NULL;

    test_board_bind (board, ' ', GB_KEY_DOWN, flipper);
    world = gb_world_new (board);
    gb_world_send_key (world, ' ', GB_KEY_DOWN);
    test_run_until_hit (world, 0.1, flipper);
    g_assert_cmpfloat (test_get_ball (world, ball).velocity.y, <, 0);
  }
}

static void
test_squeeze (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int trial = 0; trial < 100; trial++) {
    g_autoptr (GbBoard) board = test_board_new ("width=2; height=2");
    g_autoptr (GbWorld) world = NULL;

    test_board_bind (board, ' ', GB_KEY_DOWN,
                     test_board_add (board, &gb_kind_left_flipper, "x=0; y=0"));
    for (int i = 0; i <= trial % 3; i++)
      test_board_add (board, &gb_kind_ball, "x=%g; y=%g", g_rand_double_range (random, 0.8, 1.7),
                      0.3 + 0.6 * i);
    world = gb_world_new (board);
    for (int tick = 0; tick < 3 * GB_TICKS_PER_SECOND; tick++) {
      test_tick_flapping (world);
      g_assert_cmpfloat (test_get_depth_in_solids (world), <, MAX_DEPTH);
      g_assert_cmpfloat (test_get_depth_in_balls (world), <, 0.02);
    }
  }
}

static void
test_layers (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=5.5; xVelocity=10; layer=1");
  GbId lower_ball = test_board_add (board, &gb_kind_ball, "x=3; y=5.5");
  GbId upper = test_board_add (board, &gb_kind_square_bumper, "x=15; y=5; layer=1");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_square_bumper, "x=5; y=5");
  test_board_add (board, &gb_kind_left_flipper, "x=7; y=5");
  test_board_add (board, &gb_kind_absorber, "x=10; y=5");
  world = gb_world_new (board);
  test_run_until_hit (world, 2, ball);
  g_assert_cmpfloat_with_epsilon (test_get_ball (world, ball).position.x, 14.75, 0.05);
  test_assert_near (test_get_ball (world, lower_ball).position, 3, 5.5, 0);

  /* The outer walls are on every layer. */
  g_assert_cmpuint (test_run (world, 2, GB_ID_OUTER_WALLS), ==, 1);
  test_run_until_hit (world, 2, upper);
}

static void
test_largest_among_smallest (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_ball,
                  "x=10; y=6; radius=5; mass=1000; yVelocity=200; elasticity=0.5");
  for (int i = 0; i < 100; i++)
    test_board_add (board, &gb_kind_ball, "x=%g; y=19.9; radius=0.05; mass=0.01; elasticity=0.5",
                    5 + 0.101 * i);
  world = gb_world_new (board);
  for (int tick = 0; tick < 4 * GB_TICKS_PER_SECOND; tick++) {
    gb_world_tick (world);
    g_assert_cmpfloat (test_get_depth_in_solids (world), <, MAX_DEPTH);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/solidity/no-head-on-pair-is-missed", test_head_on_pairs);
  g_test_add_func ("/sim/solidity/no-shot-crosses-any-kind", test_shots_at_every_kind);
  g_test_add_func ("/sim/solidity/no-shot-crosses-a-swinging-flipper",
                   test_shots_at_a_swinging_flipper);
  g_test_add_func ("/sim/solidity/a-flipper-squeezes-nothing-through", test_squeeze);
  g_test_add_func ("/sim/solidity/a-ball-meets-only-its-layer", test_layers);
  g_test_add_func ("/sim/solidity/the-largest-ball-crushes-none-through-the-floor",
                   test_largest_among_smallest);
  g_test_add_func ("/sim/solidity/holds-on-random-boards", test_random_boards);
  return g_test_run ();
}
