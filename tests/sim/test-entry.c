#include "support/runs.h"

/* No ball may jump or gain speed on its way out, and all must end up in play. */
static void
assert_eased_out (const GbBoard *board, double seconds)
{
  g_autoptr (GbWorld) world = gb_world_new (board);

  while (test_get_seconds (world) < seconds) {
    gb_world_tick (world);
    for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
      GbBallReport ball = gb_world_get_ball (world, id);

      g_assert_cmpfloat (gb_vec_distance (ball.position, ball.previous_position), <, 0.05);
      g_assert_cmpfloat (gb_vec_length (ball.velocity), <, 0.01);
    }
  }
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
    g_assert_cmpint (gb_world_get_ball (world, id).status, !=, GB_BALL_BLOCKED);
  g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.001);
  g_assert_cmpfloat (test_get_depth_in_balls (world), <, 0.011);
}

static void
test_in_a_solid (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    const GbGizmo *gizmo;
    GbVec middle;

    if ((*kind)->outline == NULL)
      continue;
    gizmo = gb_board_get_gizmo (board, test_board_add (board, *kind, "x=5; y=5"));
    middle = gb_gizmo_get_pivot (gizmo);
    if (gb_schema_find (&(*kind)->schema, "running") != NULL)
      test_board_set (board, gizmo->record.id, "running=false");
    if ((*kind)->force != NULL)
      test_board_set (board, gizmo->record.id, "on=false");
    test_board_add (board, &gb_kind_ball, "x=%g; y=%g", middle.x, middle.y);
    assert_eased_out (board, 1);
  }
}

static void
test_in_the_wall (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);

  test_board_add (board, &gb_kind_ball, "x=0; y=15");
  test_board_add (board, &gb_kind_ball, "x=20; y=20");
  assert_eased_out (board, 1);
}

static void
test_on_each_other (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);

  for (int i = 0; i < 60; i++)
    test_board_add (board, &gb_kind_ball, "x=10; y=10");
  assert_eased_out (board, 10);
}

static void
test_no_way_out (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId buried = test_board_add (board, &gb_kind_ball, "x=10; y=10; xVelocity=50");
  GbId outside = test_board_add (board, &gb_kind_ball, "x=391; y=-4");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_square_bumper, "x=2; y=2; width=16; height=16");
  world = gb_world_new (board);
  test_run (world, 3, GB_ID_NONE);
  test_assert_near (test_get_ball (world, buried).position, 10, 10, 0);
  test_assert_near (test_get_ball (world, outside).position, 391, -4, 0);
  g_assert_cmpint (test_get_ball (world, outside).status, ==, GB_BALL_BLOCKED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/entry/eased-out-of-any-kind", test_in_a_solid);
  g_test_add_func ("/sim/entry/eased-out-of-the-wall", test_in_the_wall);
  g_test_add_func ("/sim/entry/eased-out-of-each-other", test_on_each_other);
  g_test_add_func ("/sim/entry/stays-put-with-no-way-out", test_no_way_out);
  return g_test_run ();
}
