#include "texts.h"

#define BOARD "board\n"
#define SQUARE "squareBumper name=S x=1 y=2\n"
#define SAMPLE                                                                                     \
  "board name=Sample gravity = 9.5 friction1=0 friction2= .5\n"                                    \
  "# The wires come first.\n"                                                                      \
  "fire trigger=S action=L\nkeydown key=8 action=R\nkeyup key=space action=A\n"                    \
  "ball name=B x=1.5 y=2.5 xVelocity=-3 yVelocity=4\n" SQUARE                                      \
  "  circleBumper\tname =Cé x=3 y=4 # round\n"                                                    \
  "triangleBumper y=6 x=5 name=T orientation=90\n"                                                 \
  "leftFlipper name=L x=7 y=8\nrightFlipper name=R x=9 y=10 orientation=270\n"                     \
  "absorber name=A x=2 y=17 width=18 height=3\n"                                                   \
  "portal name=P x=1 y=1 otherPortal=Q\nportal name=Q x=2 y=1 otherBoard=Sample otherPortal=P\n"

static void
test_every_element (void)
{
  g_autoptr (GbLoaded) loaded = load (SAMPLE);

  g_assert_cmpint (loaded->format, ==, GB_FORMAT_PINGBALL);
  g_assert_false (loaded->may_overwrite);
  assert_warnings (loaded, "");
  assert_reads_as (loaded, "<board name='Sample' gravity='9.5' friction1='0' friction2='0.5'>"
                           "<ball name='B' x='1.5' y='2.5' xVelocity='-3' yVelocity='4'/>"
                           "<squareBumper name='S' x='1' y='2'/>"
                           "<circleBumper name='Cé' x='3' y='4'/>"
                           "<triangleBumper name='T' x='5' y='6' orientation='90'/>"
                           "<leftFlipper name='L' x='7' y='8'/>"
                           "<rightFlipper name='R' x='9' y='10' orientation='270'/>"
                           "<absorber name='A' x='2' y='17' width='18' height='3'/>"
                           "<portal name='P' x='1' y='1' exit='Q'/>"
                           "<portal name='Q' x='2' y='1' exit='P'/>"
                           "<connect sourceGizmo='S' targetGizmo='L'/>"
                           "<keyConnect key='digit8' keyDirection='down' targetGizmo='R'/>"
                           "<keyConnect key='space' keyDirection='up' targetGizmo='A'/>"
                           "</board>");
}

static void
test_spelling (void)
{
  assert_mended ("\ufeffBOARD\r\nSQUAREBUMPER Name=S X=1,0 Y=2\r\nKeyUp KEY=Q Action=S", "",
                 "Square S 1 2\nKeyConnect key 81 up S");
}

static void
test_portals_to_nowhere (void)
{
  assert_mended (BOARD "portal name=A x=1 y=1 otherBoard=Far otherPortal=B\nportal name=B x=2 y=2",
                 "f:2: *another board, “Far”*\nf:3: *no exit*",
                 GB_FILE ("<portal name='A' x='1' y='1'/><portal name='B' x='2' y='2'/>"));
  assert_opens_with (BOARD "portal name=A x=1 y=1 otherPortal=Gone", "f:2: *“Gone”");
}

static void
test_extensions (void)
{
  assert_mended (
    "board xSize=40 ySize=30\nstyle class=red color=ff0000 texture=a.png\n"
    "ball name=B x=1 y=1 yVelocity=2 radius=.5 class=red\n"
    "spawner name=G x=2 y=2 class=blue\nballspawner name=H x=3 y=3",
    "f:2: *“texture”*\nf:3: “xVelocity”*\nf:4: *“blue”*\nf:4: *circle*\nf:5: *spawner*",
    "<board width='40' height='30'>"
    "<ball name='B' x='1' y='1' yVelocity='2' radius='0.5' colour='#ff0000'/>"
    "<circleBumper name='G' x='2' y='2'/>"
    "<spawner name='H' x='3' y='3' speed='50' spread='360'/></board>");
}

static void
test_explode (void)
{
  assert_mended (BOARD "fire trigger=S action=E\nsquareBumper name=S x=1 y=2 explode=false\n"
                       "squareBumper name=E x=3 y=4 explode=true",
                 "f:4: *brick*",
                 GB_FILE ("<squareBumper name='S' x='1' y='2'/>"
                          "<brick name='E' x='3' y='4' width='1' strength='1000'/>"
                          "<connect sourceGizmo='S' targetGizmo='E' action='break'/>"));
}

static void
test_bad_lines (void)
{
  assert_mended ("hello there\n" BOARD "squareBumper name=S x=1 x=9 y=2 stray\nfire trigger=S\n"
                 "circleBumper name=C x= y=1\nkeyup key=a action=S twice=yes",
                 "f:1: *“hello”*\nf:3: *“stray”*\nf:3: *second*“x”\nf:4: *“action”\nf:5: *“x”*\n"
                 "f:5: Skipped “C”*\nf:6: *“twice”*",
                 "Square S 1 2\nKeyConnect key 65 up S");
  assert_refused ("fire trigger=A action=B", GB_ERROR_FILE, "f:1: *not a board*“A”*");
}

static void
test_board_line (void)
{
  assert_mended (SQUARE, "f:1: *no “board” line*", "Square S 1 2");
  assert_mended (SQUARE "board gravity=1\nboard gravity=2", "f:2: *first\nf:3: *second*",
                 "Square S 1 2\nGravity 2");
}

static void
test_merge_conflict (void)
{
  assert_mended ("<<<<<<< HEAD\n" BOARD "=======\n" SQUARE ">>>>>>> theirs\n",
                 "f:1: *conflict*\nf:3: *conflict*\nf:5: *conflict*", "Square S 1 2");
}

static void
test_web_page (void)
{
  assert_mended ("\n<!-- saved -->\n<html><body><pre style='a'>" BOARD SQUARE "oops\n</pre></html>",
                 "f:3: *web page*\nf:5: *“oops”*", "Square S 1 2");
}

/* A use means the latest holder of the name before it, or failing that the first after it. */
static void
test_repeated_names (void)
{
  assert_mended (BOARD SQUARE "fire trigger=S action=T\n" SQUARE "circleBumper name=T x=3 y=3\n"
                              "circleBumper name=T x=4 y=4\nfire trigger=S action=T",
                 "f:4: *“S_1”*\nf:6: *“T_1”*",
                 "Square S 1 2\nSquare S_1 1 2\nCircle T 3 3\nCircle T_1 4 4\n"
                 "Connect S_1 T_1\nConnect S T");
}

static void
test_truncation (void)
{
  for (gsize length = strlen ("board name="); length < strlen (SAMPLE); length++) {
    g_autoptr (GbLoaded) loaded = try_load (SAMPLE, length, NULL);
    g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);
    g_autoptr (GbLoaded) reloaded = load (saved);

    assert_same_board (loaded->board, reloaded->board);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/pingball/reads-every-element", test_every_element);
  g_test_add_func ("/formats/pingball/allows-any-case-and-line-ending", test_spelling);
  g_test_add_func ("/formats/pingball/tells-of-portals-to-nowhere", test_portals_to_nowhere);
  g_test_add_func ("/formats/pingball/reads-the-extensions", test_extensions);
  g_test_add_func ("/formats/pingball/an-exploding-square-becomes-a-brick", test_explode);
  g_test_add_func ("/formats/pingball/warns-of-bad-lines-and-carries-on", test_bad_lines);
  g_test_add_func ("/formats/pingball/wants-one-board-line-first", test_board_line);
  g_test_add_func ("/formats/pingball/reads-both-sides-of-a-conflict", test_merge_conflict);
  g_test_add_func ("/formats/pingball/reads-a-board-saved-as-a-web-page", test_web_page);
  g_test_add_func ("/formats/pingball/follows-a-renamed-duplicate", test_repeated_names);
  g_test_add_func ("/formats/pingball/opens-a-file-cut-at-any-byte", test_truncation);
  return g_test_run ();
}
