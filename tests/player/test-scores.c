#include "library/scores.h"
#include "model/error.h"
#include "support/boards.h"

#include <glib/gstdio.h>

#define N_RIVALS 4
#define GAMES_PER_RIVAL 6

static char *hash;

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "gizmoball", "scores", hash, name, NULL);
}

/* The replay lasts a tick for each point, which shows whose it is. */
static GbScoreReceipt
add (const char *initials, gint64 points, GError **error)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GbReplay) replay = gb_replay_new (board, inputs, (guint64) points);
  GbScoreReceipt receipt;

  gb_scores_add (replay, initials, points, &receipt, error);
  return receipt;
}

static guint
count_replays (void)
{
  g_autofree char *path = build_path (NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    count += g_str_has_suffix (name, GB_REPLAY_EXTENSION);
  return count;
}

static void
assert_table_counts_down_from (gint64 best)
{
  g_autoptr (GbScores) scores = gb_scores_read (hash, NULL);

  g_assert_cmpuint (scores->len, ==, GB_MAX_SCORES);
  g_assert_cmpuint (count_replays (), ==, GB_MAX_SCORES);
  for (guint i = 0; i < scores->len; i++) {
    const GbScore *score = scores->pdata[i];
    g_autoptr (GbReplay) replay = gb_replay_load_file (score->replay_path, NULL);

    g_assert_cmpint (score->points, ==, best - i);
    g_assert_cmpint (replay->ticks, ==, score->points);
  }
}

static void
test_keeps_the_best_ten (void)
{
  g_autoptr (GbScores) scores = NULL;

  g_assert_cmpuint (add ("NIL", 0, NULL).place, ==, 0);
  for (int i = 0; i < 13; i++)
    add ("AAA", 1 + i * 5 % 13, NULL);
  assert_table_counts_down_from (13);
  g_assert_cmpuint (gb_scores_find_place (hash, 4), ==, 0);

  g_assert_cmpuint (add ("<[Й", 13, NULL).place, ==, 2);
  scores = gb_scores_read (hash, NULL);
  g_assert_cmpstr (((const GbScore *) scores->pdata[1])->initials, ==, "<[Й");
  g_assert_cmpint (gb_scores_get_best ("another"), ==, 0);
}

static gpointer
play_as_rival (gpointer number)
{
  for (int game = 0; game < GAMES_PER_RIVAL; game++)
    add ("RIV", game * N_RIVALS + GPOINTER_TO_INT (number) + 1, NULL);
  return NULL;
}

/* The lock belongs to an open file, so threads contend for it just as processes do. */
static void
test_rivals_lose_nothing (void)
{
  GThread *rivals[N_RIVALS];

  for (int i = 0; i < N_RIVALS; i++)
    rivals[i] = g_thread_new ("rival", play_as_rival, GINT_TO_POINTER (i));
  for (int i = 0; i < N_RIVALS; i++)
    g_thread_join (rivals[i]);
  assert_table_counts_down_from (N_RIVALS * GAMES_PER_RIVAL);
}

static void
test_damage_is_set_aside (void)
{
  static const char *const damaged[] = {
    "",
    "\x89PNG",
    "[Gizmoball Scores]\ncount=1\n[1]\ninitials=AAA\n",
    "[Gizmoball Scores]\ncount=1\n[1]\ninitials=A\npoints=1\ntime=1\nreplay=../a.gbreplay\n",
  };
  g_autofree char *path = build_path ("scores.ini");
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  add ("AAA", 1, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autoptr (GError) error = NULL;

    g_file_set_contents (path, damaged[i], -1, NULL);
    g_assert_null (gb_scores_read (hash, &error));
    g_assert_error (error, GB_ERROR, GB_ERROR_FILE);
    g_ptr_array_add (kept, add ("BBB", 5, NULL).set_aside);
    g_assert_cmpint (gb_scores_get_best (hash), ==, 5);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autofree char *text = NULL;

    g_file_get_contents (kept->pdata[i], &text, NULL, NULL);
    g_assert_cmpstr (text, ==, damaged[i]);
  }
}

static void
test_a_failed_write_changes_nothing (void)
{
  g_autofree char *path = build_path ("scores.ini");
  g_autoptr (GError) error = NULL;

  add ("AAA", 1, NULL);
  g_chmod (path, 0400);
  g_assert_cmpuint (add ("BBB", 2, &error).place, ==, 0);
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_cmpint (gb_scores_get_best (hash), ==, 1);
  g_assert_cmpuint (count_replays (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (GbBoard) board = test_board_new ("");

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  hash = gb_board_compute_hash (board);
  g_test_add_func ("/player/scores/keeps-the-best-ten", test_keeps_the_best_ten);
  g_test_add_func ("/player/scores/rivals-lose-nothing", test_rivals_lose_nothing);
  g_test_add_func ("/player/scores/damage-is-set-aside", test_damage_is_set_aside);
  g_test_add_func ("/player/scores/a-failed-write-changes-nothing",
                   test_a_failed_write_changes_nothing);
  return g_test_run ();
}
