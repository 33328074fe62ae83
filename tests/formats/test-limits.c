#include "model/limits.h"
#include "texts.h"

static void
test_gizmos (void)
{
  g_autofree char *text = repeat_numbered ("", "Square S", " 1 1\n", GB_MAX_GIZMOS + 5, "");

  assert_refused (text, GB_ERROR_LIMIT, "f:250001: *250000 gizmos");
}

static void
test_balls (void)
{
  g_autofree char *text = repeat_numbered ("", "Ball B", " 1 1 0 0\n", GB_MAX_BALLS + 1, "");

  assert_refused (text, GB_ERROR_LIMIT, "f:50001: *50000 balls");
}

static void
test_waiting_wires (void)
{
  g_autofree char *text =
    repeat_numbered ("Square S 1 1\n", "Connect S T", "\n", GB_MAX_WIRES + 1, "");

  assert_refused (text, GB_ERROR_LIMIT, "f:500002: *500000 wires");
}

static void
test_board_size (void)
{
  assert_mended ("<board width='1000' height='0'/>", "f:1: *“height”*",
                 "<board width='1000' height='1'/>");
  assert_refused ("<board height='1001'/>", GB_ERROR_LIMIT, "f:1: *1000 × 1000*");
}

static void
test_file_size (void)
{
  g_autofree char *text = g_strnfill (((gsize) GB_MAX_FILE_MIB << 20) + 1, '\n');

  assert_refused (text, GB_ERROR_LIMIT, "f: *64 MiB");
}

static void
test_nesting (void)
{
  g_autofree char *text = repeat_numbered ("<board>", "<level", ">\n", 100000, "");

  assert_refused (text, GB_ERROR_LIMIT, "f:256: *256 deep");
}

static void
test_warnings (void)
{
  g_autofree char *text = repeat_numbered ("Gravity 1\n", "Wobble", "\n", 1500, "");
  g_autoptr (GbLoaded) loaded = load (text);

  g_assert_cmpuint (loaded->warnings->len, ==, 1001);
  g_assert_cmpstr (g_array_index (loaded->warnings, GbWarning, 1000).message, ==,
                   "500 more warnings are not listed");
}

static void
test_save_size (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  g_autofree char *quotes = g_strnfill (GB_MAX_TEXT_CHARACTERS - 10, '"');
  g_autoptr (GError) error = NULL;

  /* Each quote takes six bytes to write. */
  for (int i = 0; i < 12000; i++)
    test_board_add (board, &gb_kind_rotor, "name=%d%s", i, quotes);
  g_assert_null (gb_save_to_bytes (board, GB_FORMAT_GB, NULL, &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
}

static GString *
nest_groups (int depth)
{
  GString *text = g_string_new ("<board><group name='G1' x='0' y='0'/>\n");

  for (int i = 2; i <= depth; i++)
    g_string_append_printf (text, "<group name='G%d' x='0' y='0' group='G%d'/>\n", i, i - 1);
  return g_string_append (text, "</board>");
}

static void
test_groups (void)
{
  g_autoptr (GString) deepest = nest_groups (GB_MAX_NESTING);
  g_autoptr (GString) too_deep = nest_groups (100000);
  g_autoptr (GbLoaded) loaded = load (deepest->str);
  g_autoptr (GError) error = NULL;

  assert_refused (too_deep->str, GB_ERROR_LIMIT, "f:33: Groups nest at most 32 deep");
  test_board_add (loaded->board, &gb_kind_group, "group=G%d", GB_MAX_NESTING);
  g_assert_null (gb_save_to_bytes (loaded->board, GB_FORMAT_GB, NULL, &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
}

static void
test_steps (void)
{
  const char *start = "<board><actionList name='L' x='0' y='0'>\n";
  g_autofree char *too_deep = repeat_numbered (start, "<repeat times='", "'>\n", 100000, "");
  g_autofree char *too_long =
    repeat_numbered (start, "<repeat times='", "'/>\n", GB_MAX_STEPS + 5, "");

  assert_refused (too_deep, GB_ERROR_LIMIT, "f:34: Steps nest at most 32 deep");
  assert_refused (too_long, GB_ERROR_LIMIT, "f:10002: *10000 steps");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/limits/refuses-too-many-gizmos", test_gizmos);
  g_test_add_func ("/formats/limits/refuses-too-many-balls", test_balls);
  g_test_add_func ("/formats/limits/refuses-too-many-waiting-wires", test_waiting_wires);
  g_test_add_func ("/formats/limits/refuses-too-large-a-board", test_board_size);
  g_test_add_func ("/formats/limits/refuses-too-large-a-file", test_file_size);
  g_test_add_func ("/formats/limits/refuses-deep-nesting", test_nesting);
  g_test_add_func ("/formats/limits/counts-the-warnings-that-it-leaves-out", test_warnings);
  g_test_add_func ("/formats/limits/never-saves-what-would-not-reopen", test_save_size);
  g_test_add_func ("/formats/limits/refuses-groups-nested-too-deep", test_groups);
  g_test_add_func ("/formats/limits/refuses-lists-too-deep-or-too-long", test_steps);
  return g_test_run ();
}
