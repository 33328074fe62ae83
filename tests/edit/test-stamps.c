#include "edit/paste.h"
#include "edit/problems.h"
#include "edit/stamps.h"
#include "editing.h"
#include "support/runs.h"

#include <glib/gstdio.h>

static char *folder;

static GbStamps *
open_stamps (void)
{
  return gb_stamps_new (folder);
}

static void
stamp (GbDocument *document, const char *id, double x, double y, double step)
{
  g_autoptr (GbStamps) stamps = open_stamps ();
  g_autoptr (GError) error = NULL;
  const GbBoard *clip = gb_stamp_get_board (gb_stamps_find (stamps, id), NULL);
  const GbSettings *settings = gb_board_get_settings (gb_document_get_board (document));

  gb_document_paste (document, clip, gb_clip_aim (clip, settings, gb_vec (x, y), step), &error);
  g_assert_no_error (error);
}

static GbDocument *
open_table (gboolean has_targets)
{
  GbDocument *document = open_document ("", "", "");

  stamp (document, "bottom", 10, 18, 1);
  stamp (document, "lane", 19, 10, 1);
  if (has_targets)
    stamp (document, "targets", 9, 5, 1);
  return document;
}

static void
test_any_order_and_a_rough_aim_make_a_table (void)
{
  g_autoptr (GbDocument) table = open_table (FALSE);

  for (int halves = 0; halves <= 2; halves++) {
    double step = halves / 2.0;
    g_autoptr (GbDocument) document = open_document ("", "", "");
    g_autoptr (GArray) problems = NULL;

    stamp (document, "lane", 18, 4, step);
    stamp (document, "bottom", 14, 17, step);
    problems = gb_problems_find (gb_document_get_board (document), NULL);
    g_assert_cmpuint (problems->len, ==, 0);
    g_assert_cmpmem (&find (document, "LeftFlipper")->position, sizeof (GbVec),
                     &find (table, "LeftFlipper")->position, sizeof (GbVec));
    g_assert_cmpmem (&find (document, "Plunger")->position, sizeof (GbVec),
                     &find (table, "Plunger")->position, sizeof (GbVec));
    assert_file_has (document, "<game ");
    assert_file_has (document, "action='nudgeUp'");
  }
}

/* Holds the key for as long as the condition does. */
static void
work_key (GbWorld *world, GbKey key, gboolean *is_down, gboolean condition)
{
  if (*is_down != condition)
    gb_world_send_key (world, key, condition ? GB_KEY_DOWN : GB_KEY_UP);
  *is_down = condition;
}

typedef struct {
  int pull_ticks, flip_ticks;
  gboolean pulls, flips[2];
} Player;

/* Launches a ball that waits, and most times flips at one that comes down on a flipper. */
static void
play_tick (GbWorld *world, GRand *random, Player *player)
{
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);

    if (ball.status == GB_BALL_GONE)
      continue;
    if (ball.position.x > 19 && ball.position.y > 17 && player->pull_ticks < -GB_TICKS_PER_SECOND)
      player->pull_ticks =
        g_rand_int_range (random, GB_TICKS_PER_SECOND / 4, 3 * GB_TICKS_PER_SECOND / 2);
    if (fabs (ball.position.x - 9.5) < 3 && ball.position.y > 16.5 && player->flip_ticks < -40
        && g_rand_int_range (random, 0, 25) == 0)
      player->flip_ticks = 50;
  }
  work_key (world, GB_KEY_LAUNCH, &player->pulls, player->pull_ticks-- > 0);
  work_key (world, GB_KEY_LEFT_FLIPPER, &player->flips[0], player->flip_ticks > 0);
  work_key (world, GB_KEY_RIGHT_FLIPPER, &player->flips[1], player->flip_ticks-- > 0);
  gb_world_tick (world);
}

static guint
count_events (const GbWorld *world, GbId source, GbId target)
{
  guint n_events, count = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (guint i = 0; i < n_events; i++)
    count += events[i].source.gizmo == source && events[i].target == target;
  return count;
}

static void
test_games_are_played_to_the_end (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_banks = 0, n_flipper_hits = 0;
  double seconds = 0;

  for (int game = 0; game < 40; game++) {
    g_autoptr (GbDocument) document = open_table (game % 2);
    g_autoptr (GbWorld) world = gb_world_new (gb_document_get_board (document));
    GbId rules = find (document, "Game")->record.id;
    Player player = { 0 };
    guint n_serves = 0;

    while (gb_world_get_scoreboard (world)->outcome == GB_OUTCOME_PLAYING) {
      play_tick (world, random, &player);
      n_serves += count_events (world, rules, find (document, "Trough")->record.id);
      n_flipper_hits += count_events (world, find (document, "LeftFlipper")->record.id, GB_ID_NONE);
      if (game % 2)
        n_banks += count_events (world, find (document, "Bank")->record.id, rules);
      if (test_get_seconds (world) > 600)
        g_error ("A ball is stuck at %g, %g", gb_world_get_ball_position (world, 0).x,
                 gb_world_get_ball_position (world, 0).y);
    }
    g_assert_cmpuint (n_serves, ==, 3);
    seconds += test_get_seconds (world);
  }
  g_test_message ("%.0f s a game, %u hits on the left flipper, %u banks", seconds / 40,
                  n_flipper_hits, n_banks);
  g_assert_cmpuint (n_flipper_hits, >, 120);
  g_assert_cmpuint (n_banks, >, 3);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
add (GbStamps *stamps, const char *name, const GbBoard *clip)
{
  g_autoptr (GAsyncResult) result = NULL;

  gb_stamps_add_async (stamps, name, clip, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return gb_stamps_add_finish (stamps, result, NULL);
}

static void
test_own_are_saved_renamed_and_deleted (void)
{
  g_autoptr (GbDocument) table = open_table (FALSE);
  g_autoptr (GbDocument) document = open_document ("", "", "");
  g_autoptr (GbBoard) clip =
    gb_clip_new (gb_document_get_index (table), select_named (table, "Drain Game"));
  g_autoptr (GbStamps) stamps = open_stamps ();
  g_autoptr (GbStamps) later = NULL;
  guint n_shipped = gb_stamps_count (stamps);

  g_assert_true (add (stamps, "../50% <drain>", clip));
  g_assert_true (add (stamps, "Zed", clip));
  g_assert_false (add (stamps, " Zed ", clip));
  g_assert_false (add (stamps, " ", clip));
  g_assert_false (gb_stamps_rename (stamps, gb_stamps_get (stamps, n_shipped)->id, "Zed", NULL));
  g_assert_false (gb_stamps_delete (stamps, "lane", NULL));
  g_assert_true (gb_stamps_rename (stamps, "Zed.gb", "Zoë", NULL));

  later = open_stamps ();
  g_assert_cmpstr (gb_stamps_get (later, n_shipped)->name, ==, "../50% <drain>");
  g_assert_true (gb_stamps_delete (later, gb_stamps_get (later, n_shipped)->id, NULL));
  g_assert_cmpuint (gb_stamps_count (later), ==, n_shipped + 1);
  stamp (document, gb_stamps_get (later, n_shipped)->id, 10, 10, 1);
  assert_file_has (document, "sourceGizmo='Drain' targetGizmo='Game' action='drain'");
  g_assert_true (gb_stamps_delete (later, gb_stamps_get (later, n_shipped)->id, NULL));
}

static void
add_last_stamp (GApplication *application, GAsyncResult **result)
{
  g_autoptr (GbStamps) stamps = open_stamps ();

  gb_stamps_add_async (stamps, "Last", gb_stamp_get_board (gb_stamps_get (stamps, 0), NULL),
                       keep_result, result);
}

static void
test_exit_waits_for_a_save (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GbStamps) later = NULL;

  g_signal_connect (application, "activate", G_CALLBACK (add_last_stamp), &result);
  g_application_run (application, 0, NULL);
  g_assert_nonnull (result);
  later = open_stamps ();
  g_assert_true (gb_stamps_delete (later, "Last.gb", NULL));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp (NULL, NULL);
  g_test_add_func ("/edit/stamps/any-order-and-a-rough-aim-make-a-table",
                   test_any_order_and_a_rough_aim_make_a_table);
  g_test_add_func ("/edit/stamps/games-are-played-to-the-end", test_games_are_played_to_the_end);
  g_test_add_func ("/edit/stamps/own-are-saved-renamed-and-deleted",
                   test_own_are_saved_renamed_and_deleted);
  g_test_add_func ("/edit/stamps/exit-waits-for-a-save", test_exit_waits_for_a_save);
  status = g_test_run ();
  g_rmdir (folder);
  return status;
}
