/* What users stored with a release must open whole in every later one. The folder 1 holds such
 * files in version 1 of each format, and never changes.
 *
 * everything.gb has each kind with every property at its default and with every one changed, and
 * each step, event, action, key, resource and sort of check. defaults.gb spells the defaults out.
 * The folder gizmoball is a user's data and state. */
#include "edit/stamps.h"
#include "files/backup.h"
#include "formats/texts.h"
#include "library/scores.h"
#include "support/runs.h"

static GbLoaded *
load_whole (const char *path)
{
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded = gb_load_file (path, &error);

  g_assert_no_error (error);
  assert_warnings (loaded, "");
  g_assert_true (loaded->may_overwrite);
  return loaded;
}

static const char *
get_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "released", "1", name, NULL);
}

/* Scores and replays know their board by the hash of these bytes. */
static void
test_board (void)
{
  g_autoptr (GbLoaded) loaded = load_whole (get_path ("everything.gb"));
  g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);
  g_autofree char *original = NULL;

  g_assert_true (g_file_get_contents (get_path ("everything.gb"), &original, NULL, NULL));
  g_assert_cmpstr (saved, ==, original);
}

static void
test_defaults (void)
{
  g_autoptr (GbLoaded) loaded = load_whole (get_path ("defaults.gb"));

  g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, 39);
  GB_BOARD_FOR_EACH (record, loaded->board)
    GB_SCHEMA_FOR_EACH (property, record->schema)
      if (!property->required && !gb_value_is_default (record, property))
        g_error ("The default %s of %s has changed", property->key, record->schema->tag);
}

static void
assert_is_lit_target (const GbBoard *board)
{
  g_assert_cmpuint (gb_board_get_counts (board).gizmos, ==, 2);
  g_assert_cmpuint (gb_board_get_counts (board).connections, ==, 1);
}

static void
test_stamp (void)
{
  GbStamps *stamps = gb_stamps_get_default ();
  const GbStamp *stamp = gb_stamps_get (stamps, gb_stamps_count (stamps) - 1);

  g_assert_cmpstr (stamp->name, ==, "Lit target");
  assert_is_lit_target (gb_stamp_get_board (stamp, NULL));
}

static void
test_draft (void)
{
  g_autoptr (GPtrArray) drafts = gb_backup_claim_abandoned ();
  g_autoptr (GbLoaded) loaded = NULL;
  g_autofree char *path = NULL;

  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_cmpstr (((const GbBackup *) drafts->pdata[0])->origin.path, ==, "/boards/café.gb");
  path = gb_backup_dup_board_path (drafts->pdata[0]);
  loaded = load_whole (path);
  assert_is_lit_target (loaded->board);
}

static void
test_score_and_replay (void)
{
  g_autoptr (GbLoaded) loaded = load_whole (get_path ("everything.gb"));
  g_autofree char *hash = gb_board_compute_hash (loaded->board);
  g_autoptr (GbScores) scores = gb_scores_read (hash, NULL);
  g_autoptr (GbWorld) world = gb_world_new (loaded->board);
  g_autoptr (GbReplay) replay = NULL;
  const GbScore *score;

  g_assert_cmpuint (scores->len, ==, 1);
  score = scores->pdata[0];
  g_assert_cmpstr (score->initials, ==, "ÄBC");
  g_assert_cmpint (score->time, ==, 1798894800);

  replay = gb_replay_load_file (score->replay_path, NULL);
  g_assert_cmpuint (replay->inputs->len, ==, 4);
  g_assert_true (gb_replay_check (replay, loaded->board, NULL));
  while (gb_world_get_ticks (world) < replay->ticks) {
    gb_world_send_inputs (world, replay->inputs);
    gb_world_tick (world);
  }
  g_assert_cmpint (gb_world_get_score (world), ==, score->points);
  g_assert_cmphex (gb_world_get_hash (world), ==, 0x53621ddac30799ac);
}

static void
run_program (const char *const *argv)
{
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_autofree char *stored = NULL;
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_STATE_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);

  /* A copy, since claiming a draft writes to its folder. */
  stored = g_test_build_filename (G_TEST_DIST, "released", "1", "gizmoball", NULL);
  run_program ((const char *[]){ "cp", "-R", stored, home, NULL });

  g_test_add_func ("/released/1/a-board-with-everything-saves-as-it-was", test_board);
  g_test_add_func ("/released/1/defaults-are-as-they-were", test_defaults);
  g_test_add_func ("/released/1/a-stamp-opens", test_stamp);
  g_test_add_func ("/released/1/a-draft-comes-back", test_draft);
  g_test_add_func ("/released/1/a-score-is-read-and-its-replay-plays", test_score_and_replay);
  status = g_test_run ();
  run_program ((const char *[]){ "rm", "-r", home, NULL });
  return status;
}
