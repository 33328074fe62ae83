#include "shipped.h"

#define MIDDLE ((GbVec){ 13, 13 })
#define BANNER_X 8.5

/* No faster than a hand. */
#define POINTER_SPEED 20

typedef struct {
  GbWorld *world;
  GbVec pointer;
} Player;

/* Heads for a place between the square and the ball that is nearest to it. */
static void
defend (Player *player, double seconds)
{
  for (int tick = 0; tick < seconds * GB_TICKS_PER_SECOND; tick++) {
    GbVec threat = gb_vec (0, 100), way;

    for (GbBallId id = 0; id < gb_world_count_balls (player->world); id++) {
      GbBallReport ball = gb_world_get_ball (player->world, id);
      GbVec offset = gb_vec_sub (ball.position, MIDDLE);

      if (ball.status != GB_BALL_GONE && gb_vec_length (offset) < gb_vec_length (threat))
        threat = offset;
    }
    way = gb_vec_sub (gb_vec_step (MIDDLE, gb_vec_unit (threat), gb_vec_length (threat) - 1),
                      player->pointer);
    player->pointer = gb_vec_step (player->pointer, gb_vec_unit (way),
                                   MIN (gb_vec_length (way), POINTER_SPEED * GB_TICK_SECONDS));
    gb_world_set_pointer (player->world, player->pointer);
    gb_world_tick (player->world);
  }
}

static GbLive
get_banner (const GbWorld *world)
{
  return gb_world_get_live (world, test_find_gizmo (world, "Banner"), 1);
}

static void
test_banner (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("repulsor.gb");
  Player player = { world, MIDDLE };

  defend (&player, 10.5);
  test_assert_shows (world, "Time", "10 s");
  g_assert_cmpfloat (get_banner (world).opacity, ==, 0);

  defend (&player, 9.8);
  g_assert_cmpfloat (get_banner (world).frame.origin.x, <, BANNER_X);
  test_assert_shows (world, "Banner", "Held!");
  test_assert_shows (world, "Level", "Level 1");

  defend (&player, 1.7);
  g_assert_cmpfloat_with_epsilon (get_banner (world).frame.origin.x, BANNER_X, 1e-6);
  test_assert_shows (world, "Banner", "Level 2");

  defend (&player, 1);
  g_assert_cmpfloat (get_banner (world).frame.origin.x, >, BANNER_X);
  g_assert_cmpfloat_with_epsilon (get_banner (world).opacity, 0.5, 0.2);
}

static void
test_win (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("repulsor.gb");
  Player player = { world, MIDDLE };

  defend (&player, 66);
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, ==, GB_OUTCOME_WON);
  test_assert_shows (world, "Level", "Level 3");
  test_assert_shows (world, "Banner", "You win!");
}

static void
test_loss (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("repulsor.gb");

  gb_world_set_pointer (world, MIDDLE);
  test_run (world, 25, GB_ID_NONE);
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, ==, GB_OUTCOME_LOST);
  test_assert_shows (world, "Level", "Level 1");
  test_assert_shows (world, "Banner", "Game over");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/repulsor/a-banner-brings-in-the-next-level", test_banner);
  g_test_add_func ("/boards/repulsor/is-won-by-holding-out-for-three-levels", test_win);
  g_test_add_func ("/boards/repulsor/is-lost-by-resting-on-the-square", test_loss);
  return g_test_run ();
}
