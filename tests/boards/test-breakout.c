#include "shipped.h"

#define PADDLE_WIDTH 3.5
#define FULL_SCORE 2100

static double
get_paddle_middle (const GbWorld *world, GbId paddle)
{
  return gb_frame_apply (gb_world_get_live (world, paddle, 1).frame, gb_vec (PADDLE_WIDTH / 2, 0))
    .x;
}

static void
hold (GbWorld *world, GbKey key, gboolean held)
{
  gb_world_send_key (world, key, held ? GB_KEY_DOWN : GB_KEY_UP);
}

/* Aims with a part of the paddle that keeps changing, so that the ball finds every brick. */
static void
chase_ball (GbWorld *world, GbId paddle)
{
  double aim = 0.3 * ((int) test_get_seconds (world) / 3 % 7 - 3);

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    double gap = ball.position.x + aim - get_paddle_middle (world, paddle);

    if (ball.status == GB_BALL_GONE)
      continue;
    hold (world, GB_KEY_LEFT_FLIPPER, gap < -0.2);
    hold (world, GB_KEY_RIGHT_FLIPPER, gap > 0.2);
  }
}

static void
play_to_the_end (GbWorld *world, gboolean chases)
{
  GbId paddle = test_find_gizmo (world, "Paddle");

  while (gb_world_get_scoreboard (world)->outcome == GB_OUTCOME_PLAYING) {
    g_assert_cmpfloat (test_get_seconds (world), <, 900);
    hold (world, GB_KEY_LAUNCH, gb_world_get_ticks (world) % GB_TICKS_PER_SECOND == 0);
    if (chases)
      chase_ball (world, paddle);
    gb_world_tick (world);
  }
  test_run (world, 0.1, GB_ID_NONE);
}

static void
test_paddle (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("breakout.gb");
  GbId paddle = test_find_gizmo (world, "Paddle");

  hold (world, GB_KEY_LEFT_FLIPPER, TRUE);
  test_run (world, 2, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (get_paddle_middle (world, paddle), 2, 1e-6);
  hold (world, GB_KEY_LEFT_FLIPPER, FALSE);
  hold (world, GB_KEY_RIGHT_FLIPPER, TRUE);
  test_run (world, 2, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (get_paddle_middle (world, paddle), 20, 1e-6);
  test_assert_shows (world, "Prompt", "Press Launch to serve");
  test_assert_shows (world, "Remaining", "Bricks 60");
}

static void
test_win (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("breakout.gb");

  play_to_the_end (world, TRUE);
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, ==, GB_OUTCOME_WON);
  g_assert_cmpint (gb_world_get_score (world), ==, FULL_SCORE);
  test_assert_shows (world, "Prompt", "You win!");
}

static void
test_loss (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("breakout.gb");

  hold (world, GB_KEY_LEFT_FLIPPER, TRUE);
  play_to_the_end (world, FALSE);
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, ==, GB_OUTCOME_LOST);
  test_assert_shows (world, "Lives", "Balls 0");
  test_assert_shows (world, "Prompt", "Game over");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/breakout/the-paddle-slides-between-the-walls", test_paddle);
  g_test_add_func ("/boards/breakout/is-won-by-breaking-every-brick", test_win);
  g_test_add_func ("/boards/breakout/is-lost-with-the-third-ball", test_loss);
  return g_test_run ();
}
