/* Any outline may slide and turn. This defines a kind that does both, as a new kind would. */
#include "kinds/common.h"
#include "support/runs.h"

typedef struct {
  GbGizmo gizmo;
  GbPath *path;
  gboolean filled;
  GbPose rate;
} Glider;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_POINTS (offsetof (Glider, path), "-2 0, 2 0"),
  { "filled", .type = GB_VALUE_SWITCH, .offset = offsetof (Glider, filled) },
  { "vx", .offset = offsetof (Glider, rate.shift.x), .min = -200, .max = 200 },
  { "vy", .offset = offsetof (Glider, rate.shift.y), .min = -200, .max = 200 },
  { "spin", .offset = offsetof (Glider, rate.degrees), .min = -2000, .max = 2000 },
  GB_PROPERTIES_MATERIAL (1),
  { 0 },
};

static GbBox
glider_box (const GbGizmo *gizmo)
{
  return gb_box_around (gb_vec (0, 0), 4);
}

static GbShape
glider_outline (const GbGizmo *gizmo)
{
  const Glider *glider = (const Glider *) gizmo;

  return glider->filled ? gb_shape_fill (glider->path) : gb_shape_stroke (glider->path, 0);
}

static gboolean
glider_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  GbPose rate = ((const Glider *) gizmo)->rate;

  state->pose.shift = gb_vec_step (state->pose.shift, rate.shift, GB_TICK_SECONDS);
  state->pose.degrees += rate.degrees * GB_TICK_SECONDS;
  return TRUE;
}

static const GbKind glider = {
  .schema = { GB_RECORD_GIZMO, "glider", .size = sizeof (Glider), properties },
  .traits = GB_TRAIT_MOVES,
  .box = glider_box,
  .outline = glider_outline,
  .state_size = sizeof (GbState),
  .tick = glider_tick,
};

static void
test_paddle_hits (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS "; width=100");
  GbId paddle = test_board_add (board, &glider, "x=5; y=10; points=0 -2, 0 2; vx=90");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=70; y=10");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run_until_hit (world, 1, paddle);
  test_assert_near (test_get_ball (world, ball).velocity, 180, 0, 1e-6);
}

static void
test_lift_carries (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId lift = test_board_add (board, &glider, "x=10; y=15; vy=-2; elasticity=0.2");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10; y=14.75");
  g_autoptr (GbWorld) world = gb_world_new (board);

  test_run (world, 1, lift);
  g_assert_cmpuint (test_run (world, 4, lift), ==, 0);
  test_assert_near (test_get_ball (world, ball).position, 10, 4.75, 1e-6);

  /* At the ceiling it must wait. */
  test_run (world, 5, lift);
  g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.001);
  g_assert_cmpfloat_with_epsilon (gb_world_get_pose (world, lift, 1).shift.y, -14.5, 0.01);
}

static void
test_belt_drags (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=6; y=14.75");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &glider, "x=5; y=15; vx=3.5; friction=1");
  world = gb_world_new (board);
  test_run (world, 0.5, GB_ID_NONE);
  test_assert_near (test_get_ball (world, ball).velocity, 1, 0, 1e-6);
}

static void
test_drums_hold_their_balls (void)
{
  const char *const outlines[] = { "points=-3 0 180, 3 0 180, -3 0",
                                   "points=-2 -2, 2 -2, 2 2, 0 1, -2 2, -2 -2",
                                   "points=-3 0 180, 3 0 -60, 0 2, -3 0" };

  for (int trial = 0; trial < 30; trial++) {
    g_autoptr (GbBoard) board = test_board_new ("width=40");
    GbId drum = test_board_add (board, &glider, "x=6; y=10; %s; vx=%d; spin=%d; friction=%d",
                                outlines[trial % 3], trial % 7, 40 * trial - 500, trial % 2);
    g_autoptr (GbWorld) world = NULL;

    for (int i = 0; i < 3; i++)
      test_board_add (board, &gb_kind_ball, "x=%d; y=9.5; yVelocity=%d; elasticity=%g", 5 + i,
                      100 * i, 0.5 * i);
    world = gb_world_new (board);
    while (test_get_seconds (world) < 2) {
      gb_world_tick (world);
      g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.001);
    }
    for (GbBallId id = 0; id < 3; id++)
      test_assert_near (gb_vec_sub (gb_world_get_ball (world, id).position,
                                    gb_world_get_pose (world, drum, 1).shift),
                        6, 10, 3);
  }
}

static void
test_rotor (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId rotor =
    test_board_add (board, &gb_kind_rotor, "x=5; y=5; speed=90; direction=anticlockwise");
  g_autoptr (GbWorld) world = NULL;

  test_board_bind (board, ' ', GB_KEY_DOWN, rotor);
  world = gb_world_new (board);
  test_run (world, 1 - GB_TICK_SECONDS, GB_ID_NONE);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (gb_world_get_pose (world, rotor, 0).degrees, -90, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/moving/a-paddle-gives-twice-its-speed", test_paddle_hits);
  g_test_add_func ("/sim/moving/a-lift-carries-and-never-crushes", test_lift_carries);
  g_test_add_func ("/sim/moving/a-rough-belt-drags-a-ball", test_belt_drags);
  g_test_add_func ("/sim/moving/a-rotor-turns-and-stops", test_rotor);
  g_test_add_func ("/sim/moving/turning-drums-hold-their-balls", test_drums_hold_their_balls);
  return g_test_run ();
}
