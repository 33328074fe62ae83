#include "analysis/forecaster.h"
#include "support/machines.h"

#define SECONDS 2

static GArray *
list_legs (const GbBoard *board, double seconds)
{
  g_autoptr (GbForecast) forecast = gb_forecast_new (board, seconds);
  GArray *legs = g_array_new (FALSE, FALSE, sizeof (GbLeg));

  for (;;) {
    g_autoptr (GbStretch) stretch = gb_forecast_advance (forecast, NULL);

    if (stretch == NULL)
      return legs;
    g_array_append_vals (legs, stretch->legs->data, stretch->legs->len);
  }
}

static gboolean
has_hit (const GbWorld *world, const GbLeg *leg)
{
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (world, &n_hits);

  for (guint i = 0; i < n_hits; i++)
    if (hits[i].ball == leg->ball && gb_vec_equal (hits[i].position, leg->to))
      return TRUE;
  return FALSE;
}

static int
compare_ticks (const GbLeg *a, const GbLeg *b)
{
  return (int) a->ticks - (int) b->ticks;
}

static void
test_equals_the_run (void)
{
  guint n_checked = 0;

  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (GbBoard) board =
      seed % 2 ? test_board_new_machine (seed) : test_board_new_random (seed);
    g_autoptr (GArray) legs = list_legs (board, SECONDS);
    g_autoptr (GbWorld) world = gb_world_new (board);

    g_array_sort (legs, (GCompareFunc) compare_ticks);
    for (guint i = 0; i < legs->len; i++, n_checked++) {
      const GbLeg *leg = &g_array_index (legs, GbLeg, i);

      while (gb_world_get_ticks (world) < leg->ticks)
        gb_world_tick (world);
      g_assert_true (leg->ends_in_hit
                       ? has_hit (world, leg)
                       : gb_vec_equal (gb_world_get_ball_position (world, leg->ball), leg->to));
    }
  }
  g_assert_cmpuint (n_checked, >, 5000);
}

static double
get_distance (const GArray *legs, GbVec point)
{
  double least = INFINITY;

  for (guint i = 0; i < legs->len; i++) {
    const GbLeg *leg = &g_array_index (legs, GbLeg, i);
    GbVec along = gb_vec_sub (leg->to, leg->from);
    double share =
      gb_vec_dot (gb_vec_sub (point, leg->from), along) / MAX (gb_vec_length2 (along), 1e-30);

    least =
      MIN (least, gb_vec_distance (point, gb_vec_step (leg->from, along, CLAMP (share, 0, 1))));
  }
  return least;
}

static void
test_covers_the_path (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=3; xVelocity=17");
  g_autoptr (GArray) legs = NULL;
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_wall, "x=2; y=12; points=0 0 -120, 16 0");
  legs = list_legs (board, 10);
  world = gb_world_new (board);
  while (test_get_seconds (world) < 10) {
    gb_world_tick (world);
    g_assert_cmpfloat (get_distance (legs, test_get_ball (world, ball).position), <, 0.03);
  }
  g_assert_cmpuint (legs->len, <, 600);
}

static void
test_leaps (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  g_autoptr (GArray) legs = NULL;

  test_board_add (board, &gb_kind_ball, "x=1; y=2.5; xVelocity=5");
  test_board_add (board, &gb_kind_portal, "x=4; y=2; exit=Exit");
  test_board_add (board, &gb_kind_portal, "name=Exit; x=4; y=12");
  test_board_add (board, &gb_kind_absorber, "x=8; y=10; width=8; height=8");
  legs = list_legs (board, SECONDS);
  g_assert_cmpfloat (get_distance (legs, gb_vec (6, 12.5)), <, 1e-9);
  for (guint i = 0; i < legs->len; i++)
    g_assert_cmpfloat (g_array_index (legs, GbLeg, i).from.y, ==,
                       g_array_index (legs, GbLeg, i).to.y);
}

static void
test_pipe (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  g_autoptr (GArray) legs = NULL;

  test_board_add (board, &gb_kind_ball, "x=1; y=5; xVelocity=15");
  test_board_add (board, &gb_kind_pipe, "x=4; y=5; points=0 0 180, 0 6");
  legs = list_legs (board, SECONDS);
  g_assert_cmpfloat (get_distance (legs, gb_vec (7, 8)), <, 0.05);
}

static void
finish (GbForecaster *forecaster)
{
  while (gb_forecaster_is_busy (forecaster))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_latest_request_wins (void)
{
  g_autoptr (GbForecaster) forecaster = gb_forecaster_new ();
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=1; y=1; xVelocity=3");
  GPtrArray *stretches;

  for (int y = 1; y <= 19; y++) {
    g_autofree char *setting = g_strdup_printf ("y=%d", y);

    test_board_set (board, ball, setting);
    gb_forecaster_request (forecaster, board, y < 19 ? GB_MAX_SECONDS : SECONDS);
    if (y % 5 == 0)
      g_main_context_iteration (NULL, TRUE);
  }
  finish (forecaster);
  stretches = gb_forecaster_get_stretches (forecaster);
  g_assert_cmpuint (stretches->len, ==, 8);
  for (guint i = 0; i < stretches->len; i++)
    g_assert_cmpfloat (g_array_index (((GbStretch *) stretches->pdata[i])->legs, GbLeg, 0).to.y, ==,
                       19);

  gb_forecaster_request (forecaster, board, GB_MAX_SECONDS);
  gb_forecaster_stop (forecaster);
  finish (forecaster);
  g_assert_cmpuint (gb_forecaster_get_stretches (forecaster)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/forecast/equals-the-run-bit-for-bit", test_equals_the_run);
  g_test_add_func ("/analysis/forecast/covers-the-whole-path-in-few-legs", test_covers_the_path);
  g_test_add_func ("/analysis/forecast/draws-no-line-across-a-leap", test_leaps);
  g_test_add_func ("/analysis/forecast/follows-a-ball-through-a-pipe", test_pipe);
  g_test_add_func ("/analysis/forecast/only-the-latest-request-is-shown", test_latest_request_wins);
  return g_test_run ();
}
