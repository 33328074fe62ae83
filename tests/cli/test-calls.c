/* What all commands have in common. */
#include "call.h"
#include "config.h"

#include <unistd.h>

#define BOARD "Ball B 1 1 0 0\n"

static void
test_help (void)
{
  assert_prints ("--help", "Usage:*info*convert*run*render*kinds*", "");
  assert_prints ("run --help", "Usage:*gizmoball run*FILE*--seconds*", "");
  assert_prints ("--version", "gizmoball " GB_VERSION "\n", "");
}

static void
test_bad_calls (void)
{
  start_with_board (BOARD);
  assert_fails ("", BAD_CALL, "gizmoball: *--help*");
  assert_fails ("dance", BAD_CALL, "gizmoball: *“dance”*");
  assert_fails ("info", BAD_CALL, "gizmoball: Usage: *FILE\n");
  assert_fails ("info board board", BAD_CALL, "gizmoball: Usage: *");
  assert_fails ("info board --loud", BAD_CALL, "gizmoball: *--loud*");
  assert_fails ("info missing", BAD_CALL, "missing: No such file*");
}

static void
test_bad_board (void)
{
  start_with_board ("<board>\n</bored>");
  assert_fails ("info board", BAD_BOARD, "board:2: *");
  assert_fails ("run board --seconds 1 --trace out", BAD_BOARD, "board:2: *");
  assert_fails ("convert board out", BAD_BOARD, "board:2: *");
  g_assert_false (g_file_test ("out", G_FILE_TEST_EXISTS));
}

static void
test_input_is_safe (void)
{
  start_with_board (BOARD);
  g_assert_no_errno (link ("board", "alias.png"));
  assert_fails ("convert board ./board", BAD_CALL, "*would overwrite*");
  assert_fails ("render board alias.png", BAD_CALL, "*would overwrite*");
  assert_fails ("run board --seconds 1 --trace alias.png", BAD_CALL, "*would overwrite*");
  assert_fails ("run board --seconds 1 --events board", BAD_CALL, "*would overwrite*");
  assert_fails ("run board --seconds 1 --trace t --events ./t", BAD_CALL, "*would overwrite*");
  assert_file_holds ("board", BOARD);
}

static void
test_write_errors (void)
{
  start_with_board (BOARD);
  assert_fails ("info board 1<board", BAD_CALL, "Standard output: Bad file*");
  assert_fails ("run board --seconds 0 --trace - 1<board", BAD_CALL, "-: Bad file*");
  assert_fails ("run board --seconds 1 --events no/where", BAD_CALL, "no/where: *");
  assert_fails ("convert board no/where", BAD_CALL, "no/where: *");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/calls/explains-itself", test_help);
  g_test_add_func ("/cli/calls/a-bad-call-exits-with-2", test_bad_calls);
  g_test_add_func ("/cli/calls/a-bad-board-exits-with-1", test_bad_board);
  g_test_add_func ("/cli/calls/never-writes-over-the-board", test_input_is_safe);
  g_test_add_func ("/cli/calls/reports-a-failed-write", test_write_errors);
  return g_test_run ();
}
