/* Boards that other people wrote for other programs. They are not ours to ship, so these tests run
 * only if GIZMOBALL_CORPUS names a folder of them, with their classes and counts in EXPECTED.tsv.
 */
#include "model/limits.h"
#include "scratch.h"
#include "sim/world.h"
#include "texts.h"

#define PLAY_SECONDS 60
#define TICKS_PER_TURN (GB_TICKS_PER_SECOND / 4)

enum {
  COLUMN_FILE,
  COLUMN_CLASS,
  COLUMN_GIZMOS, /* "-" if the board has a fault other than its layout */
  COLUMN_BALLS,
  COLUMN_CONNECTIONS,
  COLUMN_KEYS,
  COLUMN_NOTE,
  N_COLUMNS,
};

typedef struct {
  const char *name;
  char **cells;
  GbLoaded *loaded;
  GError *error;
} Sample;

typedef struct {
  /* Returns whether the test concerns the sample. */
  gboolean (*check) (const Sample *sample);
} Test;

static gboolean
is_of_class (const Sample *sample, const char *class)
{
  return g_str_equal (sample->cells[COLUMN_CLASS], class);
}

static gboolean
is_noted (const Sample *sample, const char *words)
{
  return strstr (sample->cells[COLUMN_NOTE], words) != NULL;
}

static gboolean
is_foreign (const Sample *sample)
{
  return is_noted (sample, "3d-g3d") || is_noted (sample, "ecnu-");
}

static gboolean
has_counts (const Sample *sample)
{
  return !g_str_equal (sample->cells[COLUMN_GIZMOS], "-");
}

static void
expect (const Sample *sample, gboolean holds, const char *claim)
{
  if (!holds) {
    g_test_message ("%s %s", sample->name, claim);
    g_test_fail ();
  }
}

static void
expect_count (const Sample *sample, int column, guint count, gboolean may_be_more)
{
  guint64 expected = g_ascii_strtoull (sample->cells[column], NULL, 10);

  expect (sample, may_be_more ? count >= expected : count == expected, "should have its counts");
}

/* The table counts no portal at an exit cell, no mouse button, and both edges of a key as one. */
static void
expect_whole (const Sample *sample)
{
  GbCounts counts;

  g_assert_no_error (sample->error);
  counts = gb_board_get_counts (sample->loaded->board);
  expect_count (sample, COLUMN_GIZMOS, counts.gizmos, is_noted (sample, "Portal-exit-xy"));
  expect_count (sample, COLUMN_BALLS, counts.balls, FALSE);
  expect_count (sample, COLUMN_CONNECTIONS, counts.connections, FALSE);
  expect_count (sample, COLUMN_KEYS, counts.keys,
                is_noted (sample, "MouseConnect") || is_noted (sample, "key-change"));
}

static void
expect_warning (const Sample *sample, const char *noted, const char *pattern)
{
  const GArray *warnings = sample->loaded->warnings;
  gboolean found = !is_noted (sample, noted);

  for (guint i = 0; i < warnings->len && !found; i++) {
    const GbWarning *warning = &g_array_index (warnings, GbWarning, i);

    found = warning->line > 0 && g_regex_match_simple (pattern, warning->message, 0, 0);
  }
  expect (sample, found, noted);
}

static gboolean
check_valid (const Sample *sample)
{
  if (!is_of_class (sample, "valid"))
    return FALSE;
  expect_whole (sample);
  expect (sample, !sample->loaded->may_overwrite, "should be safe from Save");
  return TRUE;
}

static gboolean
check_export (const Sample *sample)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *exported = NULL;
  g_autoptr (GbLoaded) reloaded = NULL;

  if (!is_of_class (sample, "valid") || sample->loaded->format == GB_FORMAT_PINGBALL)
    return FALSE;
  exported = save (sample->loaded->board, sample->loaded->format, losses);
  reloaded = load (exported);
  expect (sample, losses->len == 0, "should lose nothing in its own format");
  assert_same_board (sample->loaded->board, reloaded->board);
  return TRUE;
}

static gboolean
check_dialect (const Sample *sample)
{
  static const char *const extra_gizmos[] = {
    "Accelerator", "Booster", "DeathSquare", "Gate",    "Jezzmo",  "Multiball",
    "Octagon",     "Portal,", "Rhombus",     "Sink",    "Spawner", "Star",
    "Spinner",     "spawner", "Teleporter",  "explode",
  };

  if (!is_of_class (sample, "dialect") || is_foreign (sample))
    return FALSE;
  expect_whole (sample);
  for (gsize i = 0; i < G_N_ELEMENTS (extra_gizmos); i++)
    expect_warning (sample, extra_gizmos[i], "became");
  return TRUE;
}

static gboolean
check_foreign (const Sample *sample)
{
  if (!is_foreign (sample))
    return FALSE;
  expect (sample,
          g_error_matches (sample->error, GB_ERROR, GB_ERROR_FILE)
            && strstr (sample->error->message, "not a board in a format") != NULL,
          "should be refused");
  return TRUE;
}

static gboolean
check_ill_placed (const Sample *sample)
{
  if (!is_of_class (sample, "broken") || !has_counts (sample))
    return FALSE;
  expect_whole (sample);
  expect_warning (sample, "oob:ball centre", "sits out");
  return TRUE;
}

static gboolean
check_faulty (const Sample *sample)
{
  if (!is_of_class (sample, "broken") || has_counts (sample))
    return FALSE;
  if (sample->error != NULL) {
    expect (sample,
            g_regex_match_simple (":\\d+: (Malformed XML|This is not a board)",
                                  sample->error->message, 0, 0)
              && (is_noted (sample, "bad syntax") || is_noted (sample, "dangling")),
            "should open unless nothing in it can be read");
    return TRUE;
  }
  expect_warning (sample, "duplicate name", "is taken|Skipped");
  expect_warning (sample, "dangling name", "[Nn]o gizmo is named|absorber has only one corner");
  expect_warning (sample, "bad syntax", ".");
  return TRUE;
}

static GArray *
list_keys (const GbBoard *board)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (GbKey));

  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_wire (record) != NULL && gb_source_is_key (gb_record_as_wire (record)->source))
      g_array_append_val (keys, gb_record_as_wire (record)->source.key);
  return keys;
}

static gboolean
has_escaped_ball (const GbWorld *world, GbBox box)
{
  for (guint i = 0; i < gb_world_count_balls (world); i++) {
    GbBallReport ball = gb_world_get_ball (world, i);

    if ((ball.status == GB_BALL_AWAKE || ball.status == GB_BALL_ASLEEP)
        && !gb_box_has (box, ball.position))
      return TRUE;
  }
  return FALSE;
}

/* Presses and releases each of the board's keys in turn. */
static guint64
play (const Sample *sample, const GbBoard *board)
{
  g_autoptr (GbWorld) world = gb_world_new (board);
  g_autoptr (GArray) keys = list_keys (board);
  gboolean has_escape = FALSE;

  for (guint turn = 0; turn < PLAY_SECONDS * GB_TICKS_PER_SECOND / TICKS_PER_TURN; turn++) {
    if (keys->len > 0)
      gb_world_send_key (world, g_array_index (keys, GbKey, turn / 2 % keys->len),
                         (GbKeyDirection) (turn % 2));
    for (int tick = 0; tick < TICKS_PER_TURN; tick++)
      gb_world_tick (world);
    has_escape |= has_escaped_ball (world, gb_settings_get_box (gb_board_get_settings (board)));
  }
  expect (sample, !has_escape, "should keep its balls in");
  return gb_world_get_hash (world);
}

static gboolean
check_play (const Sample *sample)
{
  g_autofree char *saved = NULL;
  g_autoptr (GbLoaded) converted = NULL;

  if (sample->loaded == NULL)
    return FALSE;
  saved = save (sample->loaded->board, GB_FORMAT_GB, NULL);
  converted = load (saved);
  expect (sample, converted->may_overwrite, "should convert to a sound .gb");
  expect (sample, play (sample, sample->loaded->board) == play (sample, converted->board),
          "should play alike as a .gb");
  return TRUE;
}

static gboolean
check_row (const Test *test, const char *folder, const char *row)
{
  g_auto (GStrv) cells = g_strsplit (row, "\t", N_COLUMNS);
  g_autofree char *path = g_build_filename (folder, cells[COLUMN_FILE], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_load_file (path, &error);

  g_assert_cmpuint (g_strv_length (cells), ==, N_COLUMNS);
  return test->check (&(Sample){ cells[COLUMN_FILE], cells, loaded, error });
}

static void
test_corpus (gconstpointer test)
{
  const char *folder = g_getenv ("GIZMOBALL_CORPUS");
  g_autofree char *path = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;
  guint n_boards = 0;

  if (folder == NULL) {
    g_test_skip ("GIZMOBALL_CORPUS is not set");
    return;
  }
  path = g_build_filename (folder, "EXPECTED.tsv", NULL);
  table = read_file (path);
  rows = g_strsplit (table, "\n", -1);
  for (char **row = rows + 1; *row != NULL && **row != '\0'; row++)
    n_boards += check_row (test, folder, *row);
  g_test_message ("%u boards", n_boards);
  g_assert_cmpuint (n_boards, >, 0);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    Test test;
  } tests[] = {
    { "/formats/corpus/valid-boards-have-their-counts", { check_valid } },
    { "/formats/corpus/valid-boards-export-unchanged", { check_export } },
    { "/formats/corpus/dialects-open-whole", { check_dialect } },
    { "/formats/corpus/other-games-are-refused", { check_foreign } },
    { "/formats/corpus/ill-placed-boards-open-whole", { check_ill_placed } },
    { "/formats/corpus/faults-are-told-by-line", { check_faulty } },
    { "/formats/corpus/every-board-plays-a-minute-alike-as-a-gb", { check_play } },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].test, test_corpus);
  return g_test_run ();
}
