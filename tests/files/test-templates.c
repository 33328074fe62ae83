#include "desk.h"
#include "edit/problems.h"
#include "model/limits.h"
#include "sim/world.h"

static GbWorld *
start (const char *name)
{
  g_autofree char *path =
    g_test_build_filename (G_TEST_DIST, "..", "data", "templates", name, NULL);
  g_autoptr (GbBoardFile) file = desk_open (path);
  const GbBoard *board = gb_document_get_board (gb_board_file_get_document (file));
  g_autoptr (GArray) problems = gb_problems_find (board, NULL);

  g_assert_null (gb_board_file_get_warnings (file));
  g_assert_cmpuint (problems->len, ==, 0);
  return gb_world_new (board);
}

/* Returns how many times the named gizmo was hit. */
static int
run (GbWorld *world, int seconds, const char *name)
{
  int count = 0;

  for (int tick = 0; tick < seconds * GB_TICKS_PER_SECOND; tick++) {
    guint n_hits;
    const GbHitReport *hits;

    gb_world_tick (world);
    hits = gb_world_get_hits (world, &n_hits);
    for (guint i = 0; i < n_hits; i++) {
      const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (world), hits[i].gizmo);

      count += gizmo != NULL && g_str_equal (gizmo->name, name);
    }
  }
  return count;
}

static void
test_classic_fires_the_ball_into_play (void)
{
  g_autoptr (GbWorld) world = start ("classic.gb");

  g_assert_cmpint (run (world, 10, "Absorber"), ==, 1);
  gb_world_send_key (world, GB_KEY_LAUNCH, GB_KEY_DOWN);
  g_assert_cmpint (run (world, 2, "Corner"), >, 0);
}

static void
test_pinball_plays_to_the_end (void)
{
  g_autoptr (GbWorld) world = start ("pinball.gb");

  for (int ball = 0; ball < 3; ball++) {
    gb_world_send_key (world, GB_KEY_LAUNCH, GB_KEY_DOWN);
    run (world, 2, "Drain");
    gb_world_send_key (world, GB_KEY_LAUNCH, GB_KEY_UP);
    g_assert_cmpint (run (world, 60, "Drain"), ==, 1);
  }
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, !=, GB_OUTCOME_PLAYING);
  g_assert_cmpint (gb_world_get_score (world), >, 0);
}

static void
test_marbles_reach_the_bottom (void)
{
  g_autoptr (GbWorld) world = start ("marble-run.gb");

  g_assert_cmpint (run (world, 60, "Tray"), >, 30);
}

int
main (int argc, char **argv)
{
  desk_start (&argc, &argv);
  desk_add_test ("/files/templates/classic-fires-the-ball-into-play",
                 test_classic_fires_the_ball_into_play);
  desk_add_test ("/files/templates/pinball-plays-to-the-end", test_pinball_plays_to_the_end);
  desk_add_test ("/files/templates/marbles-reach-the-bottom", test_marbles_reach_the_bottom);
  return g_test_run ();
}
