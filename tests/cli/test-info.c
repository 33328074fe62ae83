/* The two commands that only describe. */
#include "call.h"
#include "kinds/kinds.h"

static void
test_counts (void)
{
  start_with_board ("Square S 1 1\nCircle C 2 2\nBall B 5 5 0 0\nConnect S C\nGravity 9.5\n");
  assert_prints ("info board",
                 "format: text\ngizmos: 2\nballs: 1\nconnections: 1\nkeys: 0\n*gravity: 9.5\n*",
                 "");
}

static void
test_resources (void)
{
  start_with_board (
    "<board version='1'><image name='I'>AAAA</image><font name='F'>AA==</font></board>");
  assert_prints ("info board", "*\ngizmos: 0\n*\nresources: 2\n*", "");
}

static void
test_warnings (void)
{
  start_with_board ("Square S 1 1\nConnect S Nobody\n");
  assert_prints ("info board", "*connections: 0\n*", "board:2: *“Nobody”\n");
}

static void
test_one_line_each (void)
{
  start_with_board ("<board version='1' name='Two&#10;gizmos: 9'/>");
  assert_prints ("info board", "format: gb\n*\nname: Two gizmos: 9\n*", "");
}

static void
test_kinds (void)
{
  g_autofree char *output = call ("kinds", DONE, "");
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  char **line = lines;

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++, line++)
    g_assert_cmpstr (g_strdelimit (*line, " ", '\0'), ==, (*kind)->schema.tag);
  g_assert_cmpstr (*line, ==, "");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/info/prints-format-and-counts", test_counts);
  g_test_add_func ("/cli/info/counts-resources", test_resources);
  g_test_add_func ("/cli/info/succeeds-despite-warnings", test_warnings);
  g_test_add_func ("/cli/info/keeps-a-value-on-one-line", test_one_line_each);
  g_test_add_func ("/cli/info/kinds-starts-each-line-with-a-tag", test_kinds);
  return g_test_run ();
}
