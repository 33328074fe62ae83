/* Boards that other people wrote for other programs. They are not ours to ship, so these tests run
 * only if GIZMOBALL_CORPUS names a folder of them, with their counts in EXPECTED.tsv. */
#include "model/limits.h"
#include "scratch.h"
#include "sim/world.h"
#include "texts.h"

enum {
  COLUMN_FILE,
  COLUMN_CLASS,
  COLUMN_COUNTS, /* gizmos, balls, connections and keys, then a note */
};

static gboolean
skip_without_corpus (void)
{
  if (g_getenv ("GIZMOBALL_CORPUS") != NULL)
    return FALSE;
  g_test_skip ("GIZMOBALL_CORPUS is not set");
  return TRUE;
}

static char *
build_path (const char *name)
{
  return g_build_filename (g_getenv ("GIZMOBALL_CORPUS"), name, NULL);
}

static char *
read_corpus_file (const char *name)
{
  g_autofree char *path = build_path (name);

  return read_file (path);
}

static GbLoaded *
load_corpus_file (const char *name)
{
  g_autofree char *path = build_path (name);
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded = gb_load_file (path, &error);

  g_assert_no_error (error);
  return loaded;
}

static void
check_valid_board (const char *name, const char *expected_counts)
{
  g_autoptr (GbLoaded) loaded = load_corpus_file (name);
  GbCounts counts = gb_board_get_counts (loaded->board);
  g_autofree char *found = g_strdup_printf ("%u\t%u\t%u\t%u\t", counts.gizmos, counts.balls,
                                            counts.connections, counts.keys);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *exported = save (loaded->board, loaded->format, losses);

  if (!g_str_has_prefix (expected_counts, found))
    g_test_fail_printf ("%s has %s, not %s", name, found, expected_counts);
  if (losses->len > 0)
    g_test_fail_printf ("%s: %s", name, (const char *) losses->pdata[0]);
  assert_reads_as (loaded, exported);
}

static void
test_valid_boards (void)
{
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;
  guint n_boards = 0;

  if (skip_without_corpus ())
    return;
  table = read_corpus_file ("EXPECTED.tsv");
  rows = g_strsplit (table, "\n", -1);
  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) cells = g_strsplit (*row, "\t", COLUMN_COUNTS + 1);

    if ((g_str_has_prefix (*row, "xml/") || g_str_has_prefix (*row, "text/"))
        && g_str_equal (cells[COLUMN_CLASS], "valid")) {
      check_valid_board (cells[COLUMN_FILE], cells[COLUMN_COUNTS]);
      n_boards++;
    }
  }
  g_test_message ("%u boards", n_boards);
  g_assert_cmpuint (n_boards, >, 0);
}

static void
test_broken_xml (void)
{
  g_autofree char *mismatched = NULL;
  g_autoptr (GbLoaded) dangling = NULL;

  if (skip_without_corpus ())
    return;
  mismatched = read_corpus_file ("xml/ambulatoryclam-bad-example-2.xml");
  assert_refused (mismatched, GB_ERROR_SYNTAX, "f:5: *mismatch*gizmos*");
  dangling = load_corpus_file ("xml/ambulatoryclam-bad-example-3.xml");
  assert_warnings (dangling, "f:6: *“Nothing”");
}

/* Every half second one of the demo's keys goes down or up. */
static guint64
play_demo (const GbBoard *board)
{
  static const GbKey keys[] = { 127, ' ', 'Q', 'W' };
  g_autoptr (GbWorld) world = gb_world_new (board);

  for (guint turn = 0; turn < 60; turn++) {
    gb_world_send_key (world, keys[turn / 2 % G_N_ELEMENTS (keys)], (GbKeyDirection) (turn % 2));
    for (int tick = 0; tick < GB_TICKS_PER_SECOND / 2; tick++)
      gb_world_tick (world);
  }
  return gb_world_get_hash (world);
}

static void
test_demo_hash (void)
{
  g_autoptr (GbLoaded) original = NULL;
  g_autoptr (GbLoaded) converted = NULL;
  g_autofree char *saved = NULL;

  if (skip_without_corpus ())
    return;
  original = load_corpus_file ("text/calluma93-gizmoball.txt");
  saved = save (original->board, GB_FORMAT_GB, NULL);
  converted = load (saved);
  g_assert_cmphex (play_demo (converted->board), ==, play_demo (original->board));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/corpus/valid-boards-have-their-counts", test_valid_boards);
  g_test_add_func ("/formats/corpus/broken-xml-names-its-fault", test_broken_xml);
  g_test_add_func ("/formats/corpus/the-demo-plays-alike-as-a-gb", test_demo_hash);
  return g_test_run ();
}
