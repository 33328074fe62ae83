#include "call.h"

#define BOARD "Gravity 25.0\nFriction 0.025 0.025\nBall B 1.5 1.0 0.0 2.0\nAbsorber A 0 19 20 20\n"

static void
test_formats (void)
{
  start_with_board (BOARD);
  assert_prints ("convert board first", "", "");
  assert_prints ("info first", "format: gb\n*", "");
  assert_prints ("convert --to 6170 first second", "", "");
  assert_prints ("info second", "format: 6170\n*", "");
  assert_prints ("convert second - --to=text", BOARD, "");
}

static void
test_losses (void)
{
  start_with_board ("<board><rotor name='R' x='1' y='1'/></board>");
  assert_prints ("convert board out --to 6170", "", "out: Rotor: *left out*");
  assert_prints ("info out", "*gizmos: 0\n*", "");
}

static void
test_unknown_format (void)
{
  start_with_board (BOARD);
  assert_fails ("convert board out --to pdf", BAD_CALL, "*gb, 6170, text*“pdf”*");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/convert/goes-through-every-format", test_formats);
  g_test_add_func ("/cli/convert/says-what-is-lost", test_losses);
  g_test_add_func ("/cli/convert/lists-the-formats-it-knows", test_unknown_format);
  return g_test_run ();
}
