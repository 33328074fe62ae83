#include "geometry/grid.h"
#include "geometry/trig.h"
#include "model/path.h"
#include "support/runs.h"

static void
test_direction (void)
{
  for (int tenths = -7200; tenths <= 7200; tenths += 7) {
    double radians = tenths * G_PI / 1800;

    test_assert_near (gb_direction (tenths / 10.0), cos (radians), sin (radians), 4e-15);
  }
  test_assert_near (gb_direction (-270), 0, 1, 0);
  test_assert_near (gb_direction (540), -1, 0, 0);
}

static void
test_arc (void)
{
  GbEdge over = gb_edge_between (gb_vec (0, 0), gb_vec (2, 0), 180, 0.1);
  GbEdge under = gb_edge_between (gb_vec (0, 0), gb_vec (2, 0), -180, 0.1);

  /* Going right and turning clockwise, an arc passes over the top. */
  test_assert_near (gb_edge_get_bounds (&over).min, -0.1, -1.1, 1e-12);
  test_assert_near (gb_edge_get_bounds (&under).max, 2.1, 1.1, 1e-12);
  g_assert_cmpfloat_with_epsilon (gb_edge_get_distance (&over, gb_vec (1, -0.5)), 0.4, 1e-12);
  g_assert_cmpfloat_with_epsilon (gb_edge_get_distance (&over, gb_vec (2, 3)), 2.9, 1e-12);
}

/* A square with a notch in its top, a bulge on its right and a bite out of its bottom. */
static void
test_concave_inside (void)
{
  static const struct {
    GbVec point;
    double distance;
  } cases[] = {
    { { 2, 0.5 }, 0.5 / G_SQRT2 * 3 },
    { { 5, 4 }, -1 },
    { { 4, 3.9 }, -1.9 },
    { { 7, 4 }, 1 },
    { { 2, 8 }, 2 },
    { { 2, 7 }, 1 },
    { { 0.5, 2 }, -0.5 },
    { { -1, 8 }, 1 },
  };
  g_autofree GbPath *path = gb_path_parse ("0 0, 2 2, 4 0, 4 2 180, 4 6, 4 8 -180, 0 8", NULL);
  GbShape shape = gb_shape_fill (path);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat_with_epsilon (gb_shape_get_distance (&shape, cases[i].point),
                                    cases[i].distance, 1e-9);
}

static void
test_boxes_overlap (void)
{
  GbBox unit = gb_box_sized (1, 1);
  GbFrame beside = { { 1, 0 }, { 1, 0 } };

  g_assert_false (gb_turned_boxes_overlap (unit, GB_FRAME_IDENTITY, unit, beside));
  g_assert_true (
    gb_turned_boxes_overlap (unit, GB_FRAME_IDENTITY, unit,
                             gb_frame_about (gb_vec (0.5, 0.5), gb_direction (45), gb_vec (1, 0))));
  g_assert_false (
    gb_turned_boxes_overlap (unit, GB_FRAME_IDENTITY, unit,
                             gb_frame_about (gb_vec (0.5, 0.5), gb_direction (45), gb_vec (1, 1))));
}

static gboolean
is_listed (const GbGrid *grid, GbCells cells)
{
  for (int y = cells.top; y <= cells.bottom; y++)
    if (gb_grid_get_row (grid, cells, y).first < gb_grid_get_row (grid, cells, y).end)
      return TRUE;
  return FALSE;
}

static void
test_grid_misses_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 200; trial++) {
    GbEdge edge = gb_edge_between (test_random_point (random, 20), test_random_point (random, 20),
                                   trial % 2 * (3 * trial - 300), 0.1 * (trial % 3));
    GbGridBuilder *builder = gb_grid_builder_new (gb_vec (20, 20), 1 + trial % 5 % 2, 0.5);
    GbGrid grid;

    gb_grid_builder_add_edge (builder, 0, &edge);
    grid = gb_grid_builder_finish (builder);
    for (int i = 0; i < 200; i++) {
      GbVec point = test_random_point (random, 20);
      GbCells cells = gb_grid_cover (&grid, point, 0.01 * i);

      if (!is_listed (&grid, cells))
        g_assert_cmpfloat (gb_edge_get_distance (&edge, point), >=,
                           fmax (gb_grid_get_sight (&grid, cells, point), 0.01 * i) - 1e-8);
    }
    gb_grid_clear (&grid);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/direction/matches-sine-and-cosine", test_direction);
  g_test_add_func ("/geometry/arc/bends-clockwise", test_arc);
  g_test_add_func ("/geometry/shape/knows-its-inside", test_concave_inside);
  g_test_add_func ("/geometry/boxes/touching-is-not-overlap", test_boxes_overlap);
  g_test_add_func ("/geometry/grid/misses-nothing", test_grid_misses_nothing);
  return g_test_run ();
}
