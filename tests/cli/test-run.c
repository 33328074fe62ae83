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
                 "time,ball,x,y,vx,vy\n0,B,2,2,0,0\n0.004166666666666667,B,2,2,0,0\n" RESULTS, "");
  assert_prints ("run board --seconds 1 --trace - --every 0.01",
                 "*\n0.9916666666666667,B,2,2,0,0\n1,B,2,2,0,0\n" RESULTS, "");
}

static void
test_names_stay_text (void)
{
  start_with_board (IN_SPACE "Ball =1+1 2 2 0 0\nBall a,\"b\" 4 4 0 0\n");
  assert_prints ("run board --seconds 0 --trace -",
                 "*\n0,'=1+1,2,2,0,0\n0,\"a,\"\"b\"\"\",4,4,0,0\n" RESULTS, "");
}

static void
test_events (void)
{
  start_with_board (IN_SPACE "Ball B 1 1.5 10 0\nSquare S 3 1\nLeftFlipper L 9 9\nConnect S L\n");
  assert_prints ("run board --seconds 0.25 --events -",
                 "time,source,event,target,action\n*0.1*,S,hit,L,toggle\n*" RESULTS, "");
  assert_prints ("run board --seconds 0.25 --events -", "*,B,hit,,\n*", "");
}

static void
test_keys (void)
{
  start_with_board ("LeftFlipper L 9 9\nKeyConnect key 32 down L\nKeyConnect key 32 up L\n");
  assert_prints ("run board --seconds 1 --key 0.5:32:up --key 0:space:down --events -",
                 "time,source,event,target,action\n0.004166666666666667,space,down,L,toggle\n"
                 "0.5041666666666667,space,up,L,toggle\n" RESULTS,
                 "");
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
  g_test_add_func ("/cli/run/refuses-bad-options", test_bad_options);
  return g_test_run ();
}
