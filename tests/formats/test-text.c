#include "texts.h"

#define SAMPLE                                                                                     \
  "Gravity 9.5\nFriction 0 0.5\n"                                                                  \
  "Ball B 1.5 2.5 -3 4\nSquare S 1 2\nCircle Cé 3 4\nTriangle T 5 6\nRotate T\n"                  \
  "LeftFlipper L 7 8\nRightFlipper R 9 10\nAbsorber A 2 17 20 20\n"                                \
  "Connect OuterWalls L\nKeyConnect key 32 down R\n"

static void
test_every_command (void)
{
  g_autoptr (GbLoaded) loaded = load (SAMPLE);

  g_assert_cmpint (loaded->format, ==, GB_FORMAT_TEXT);
  assert_warnings (loaded, "");
  assert_reads_as (loaded, "<board gravity='9.5' friction1='0' friction2='0.5'>"
                           "<ball name='B' x='1.5' y='2.5' xVelocity='-3' yVelocity='4'/>"
                           "<squareBumper name='S' x='1' y='2'/>"
                           "<circleBumper name='Cé' x='3' y='4'/>"
                           "<triangleBumper name='T' x='5' y='6' orientation='90'/>"
                           "<leftFlipper name='L' x='7' y='8'/>"
                           "<rightFlipper name='R' x='9' y='10'/>"
                           "<absorber name='A' x='2' y='17' width='18' height='3'/>"
                           "<connect sourceGizmo='OuterWalls' targetGizmo='L'/>"
                           "<keyConnect key='space' keyDirection='down' targetGizmo='R'/>"
                           "</board>");
}

static void
test_spelling (void)
{
  assert_mended (
    "\ufeff# A board\n\n  sQUARE\tS  1 2.0  # the only one\nKEYCONNECT\u00a0Key Space DOWN S", "",
    "Square S 1 2\nKeyConnect key 32 down S\n");
}

static void
test_line_endings (void)
{
  static const char *const endings[] = { "\n", "\r\n", "\r\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *text = g_strjoin (endings[i], "Square S 1 2", "", "Wobble", "", NULL);

    assert_mended (text, "f:3: *Wobble*", "Square S 1 2");
  }
}

static void
test_script_order (void)
{
  assert_mended ("Triangle T 0 0\nRotate T\nRotate T\nRotate T\nRotate T\nRotate T\nMove T 3 4\n"
                 "Gravity 1\nGravity 2",
                 "", "Triangle T 3 4\nRotate T\nGravity 2");
}

static void
test_delete (void)
{
  assert_mended ("Portal P 1 1 5 5\nDelete P\nDelete P_exit\nSquare S 1 2",
                 "f:1: Added*\nf:1: *became*", "Square S 1 2");
  assert_mended ("Square A 0 0\nSquare B 1 1\nConnect A B\nConnect B A\nKeyConnect key 32 up A\n"
                 "Delete A\nCircle A 2 2\nConnect A A",
                 "", "Square B 1 1\nCircle A 2 2\nConnect A A");
}

static void
test_bad_lines (void)
{
  assert_mended ("Square S 1 2 big\nSquare Short 1\nAbsorber A 0 19 0 19\nRotate Nobody\n"
                 "Delete OuterWalls\nKeyConnect button 1 down S\nCircle caf\xe9 1 1\n# caf\xe9\n"
                 "Ball B 5 5 0 0\nRotate B",
                 "f:1: *“big”*\nf:2: *“Square name x y”*\nf:3: *corner*\nf:4: *“Nobody”*\n"
                 "f:5: *outer walls*\nf:6: *“button1”*\nf:7: *UTF-8*\nf:10: *“orientation”*",
                 "Square S 1 2\nBall B 5 5 0 0");
}

static void
test_nothing_readable (void)
{
  assert_refused ("", GB_ERROR_FILE, "f: *empty*");
  assert_refused ("\n# only a comment\n", GB_ERROR_FILE, "f: *no board*");
  assert_refused ("\nDear diary\nConnect the dots", GB_ERROR_FILE, "f:2: *not a board*“Dear”*");
}

static void
test_truncation (void)
{
  for (gsize length = strlen ("Gravity 9"); length < strlen (SAMPLE); length++) {
    g_autoptr (GbLoaded) loaded = try_load (SAMPLE, length, NULL);
    g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);

    assert_reads_as (loaded, saved);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/text/reads-every-command", test_every_command);
  g_test_add_func ("/formats/text/allows-any-case-spacing-and-comments", test_spelling);
  g_test_add_func ("/formats/text/counts-lines-with-any-ending", test_line_endings);
  g_test_add_func ("/formats/text/runs-from-top-to-bottom", test_script_order);
  g_test_add_func ("/formats/text/deletes-wires-with-their-gizmo", test_delete);
  g_test_add_func ("/formats/text/warns-of-bad-lines-and-carries-on", test_bad_lines);
  g_test_add_func ("/formats/text/refuses-a-file-with-nothing-readable", test_nothing_readable);
  g_test_add_func ("/formats/text/opens-a-file-cut-at-any-byte", test_truncation);
  return g_test_run ();
}
