#include "formats/scratch.h"
#include "play/clock.h"
#include "play/trace.h"
#include "support/runs.h"

static GbBoard *
new_falling_board (const char *settings)
{
  GbBoard *board = test_board_new (settings);

  test_board_add (board, &gb_kind_ball, "x=5; y=4; mass=2");
  return board;
}

static void
test_free_fall (void)
{
  g_autoptr (GbBoard) board = new_falling_board (TEST_NO_DRAG "; gravity=8");
  g_autoptr (GbWorld) world = gb_world_new (board);
  GbMotion motion;

  test_run (world, 1, GB_ID_NONE);
  motion = gb_motion_measure (world, 0);
  g_assert_cmpfloat_with_epsilon (motion.speed, 8, 1e-9);
  g_assert_cmpfloat_with_epsilon (motion.height, 12, 1e-9);
  g_assert_cmpfloat_with_epsilon (motion.kinetic, 64, 1e-9);
  g_assert_cmpfloat_with_epsilon (motion.potential, 192, 1e-9);
  g_assert_cmpfloat_with_epsilon (motion.total, 256, 1e-9);
  g_assert_false (gb_motion_measure (world, 1).exists);
}

static void
test_slanted_gravity (void)
{
  for (int degrees = 30; degrees < 360; degrees += 90) {
    g_autofree char *settings = g_strdup_printf (TEST_NO_DRAG "; gravityAngle=%d", degrees - 180);
    g_autoptr (GbBoard) board = new_falling_board (settings);
    g_autoptr (GbWorld) world = gb_world_new (board);
    double total = gb_motion_measure (world, 0).total;

    for (int i = 0; i < 50; i++) {
      test_run (world, 0.1, GB_ID_NONE);
      g_assert_cmpfloat (gb_motion_measure (world, 0).height, >, 0);
      g_assert_cmpfloat_with_epsilon (gb_motion_measure (world, 0).total, total, total / 100);
    }
  }
}

static void
assert_trace_is_the_run (GbTrace *trace, GbGame *game, GbBallId ball, guint64 from, guint64 to)
{
  g_autoptr (GbWorld) world = gb_world_new (gb_world_get_board (gb_game_get_world (game)));

  gb_trace_fill (trace, from, to);
  for (guint64 ticks = 0; ticks <= to; ticks++) {
    if (ticks >= from) {
      while (gb_trace_get (trace, ticks) == NULL)
        g_assert_true (g_main_context_iteration (NULL, FALSE));
      g_assert_cmpfloat (gb_trace_get (trace, ticks)->total, ==,
                         gb_motion_measure (world, ball).total);
    }
    gb_world_send_inputs (world, gb_game_get_inputs (game));
    gb_world_tick (world);
  }
}

static void
flap (GbGame *game, GRand *random, double seconds)
{
  for (int i = 0; i < seconds * 10; i++) {
    gb_game_send_key (game, ' ', g_rand_boolean (random) ? GB_KEY_DOWN : GB_KEY_UP);
    pass_time (game, 0.1);
  }
}

static void
test_trace_follows_the_timeline (void)
{
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GbBoard) board = test_board_new_random (seed);
    g_autoptr (GbGame) game = new_game_with_history (board);
    g_autoptr (GbTrace) trace = gb_trace_new (game, 480, 1);

    flap (game, random, 5);
    assert_trace_is_the_run (trace, game, 0, 720, 1200);
    gb_game_seek (game, 300);
    assert_trace_is_the_run (trace, game, 0, 100, 580);

    gb_game_take_over (game);
    g_assert_null (gb_trace_get (trace, 301));
    flap (game, random, 1);
    assert_trace_is_the_run (trace, game, 0, 60, 540);
    gb_trace_follow (trace, 1, 1);
    assert_trace_is_the_run (trace, game, 1, 60, 540);
  }
}

static void
test_export (void)
{
  g_autoptr (GbBoard) board = new_falling_board (TEST_NO_DRAG "; gravity=8");
  g_autoptr (GbWorld) world = gb_world_new (board);
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;
  g_auto (GStrv) last = NULL;

  enter_scratch_folder ();
  g_assert_false (gb_motion_export (world, inputs, 240, (GbBallHandle){ 0 }, ".", &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ISDIR);

  g_assert_true (gb_motion_export (world, inputs, 240, (GbBallHandle){ 0 }, "motion.csv", NULL));
  text = read_file ("motion.csv");
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, 242);
  g_assert_cmpstr (rows[0], ==, "time,x,y,vx,vy,speed,height,kinetic,potential,total");
  g_assert_cmpstr (rows[1], ==, "0,5,4,0,0,0,16,0,256,256");
  last = g_strsplit (rows[241], ",", -1);
  g_assert_cmpstr (last[0], ==, "1");
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (last[7], NULL), 64, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/motion/of-a-falling-ball", test_free_fall);
  g_test_add_func ("/play/motion/height-is-against-gravity", test_slanted_gravity);
  g_test_add_func ("/play/motion/is-exported", test_export);
  g_test_add_func ("/play/trace/is-right-after-seeks-and-branches",
                   test_trace_follows_the_timeline);
  return g_test_run ();
}
