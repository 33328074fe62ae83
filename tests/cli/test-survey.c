#include "cli/call.h"

#define TRAPPING                                                                                   \
  "<board version='1'><ball name='B' x='5' y='8'/><gizmos>"                                        \
  "<wall name='Cup' x='1' y='5' points='0 0, 4 8, 8 0' elasticity='0.3'/>"                         \
  "<squareBumper name='Far' x='18' y='1'/></gizmos></board>"

static void
test_findings (void)
{
  start_with_board (TRAPPING);
  assert_prints ("survey board --runs 8 --seconds 5",
                 "runs: 8\ndrained: 0\nscore: 0 0 0 0 0\ntrap: 5 12.* 1\nunreached: Far\n", "");
}

static void
test_drains (void)
{
  start_with_board ("Ball B 5.5 1 0 0\nAbsorber A 0 19 20 20\n");
  assert_prints ("survey board --runs 1",
                 "*drained: 1\nball-time: 1.28 * 1.28\nscore:*\ndrain: 5.5 18.5 1\n", "");
}

static void
test_replays (void)
{
  g_autofree char *recorded = NULL;

  start_with_board (TRAPPING);
  assert_prints ("survey board --runs 8 --record trap", "*", "");
  assert_prints ("run board --replay trap --trace - --every 5", "*\n5*,B,5*,12.*", "");

  write_file ("flipper", "LeftFlipper L 9 9\nBall B 10 5 0 0\nKeyConnect key 32 down L\n");
  recorded = call ("run flipper --seconds 3 --key 0.55:space:down --record flip", DONE, "");
  assert_prints ("run flipper --replay flip", recorded, "");
  assert_fails ("run board --replay flip", BAD_BOARD, "flip: *another board*");
  assert_fails ("run flipper --replay flipper", BAD_BOARD, "flipper: This is not a replay\n");
  assert_fails ("run flipper --replay flip --record flip", BAD_CALL, "*overwrite*");
}

static void
test_bad_options (void)
{
  start_with_board (TRAPPING);
  assert_fails ("survey board --runs 0", BAD_CALL, "*--runs*from 1 to 100000*");
  assert_fails ("survey board --seed x", BAD_CALL, "*--seed*");
  assert_fails ("survey board --seconds 0", BAD_CALL, "*from 1 to 3600*");
}

static void
test_replay_on_standard_output (void)
{
  static const char *const calls[] = { "survey board --runs 8 --record -",
                                       "run board --seconds 1 --record -" };

  start_with_board (TRAPPING);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *replay = call (calls[i], DONE, "");

    write_file ("piped", replay);
    assert_prints ("run board --replay piped", "ticks: *", "");
  }
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/survey/prints-traps-and-unreached-gizmos", test_findings);
  g_test_add_func ("/cli/survey/prints-drains-and-ball-time", test_drains);
  g_test_add_func ("/cli/survey/replays-are-saved-and-played", test_replays);
  g_test_add_func ("/cli/survey/refuses-bad-options", test_bad_options);
  g_test_add_func ("/cli/survey/replay-on-standard-output", test_replay_on_standard_output);
  return g_test_run ();
}
