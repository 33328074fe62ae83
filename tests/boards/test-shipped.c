/* What holds for every board in data/boards. */
#include "analysis/survey.h"
#include "analysis/verdict.h"
#include "boards/shipped.h"
#include "edit/document.h"
#include "edit/problems.h"
#include "formats/save.h"
#include "kinds/kinds.h"

static void
test_canonical (gconstpointer file_name)
{
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  g_autoptr (GBytes) saved = gb_save_to_bytes (loaded->board, GB_FORMAT_GB, NULL, NULL);
  g_autofree char *text = NULL;
  gsize length = 0;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, TEST_BOARDS_FOLDER, file_name, NULL),
                       &text, &length, NULL);
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), text, length);
}

static void
test_described (gconstpointer file_name)
{
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  const GbSettings *settings = gb_board_get_settings (loaded->board);

  g_assert_cmpstr (settings->name, !=, "");
  g_assert_cmpstr (settings->description, !=, "");
}

static void
test_could_be_built_in_the_editor (gconstpointer file_name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GbChange) everything = gb_change_new ();
  g_autoptr (GbDocument) document = NULL;

  GB_BOARD_FOR_EACH (record, loaded->board)
    if (record->id < GB_ID_FIRST_FREE)
      gb_board_put (empty, record->id, record);
    else
      gb_change_add (everything, NULL, record);
  document = gb_document_new (empty);
  gb_document_commit (document, everything, &error);
  g_assert_no_error (error);
}

static void
test_problems (gconstpointer file_name)
{
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  g_autoptr (GArray) problems = gb_problems_find (loaded->board, NULL);

  for (guint i = 0; i < problems->len; i++)
    g_test_fail_printf ("%s", g_array_index (problems, GbProblem, i).message);
}

static void
test_checks (gconstpointer file_name)
{
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  g_autoptr (GArray) verdicts = gb_checks_run (loaded->board, loaded->board, NULL);

  g_assert_cmpuint (verdicts->len, >, 0);
  for (guint i = 0; i < verdicts->len; i++) {
    const GbVerdict *verdict = &g_array_index (verdicts, GbVerdict, i);
    g_autofree char *title = gb_check_get_title (verdict->check);

    if (!verdict->passed)
      g_test_fail_printf ("%s: %s", title, verdict->reason);
  }
}

/* Machines have flippers too, but not under the player's finger. */
static gboolean
is_table (const GbBoard *board)
{
  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);

    if (wire != NULL && wire->source.key == GB_KEY_LEFT_FLIPPER
        && gb_gizmo_get_kind (gb_board_get_gizmo (board, wire->target)) == &gb_kind_left_flipper)
      return TRUE;
  }
  return FALSE;
}

static void
test_survey (gconstpointer file_name)
{
  const GbSurveyPlan plan = { .n_runs = g_test_thorough () ? 5000 : 100, .seconds = 60, .seed = 1 };
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);
  g_autoptr (GbSurvey) survey = NULL;

  if (!is_table (loaded->board)) {
    g_test_skip ("Not a pinball table");
    return;
  }
  survey = gb_survey_run (loaded->board, plan, NULL, NULL);
  g_assert_cmpuint (survey->ball_seconds.count, >=, plan.n_runs);
  for (guint i = 0; i < survey->traps->len; i++) {
    GbVec place = g_array_index (survey->traps, GbTrap, i).position;

    g_test_fail_printf ("A ball is trapped at (%g, %g)", place.x, place.y);
  }
  for (guint i = 0; i < survey->unreached->len; i++)
    g_test_fail_printf ("No ball reaches %s",
                        ((const GbGizmo *) g_ptr_array_index (survey->unreached, i))->name);
}

static void
add_test (const char *file_name, const char *name, GTestDataFunc function)
{
  g_autofree char *path = g_strjoin ("/", "/boards/shipped", file_name, name, NULL);

  g_test_add_data_func_full (path, g_strdup (file_name), function, g_free);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;
  g_autofree char *path = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  path = g_test_build_filename (G_TEST_DIST, TEST_BOARDS_FOLDER, NULL);
  folder = g_dir_open (path, 0, NULL);
  g_assert_nonnull (folder);
  while ((name = g_dir_read_name (folder)) != NULL) {
    if (!g_str_has_suffix (name, ".gb"))
      continue;
    add_test (name, "is-as-the-writer-saves-it", test_canonical);
    add_test (name, "is-named-and-described", test_described);
    add_test (name, "could-be-built-in-the-editor", test_could_be_built_in_the_editor);
    add_test (name, "has-no-problems", test_problems);
    add_test (name, "passes-its-checks", test_checks);
    add_test (name, "has-no-trap-and-nothing-out-of-reach", test_survey);
  }
  return g_test_run ();
}
