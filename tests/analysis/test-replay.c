#include "model/check.h"
#include "play/replay.h"
#include "support/runs.h"

static GbReplay *
reload (const GbReplay *replay, const char *before, const char *after, GError **error)
{
  g_autoptr (GBytes) bytes = gb_replay_to_bytes (replay);
  GString *text =
    g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GBytes) edited = NULL;

  g_string_replace (text, before, after, 0);
  edited = g_string_free_to_bytes (text);
  return gb_replay_load_bytes (edited, "replay", error);
}

static void
assert_refused (const GbReplay *replay, const GbBoard *board, const char *before, const char *after,
                const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbReplay) edited = reload (replay, before, after, &error);

  g_assert_false (edited != NULL && gb_replay_check (edited, board, &error));
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_replay (void)
{
  g_autoptr (GbBoard) board = test_board_new ("name=Two\nlines = [ünï]");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5");
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("0.5:q:down 1:3.25:4 2:q:up", NULL);
  g_autoptr (GbReplay) replay = gb_replay_new (board, inputs, 2 * GB_TICKS_PER_SECOND);
  g_autoptr (GbReplay) read_back = reload (replay, "\n", "\r\n", NULL);
  g_autoptr (GbCheck) check = gb_check_new ();

  g_array_set_size (inputs, 2);
  g_assert_true (gb_inputs_equal (read_back->inputs, inputs));
  g_assert_cmpuint (read_back->ticks, ==, replay->ticks);
  g_assert_cmpstr (read_back->board_name, ==, gb_board_get_settings (board)->name);

  gb_board_add (board, &check->record);
  g_assert_true (gb_replay_check (read_back, board, NULL));
  assert_refused (replay, board, "physics=", "physics=9", "physics");
  assert_refused (replay, board, "version=1", "version=2", "newer");
  assert_refused (replay, board, "ticks=", "ticks=-", "replay: ");
  assert_refused (replay, board, ":q:", ":qq:", "“qq”");
  test_board_set (board, ball, "x=5.001");
  assert_refused (replay, board, "\n", "\n", "changed");
}

static void
test_name_keeps_its_spaces (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GbReplay) replay = gb_replay_new (board, inputs, 1);
  g_autoptr (GbReplay) read_back = reload (replay, "name=", "name=\\sTable ", NULL);

  g_assert_cmpstr (read_back->board_name, ==, " Table ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/replay/reads-back-and-says-when-it-no-longer-matches", test_replay);
  g_test_add_func ("/analysis/replay/name-keeps-its-spaces", test_name_keeps_its_spaces);
  return g_test_run ();
}
