#include "call.h"

#define IN_SPACE "Gravity 0\nFriction 0 0\n"
#define RESULTS "ticks: *\nscore: 0\nballs: 0\nlevel: 1\noutcome: playing\nhash: ????????????????\n"

static void
test_results (void)
{
  g_autofree char *first = NULL;

  start_with_board ("Ball B 3.3 1 1 0\nCircle C 3 5\n");
  first = call ("run board --seconds 2.5", DONE, "");
  assert_fits (first, RESULTS);
  assert_fits (first, "ticks: 600\n*");
  assert_prints ("convert board board.gb", "", "");
  assert_prints ("run board.gb --seconds 2.5", first, "");
}

/* At 15 L/s a tick's step is exact in binary. */
static void
test_trace (void)
{
  start_with_board (IN_SPACE "Ball Z 9 9 15 0\nBall A 2 2 0 0\n");
  assert_prints ("run board --seconds 0.5 --trace trace --every 0.25", RESULTS, "");
  assert_file_holds ("trace", "time,ball,x,y,vx,vy\n"
                              "0,Z,9,9,15,0\n0,A,2,2,0,0\n"
                              "0.25,Z,12.75,9,15,0\n0.25,A,2,2,0,0\n"
                              "0.5,Z,16.5,9,15,0\n0.5,A,2,2,0,0\n");
}

static void
test_trace_period (void)
{
  start_with_board (IN_SPACE "Ball B 2 2 0 0\n");
  assert_prints ("run board --seconds 0.005 --trace -",
                 "time,ball,x,y,vx,vy\n0,B,2,2,0,0\n0.004166666666666667,B,2,2,0,0\n", "");
  assert_prints ("run board --seconds 1 --trace - --every 0.01",
                 "*\n0.9916666666666667,B,2,2,0,0\n1,B,2,2,0,0\n", "");
}

static void
test_names_stay_text (void)
{
  start_with_board (IN_SPACE "Ball =1+1 2 2 0 0\nBall a,\"b\" 4 4 0 0\n");
  assert_prints ("run board --seconds 0 --trace -",
                 "*\n0,'=1+1,2,2,0,0\n0,\"a,\"\"b\"\"\",4,4,0,0\n", "");
}

static void
test_events (void)
{
  start_with_board (IN_SPACE "Ball B 1 1.5 10 0\nSquare S 3 1\nLeftFlipper L 9 9\nConnect S L\n");
  assert_prints ("run board --seconds 0.25 --events -",
                 "time,source,event,target,action\n*0.1*,S,hit,L,toggle\n*", "");
  assert_prints ("run board --seconds 0.25 --events -", "*,B,hit,,\n*", "");
}

static void
test_keys (void)
{
  start_with_board ("LeftFlipper L 9 9\nKeyConnect key 32 down L\nKeyConnect key 32 up L\n");
  assert_prints ("run board --seconds 1 --key 0.5:32:up --key 0:space:down --events -",
                 "time,source,event,target,action\n0.004166666666666667,space,down,L,toggle\n"
                 "0.5041666666666667,space,up,L,toggle\n",
                 "");
}

static void
test_pointer (void)
{
  start_with_board ("<board><button name='B' x='4' y='4'/></board>");
  assert_prints ("run board --seconds 1 --key 0.5:mouseleft:down --pointer 0.5:4.5:4.5 --pointer "
                 "0:-1:9 --events -",
                 "*\n0.5041666666666667,B,pressed,,\n*", "");
}

static void
test_spawned_balls (void)
{
  start_with_board ("<board gravity='0'><ball name='B' x='1' y='1' enabled='false'/>"
                    "<ball name='B#2' x='2' y='2'/>"
                    "<spawner name='S' x='4' y='4' speed='0' like='B'/>"
                    "<spawner name='T' x='8' y='8' speed='0' like='B'/>"
                    "<keyConnect key='s' keyDirection='down' targetGizmo='S'/>"
                    "<keyConnect key='t' keyDirection='down' targetGizmo='T'/></board>");
  assert_prints ("run board --seconds 1 --key 0:s:down --key 0.5:t:down --trace trace --every 1",
                 RESULTS, "");
  assert_file_holds ("trace", "time,ball,x,y,vx,vy\n0,B#2,2,2,0,0\n"
                              "1,B#2,2,2,0,0\n1,B#1,4.5,4.5,0,0\n1,B#2#,8.5,8.5,0,0\n");
}

static void
test_scoreboard (void)
{
  start_with_board ("<board><game name='G' x='0' y='0'/>"
                    "<keyConnect key='s' keyDirection='down' targetGizmo='G' value='70'/>"
                    "<keyConnect key='s' keyDirection='up' targetGizmo='G' action='win'/></board>");
  assert_prints ("run board --seconds 1 --key 0:s:down --key 0.5:s:up",
                 "*\nscore: 70\nballs: 3\nlevel: 1\noutcome: won\n*", "");
}

static void
test_bad_options (void)
{
  start_with_board (IN_SPACE);
  assert_fails ("run board", BAD_CALL, "*--seconds*");
  assert_fails ("run board --seconds -1", BAD_CALL, "*“-1”*");
  assert_fails ("run board --seconds nan", BAD_CALL, "*“nan”*");
  assert_fails ("run board --seconds 1 --every 1", BAD_CALL, "*--trace*");
  assert_fails ("run board --seconds 1 --key space", BAD_CALL, "*1.5:space:down*");
  assert_fails ("run board --seconds 1 --key 0:any:down", BAD_CALL, "*“any”*");
  assert_fails ("run board --seconds 1 --key 0:a:left", BAD_CALL, "*“left”*");
  assert_fails ("run board --seconds 1 --pointer 3:4", BAD_CALL, "*1.5:10:4.25*");
  assert_fails ("run board --seconds 1 --pointer 0:3:nan", BAD_CALL, "*--pointer: *");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/run/prints-one-hash-for-one-board", test_results);
  g_test_add_func ("/cli/run/traces-balls-in-the-order-of-the-board", test_trace);
  g_test_add_func ("/cli/run/samples-at-the-nearest-tick", test_trace_period);
  g_test_add_func ("/cli/run/keeps-names-as-text", test_names_stay_text);
  g_test_add_func ("/cli/run/lists-events-wired-or-not", test_events);
  g_test_add_func ("/cli/run/sends-keys-in-order-of-time", test_keys);
  g_test_add_func ("/cli/run/names-spawned-balls-and-omits-gone-ones", test_spawned_balls);
  g_test_add_func ("/cli/run/moves-the-pointer-before-a-click", test_pointer);
  g_test_add_func ("/cli/run/prints-the-scoreboard", test_scoreboard);
  g_test_add_func ("/cli/run/refuses-bad-options", test_bad_options);
  return g_test_run ();
}
