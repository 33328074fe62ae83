#include "support/runs.h"

/* clang-format off */
#define UP { 0, -1 }
#define DOWN { 0, 1 }
#define LEFT { -1, 0 }
#define RIGHT { 1, 0 }
/* clang-format on */

static void
assert_bar (const GbWorld *world, GbId id, GbVec pivot, GbVec direction)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (world), id);
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  GbEdge bar = gb_shape_get_edge (
    &outline, 0, gb_gizmo_get_posed_frame (gizmo, gb_world_get_pose (world, id, 1)));

  test_assert_near (bar.origin, 5 + pivot.x, 7 + pivot.y, 0);
  test_assert_near (bar.span, 1.5 * direction.x, 1.5 * direction.y, 0);
  g_assert_cmpfloat (bar.radius, ==, 0.25);
}

static void
test_poses (void)
{
  static const struct {
    const GbKind *kind;
    int degrees;
    GbVec pivot, rest, flipped;
  } poses[] = {
    { &gb_kind_left_flipper, 0, { 0.25, 0.25 }, DOWN, RIGHT },
    { &gb_kind_left_flipper, 90, { 1.75, 0.25 }, LEFT, DOWN },
    { &gb_kind_left_flipper, 180, { 1.75, 1.75 }, UP, LEFT },
    { &gb_kind_left_flipper, 270, { 0.25, 1.75 }, RIGHT, UP },
    { &gb_kind_right_flipper, 0, { 1.75, 0.25 }, DOWN, LEFT },
    { &gb_kind_right_flipper, 90, { 1.75, 1.75 }, LEFT, UP },
    { &gb_kind_right_flipper, 180, { 0.25, 1.75 }, UP, RIGHT },
    { &gb_kind_right_flipper, 270, { 0.25, 0.25 }, RIGHT, DOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (poses); i++) {
    g_autoptr (GbBoard) board = test_board_new ("");
    GbId id = test_board_add (board, poses[i].kind, "x=5; y=7; orientation=%d", poses[i].degrees);
    GbBox bounds = gb_gizmo_get_bounds (gb_board_get_gizmo (board, id));
    g_autoptr (GbWorld) world = NULL;

    test_assert_near (bounds.min, 5, 7, 0);
    test_assert_near (bounds.max, 7, 9, 0);
    test_board_bind (board, ' ', GB_KEY_DOWN, id);
    world = gb_world_new (board);
    for (int toggles = 0; toggles < 3; toggles++) {
      assert_bar (world, id, poses[i].pivot, toggles % 2 == 0 ? poses[i].rest : poses[i].flipped);
      gb_world_send_key (world, ' ', GB_KEY_DOWN);
      test_run (world, GB_TICK_SECONDS + 1.0 / 12, GB_ID_NONE);
    }
  }
}

static void
test_reverses_at_once (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId id = test_board_add (board, &gb_kind_right_flipper, "x=5; y=7");
  g_autoptr (GbWorld) world = NULL;

  test_board_bind (board, ' ', GB_KEY_DOWN, id);
  world = gb_world_new (board);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  test_run (world, 10 * GB_TICK_SECONDS, GB_ID_NONE);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  gb_world_tick (world);
  g_assert_cmpfloat (gb_world_get_pose (world, id, 1).degrees, ==, 45);
  gb_world_tick (world);
  g_assert_cmpfloat (gb_world_get_pose (world, id, 1).degrees, ==, 40.5);
  g_assert_cmpfloat (gb_world_get_pose (world, id, 0.5).degrees, ==, 42.75);
}

static void
test_bounce (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId id = test_board_add (board, &gb_kind_left_flipper, "x=5; y=7");
  GbId thrown = test_board_add (board, &gb_kind_ball, "x=3; y=8; xVelocity=10");
  GbId struck = test_board_add (board, &gb_kind_ball, "x=5.75; y=8.25");
  g_autoptr (GbWorld) world = NULL;

  test_board_bind (board, ' ', GB_KEY_DOWN, id);
  world = gb_world_new (board);
  test_run_until_hit (world, 1, thrown);
  test_assert_near (test_get_ball (world, thrown).velocity, -9.5, 0, 1e-9);

  /* 1 L from the pivot, the bar moves at 6π L/s. */
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  test_run_until_hit (world, 1, struck);
  test_assert_near (test_get_ball (world, struck).velocity, 1.95 * 6 * G_PI, 0, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/flipper/all-eight-poses", test_poses);
  g_test_add_func ("/kinds/flipper/reverses-at-once", test_reverses_at_once);
  g_test_add_func ("/kinds/flipper/adds-its-own-speed-to-a-bounce", test_bounce);
  return g_test_run ();
}
