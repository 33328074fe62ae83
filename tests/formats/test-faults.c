/* How the importer mends a board, whatever its format. */
#include "model/limits.h"
#include "texts.h"

static void
test_duplicate_name (void)
{
  assert_mended ("Square A 0 0\nTriangle A 1 1\nRotate A\nCircle A_1 2 2\nConnect A A_1",
                 "f:2: *“A”*“A_2”*",
                 "Square A 0 0\nTriangle A_2 1 1\nRotate A_2\nCircle A_1 2 2\nConnect A_2 A_1");
  assert_mended ("Square OuterWalls 0 0", "f:1: *“OuterWalls_1”*", "Square OuterWalls_1 0 0");
}

static void
test_longest_name (void)
{
  g_autofree char *name = g_strnfill (GB_MAX_TEXT_CHARACTERS, 'n');
  g_autofree char *text = g_strdup_printf ("Square %s 0 0\nSquare %s 1 1", name, name);
  g_autoptr (GbLoaded) loaded = load (text);
  g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);

  assert_warnings (loaded, "f:2: *later uses*");
  assert_reads_as (loaded, saved);
}

static void
test_missing_name (void)
{
  assert_mended (GB_FILE ("<rotor x='1' y='2'/>"), "f:2: *no name*",
                 GB_FILE ("<rotor name='rotor_1' x='1' y='2'/>"));
}

static void
test_out_of_range (void)
{
  assert_mended ("Friction -1 0.5", "f:1: *“friction1” from -1 to 0*", "Friction 0 0.5");
  assert_mended ("Square S 1e300 0", "f:1: *“x”*100000*", "Square S 100000 0");
}

static void
test_unreadable_values (void)
{
  assert_mended (GB_FILE ("<ball name='A' x='NaN' y='1'/>\n"
                          "<ball name='B' y='1'/>\n"
                          "<ball name='C' x='1' y='1' mass='inf' colour='red'/>"),
                 "f:2: *“NaN”*\nf:2: Skipped “A”*\nf:3: Skipped “B”*“x”\nf:4: *“mass”*\n"
                 "f:4: *“colour”*",
                 GB_FILE ("<ball name='C' x='1' y='1'/>"));
}

static void
test_stray_ball (void)
{
  g_autoptr (GbLoaded) loaded = load ("Ball In 0 15 0 0\nBall Out 126 121 0 0\nSquare Far 30 30");

  assert_warnings (loaded, "f:2: “Out” is outside*");
  g_assert_cmpuint (gb_board_get_counts (loaded->board).balls, ==, 2);
  g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, 1);
}

static void
test_forward_wire (void)
{
  assert_mended ("Connect A B\nSquare A 0 0\nSquare B 1 1", "",
                 "Square A 0 0\nSquare B 1 1\nConnect A B");
}

static void
test_repeated_wire (void)
{
  assert_mended ("Square A 0 0\nConnect A A\nConnect A A\nKeyConnect key 81 up A\n"
                 "KeyConnect key q up A",
                 "f:3: *repeats*\nf:5: *repeats*",
                 "Square A 0 0\nConnect A A\nKeyConnect key 81 up A");
}

static void
test_bad_wires (void)
{
  assert_mended (GB_FILE ("<rotor name='R' x='1' y='1'/>\n"
                          "<connect sourceGizmo='R' targetGizmo='Nobody'/>\n"
                          "<connect sourceGizmo='R'/>\n"
                          "<connect sourceGizmo='R' event='melt' targetGizmo='R'/>\n"
                          "<connect sourceGizmo='R' targetGizmo='R' action='fly'/>\n"
                          "<keyConnect key='any' keyDirection='up' targetGizmo='R'/>\n"
                          "<keyConnect key='a' keyDirection='left' targetGizmo='R'/>\n"
                          "<keyConnect key='a' keyDirection='up' sourceGizmo='R'/>\n"
                          "<connect sourceGizmo='R' targetGizmo='R' pace='2'/>"),
                 "f:3: *“Nobody”\nf:4: *“targetGizmo”*\nf:5: *event “melt”\nf:6: *action “fly”\n"
                 "f:7: *“any”*\nf:8: *“left”\nf:9: *not both\nf:10: *“pace”*",
                 GB_FILE ("<rotor name='R' x='1' y='1'/>"
                          "<connect sourceGizmo='R' targetGizmo='R'/>"));
}

static void
test_printable_warnings (void)
{
  g_autofree char *word = g_strnfill (100000, 'w');
  g_autofree char *text = g_strconcat ("Gravity 1\n\033[2J", word, NULL);
  g_autoptr (GbLoaded) loaded = load (text);

  assert_warnings (loaded, "f:2: *“ [2Jwww*…*www” is not a command");
  g_assert_cmpuint (strlen (g_array_index (loaded->warnings, GbWarning, 0).message), <, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/faults/makes-names-unique", test_duplicate_name);
  g_test_add_func ("/formats/faults/keeps-a-new-name-within-the-limit", test_longest_name);
  g_test_add_func ("/formats/faults/makes-up-a-missing-name", test_missing_name);
  g_test_add_func ("/formats/faults/clamps-a-value-out-of-range", test_out_of_range);
  g_test_add_func ("/formats/faults/skips-only-what-is-unreadable", test_unreadable_values);
  g_test_add_func ("/formats/faults/keeps-a-ball-outside-the-board", test_stray_ball);
  g_test_add_func ("/formats/faults/lets-a-wire-precede-its-ends", test_forward_wire);
  g_test_add_func ("/formats/faults/counts-a-repeated-wire-once", test_repeated_wire);
  g_test_add_func ("/formats/faults/skips-a-bad-wire-with-its-reason", test_bad_wires);
  g_test_add_func ("/formats/faults/keeps-warnings-short-and-printable", test_printable_warnings);
  return g_test_run ();
}
