#include "cli/call.h"

#include <glib/gstdio.h>

#define FALLING(x)                                                                                 \
  "<ball name='B' x='" x "' y='1'/><gizmos><sink name='Goal' x='5' y='9'/></gizmos>"
#define CHECKS(attributes) "<checks><check " attributes "/></checks>"
#define BOARD(content) "<board version='1'>" content "</board>"

static void
test_own_checks (void)
{
  start_with_board (BOARD (FALLING ("5.5") CHECKS ("name='Lands' gizmo='Goal' within='2'")));
  assert_prints ("check board", "board: pass: Lands: Happened at 0.8* s\n", "");
}

static void
test_failing_check (void)
{
  g_autofree char *output = NULL;

  start_with_board (BOARD (FALLING ("9") CHECKS ("name='' gizmo='Goal' within='2'")));
  output = call ("check board", BAD_BOARD, "Faults in 1 of 1 board\n");
  g_assert_cmpstr (output, ==, "board: fail: Goal happens within 2 s: Did not happen in 2 s\n");
}

static void
test_problems (void)
{
  g_autofree char *output = NULL;

  start_with_board ("Square A 1 1\nCircle B 1 1\nBall C 5 5 0 0\n");
  write_file ("sound", "Ball C 5 5 0 0\n");
  output = call ("check board sound", BAD_BOARD, "Faults in 1 of 2 boards\n");
  assert_fits (output, "board: problem: *A*\nsound: ok: *\n");
}

static void
test_marking (void)
{
  g_autofree char *output = NULL;

  start_with_board (BOARD (FALLING ("1") CHECKS ("name='=Lands, softly' gizmo='Goal'")));
  g_mkdir ("class", 0700);
  write_file ("class/a", BOARD (FALLING ("5.5")));
  write_file ("class/b", BOARD (FALLING ("9") CHECKS ("name='Mine' gizmo='OuterWalls'")));
  write_file ("class/c", "<board");
  write_file ("class/.hidden", "");
  output =
    call ("check class --checks-from board --csv -", BAD_BOARD, "class/c:1: *2 of 3 boards\n");
  assert_fits (output, "file,result,check,detail\n"
                       "class/a,pass,\"'=Lands, softly\",Happened at *\n"
                       "class/b,fail,\"'=Lands, softly\",Did not happen in 10 s\n"
                       "class/c,error,,*class/c:1: *\n");
  g_remove ("class/a");
  g_remove ("class/b");
  g_remove ("class/c");
  g_remove ("class/.hidden");
  assert_fails ("check class", BAD_CALL, "*no boards*");
}

static void
test_odd_file_name (void)
{
  enter_scratch_folder ();
  write_file ("a\r=b", BOARD (FALLING ("5.5")));
  assert_prints ("check . --csv -", "file,result,check,detail\n\"./a\r=b\",ok,*", "");
}

static void
test_bad_calls (void)
{
  start_with_board (BOARD (FALLING ("5.5")));
  assert_fails ("check", BAD_CALL, "*FILE...*");
  assert_fails ("check missing", BAD_CALL, "missing: *");
  assert_fails ("check board --checks-from board", BAD_CALL, "*no checks*");
  assert_fails ("check board --csv board", BAD_CALL, "*overwrite*");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/check/runs-a-board-s-own-checks", test_own_checks);
  g_test_add_func ("/cli/check/a-failing-check-fails", test_failing_check);
  g_test_add_func ("/cli/check/lists-problems", test_problems);
  g_test_add_func ("/cli/check/marks-a-folder-against-a-teacher-s-checks", test_marking);
  g_test_add_func ("/cli/check/refuses-bad-calls", test_bad_calls);
  g_test_add_func ("/cli/check/a-file-name-stays-in-its-cell", test_odd_file_name);
  return g_test_run ();
}
