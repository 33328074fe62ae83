#include "support/runs.h"

/* A ball that flies level at the middle of the slope is turned straight up or down. */
static void
test_triangles (void)
{
  static const struct {
    int degrees;
    GbVec right_angle;
  } triangles[] = {
    { 0, { 5, 5 } },
    { 90, { 6, 5 } },
    { 180, { 6, 6 } },
    { 270, { 5, 6 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (triangles); i++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    GbId id = test_board_add (board, &gb_kind_triangle_bumper, "x=5; y=5; orientation=%d",
                              triangles[i].degrees);
    GbVec outward = gb_vec_scale (gb_vec_sub (gb_vec (5.5, 5.5), triangles[i].right_angle), 2);
    GbId ball = test_board_add (board, &gb_kind_ball, "x=%g; y=5.5; xVelocity=%g",
                                5.5 + 3 * outward.x, -10 * outward.x);
    g_autoptr (GbWorld) world = gb_world_new (board);

    g_assert_cmpfloat (gb_gizmo_get_distance (gb_board_get_gizmo (board, id), GB_POSE_REST,
                                              triangles[i].right_angle),
                       ==, 0);
    test_run_until_hit (world, 1, id);
    test_assert_near (test_get_ball (world, ball).velocity, 0, 10 * outward.y, 1e-12);
  }
}

static void
test_square_and_circle (void)
{
  const GbKind *const kinds[] = { &gb_kind_square_bumper, &gb_kind_circle_bumper };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
    GbId id = test_board_add (board, kinds[i], "x=5; y=5");
    GbId ball = test_board_add (board, &gb_kind_ball, "x=5.5; y=9.25; yVelocity=-5");
    g_autoptr (GbWorld) world = gb_world_new (board);

    g_assert_cmpuint (test_run (world, 1, id), ==, 1);
    test_assert_near (test_get_ball (world, ball).position, 5.5, 8.25, 1e-8);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/triangle/all-four-orientations", test_triangles);
  g_test_add_func ("/kinds/bumpers/fill-a-cell-and-reflect-fully", test_square_and_circle);
  return g_test_run ();
}
