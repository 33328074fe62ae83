#include "analysis/survey.h"
#include "support/runs.h"

static const GbSurveyPlan quick_plan = { .n_runs = 24, .seconds = 30, .seed = 1 };

/* A classic table: an absorber fires the ball round a corner, over bumpers and flippers. */
static GbBoard *
new_sound_table (void)
{
  GbBoard *board = test_board_new ("");
  GbId absorber = test_board_add (board, &gb_kind_absorber, "x=0; y=19; width=20");
  GbId left = test_board_add (board, &gb_kind_left_flipper, "x=7; y=14");
  GbId right = test_board_add (board, &gb_kind_right_flipper, "x=11; y=14");

  test_board_add (board, &gb_kind_ball, "x=19.75; y=19.75");
  test_board_add (board, &gb_kind_triangle_bumper, "x=19; y=0; orientation=90");
  for (int x = 2; x < 18; x += 3)
    test_board_add (board, &gb_kind_circle_bumper, "x=%d; y=%d", x, 6 + x % 2 * 3);
  test_board_bind (board, ' ', GB_KEY_DOWN, absorber);
  for (GbKeyDirection direction = GB_KEY_DOWN; direction <= GB_KEY_UP; direction++) {
    test_board_bind (board, 'Q', direction, left);
    test_board_bind (board, 'W', direction, right);
  }
  return board;
}

/* As lively as every classic bumper, so a ball bounces in it for minutes. */
static void
plant_trap (GbBoard *board)
{
  test_board_add (board, &gb_kind_wall, "x=1; y=11; points=0 0, 2 5, 4 0");
}

static void
wall_off_target (GbBoard *board)
{
  test_board_add (board, &gb_kind_wall, "x=13; y=0; points=0 0, 1.5 3, 3 0");
  test_board_add (board, &gb_kind_circle_bumper, "name=Prisoner; x=14; y=0.25");
}

static void
test_sound_table (void)
{
  g_autoptr (GbBoard) board = new_sound_table ();
  g_autoptr (GbSurvey) survey = gb_survey_run (board, quick_plan, NULL, NULL);
  double drained = 0;

  g_assert_cmpuint (survey->traps->len, ==, 0);
  g_assert_cmpuint (survey->unreached->len, ==, 0);
  for (guint i = 0; i < survey->drains->len; i++) {
    g_assert_cmpfloat (g_array_index (survey->drains, GbDrain, i).position.y, ==, 18.5);
    drained += g_array_index (survey->drains, GbDrain, i).share;
  }
  g_assert_cmpfloat_with_epsilon (drained, 1, 1e-9);
  g_assert_cmpuint (survey->ball_seconds.count, >, quick_plan.n_runs * 2ULL);
  g_assert_cmpfloat (survey->ball_seconds.lower_quartile, <, survey->ball_seconds.upper_quartile);
  g_assert_cmpuint (survey->heat[gb_tiling_find (&survey->heat_tiling, gb_vec (19.7, 15))], >, 0);
  g_assert_cmpuint (survey->heat[gb_tiling_find (&survey->heat_tiling, gb_vec (2.5, 6.5))], ==, 0);
}

static void
test_faults (void)
{
  g_autoptr (GbBoard) board = new_sound_table ();
  g_autoptr (GbSurvey) survey = NULL;
  g_autoptr (GbWorld) world = NULL;
  const GbTrap *trap;

  plant_trap (board);
  wall_off_target (board);
  test_board_set (board, GB_ID_SETTINGS, "freeStuckBalls=true");
  survey = gb_survey_run (board, quick_plan, NULL, NULL);
  g_assert_cmpuint (survey->unreached->len, ==, 1);
  g_assert_cmpstr (((const GbGizmo *) survey->unreached->pdata[0])->name, ==, "Prisoner");
  g_assert_cmpuint (survey->traps->len, ==, 1);
  trap = &g_array_index (survey->traps, GbTrap, 0);
  test_assert_near (trap->position, 3, 15, 0.5);
  g_assert_true (trap->share > 0 && trap->share < 1);

  world = gb_world_new (board);
  while (gb_world_get_ticks (world) < gb_trap_get_end_ticks (trap)) {
    gb_world_send_inputs (world, trap->inputs);
    gb_world_tick (world);
  }
  test_assert_near (gb_world_get_ball_position (world, 0), 3, 15, 4);
}

static void
test_waiting_is_no_trap (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbSurvey) survey = NULL;
  GbId flipper = test_board_add (board, &gb_kind_left_flipper,
                                 "x=5; y=12; length=3; restAngle=60; sweep=55; elasticity=0.2");
  GbId game = test_board_add (board, &gb_kind_game, "x=0; y=0");
  guint cradle_heat = 0;

  test_board_add (board, &gb_kind_wall, "x=2; y=10; points=0 0, 3.2 2.1; elasticity=0.2");
  test_board_add (board, &gb_kind_ball, "x=5.6; y=11; elasticity=0.2");
  test_board_connect (board, game, flipper);
  test_board_add (board, &gb_kind_sink, "x=0; y=19; width=18; round=false");
  test_board_add (board, &gb_kind_wall, "x=18.9; y=10; points=0 0, 0 10");
  test_board_add (board, &gb_kind_plunger, "x=19; y=18");
  test_board_add (board, &gb_kind_ball, "x=19.5; y=17");
  test_board_add (board, &gb_kind_absorber, "x=12; y=5; width=3");
  test_board_add (board, &gb_kind_ball, "x=13.5; y=4");
  survey = gb_survey_run (board, quick_plan, NULL, NULL);
  g_assert_cmpuint (survey->traps->len, ==, 0);
  GB_TILING_FOR_EACH (tile, &survey->heat_tiling, gb_box_around (gb_vec (5.5, 12), 1))
    cradle_heat += survey->heat[tile];
  g_assert_cmpuint (cradle_heat, >, 10000);
}

static void
assert_same_array (const GArray *a, const GArray *b, gsize size, gsize compared_size)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (gsize i = 0; i < a->len; i++)
    g_assert_cmpmem (a->data + i * size, compared_size, b->data + i * size, compared_size);
}

static void
test_threads (void)
{
  g_autoptr (GbBoard) board = new_sound_table ();
  g_autoptr (GbSurvey) alone = NULL, shared = NULL, reseeded = NULL;
  GbSurveyPlan plan = { .n_runs = 12, .seconds = 20, .seed = 7, .n_threads = 1 };
  gsize heat_size;
  int n_done = 0;

  plant_trap (board);
  alone = gb_survey_run (board, plan, NULL, NULL);
  plan.n_threads = 5;
  shared = gb_survey_run (board, plan, &n_done, NULL);
  plan.seed++;
  reseeded = gb_survey_run (board, plan, NULL, NULL);

  heat_size = gb_tiling_count (&alone->heat_tiling) * sizeof (guint);
  g_assert_cmpint (n_done, ==, plan.n_runs);
  g_assert_cmpmem (alone->heat, heat_size, shared->heat, heat_size);
  g_assert_cmpmem (&alone->ball_seconds, sizeof (GbSpread), &shared->ball_seconds,
                   sizeof (GbSpread));
  assert_same_array (alone->drains, shared->drains, sizeof (GbDrain), sizeof (GbDrain));
  assert_same_array (alone->traps, shared->traps, sizeof (GbTrap), offsetof (GbTrap, inputs));
  g_assert_cmpint (memcmp (alone->heat, reseeded->heat, heat_size), !=, 0);
}

typedef struct {
  int n_done;
  GCancellable *cancellable;
} Watcher;

static gpointer
cancel_once_started (gpointer data)
{
  Watcher *watcher = data;

  while (g_atomic_int_get (&watcher->n_done) == 0)
    g_thread_yield ();
  g_cancellable_cancel (watcher->cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (GbBoard) board = new_sound_table ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GbSurveyPlan plan = { .n_runs = GB_MAX_SURVEY_RUNS, .seconds = 60 };
  Watcher watcher = { 0, cancellable };
  GThread *thread = g_thread_new ("watcher", cancel_once_started, &watcher);

  g_assert_null (gb_survey_run (board, plan, &watcher.n_done, cancellable));
  g_thread_join (thread);
  g_assert_cmpint (watcher.n_done, <, GB_MAX_SURVEY_RUNS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/survey/finds-no-fault-on-a-sound-table", test_sound_table);
  g_test_add_func ("/analysis/survey/finds-a-planted-trap-and-a-walled-off-target", test_faults);
  g_test_add_func ("/analysis/survey/a-cradle-a-plunger-and-an-absorber-are-no-traps",
                   test_waiting_is_no_trap);
  g_test_add_func ("/analysis/survey/is-the-same-on-any-number-of-threads", test_threads);
  g_test_add_func ("/analysis/survey/can-be-cancelled", test_cancel);
  return g_test_run ();
}
