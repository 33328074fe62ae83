/* Each kind of oddity that teams' programs wrote into the text and XML formats. */
#include "support/runs.h"
#include "texts.h"

#define FLIPPER "LeftFlipper F 1 1\n"

static void
test_extra_gizmos (void)
{
  static const char *const pairs[][2] = {
    { "Spawner", "spawner speed='0.01'" },
    { "Multiball", "spawner" },
    { "Sink", "sink round='false'" },
    { "Portal", "portal" },
    { "TELEPORTER", "portal" },
    { "Octagon", "polygonBumper points='0.3 0, 0.7 0, 1 0.3, 1 0.7, 0.7 1, 0.3 1, 0 0.7, 0 0.3'" },
    { "Rhombus", "polygonBumper points='0.5 0, 1 0.5, 0.5 1, 0 0.5'" },
    { "Booster", "triangleBumper orientation='270' elasticity='1.5'" },
    { "Accelerator", "circleBumper elasticity='1.4'" },
    { "DeathSquare", "squareBumper elasticity='0' friction='10'" },
    { "Spinner", "rotor speed='360'" },
    { "Star", "rotor" },
    { "Gate", "brick width='1'" },
    { "Reactor", "saucer holdTime='2'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autofree char *text = g_strdup_printf ("\n%s G 3 4", pairs[i][0]);
    g_autofree char *xml = g_strdup_printf (GB_FILE ("<%s name='G' x='3' y='4'/>"), pairs[i][1]);

    assert_mended (text, "f:2: *became*", xml);
  }
}

static void
test_wired_portals (void)
{
  g_autoptr (GbLoaded) loaded =
    load ("Gravity 0\nFriction 0 0\nBall B 2.5 1 0 4\nPortal In 2 3\nPortal Out 9 9\n"
          "Portal Out 15 3\nTeleporterConnect In Out\nConnect In In");
  g_autoptr (GbWorld) world = gb_world_new (loaded->board);

  assert_warnings (loaded, "f:4: *\nf:5: *\nf:6: *\nf:6: *“Out_1”*\nf:7: *“Out_1”*exit\n"
                           "f:8: *keeps its one exit*");
  test_run (world, 1, GB_ID_NONE);
  g_assert_cmpfloat_with_epsilon (test_get_ball (world, GB_ID_FIRST_FREE).position.x, 15.5, 1e-9);
}

static void
test_portal_with_exit_cell (void)
{
  assert_mended ("Square P_exit 0 0\nPortal P 1 9 17 1", "f:2: Added*\nf:2: *became*\nf:2: *taken*",
                 GB_FILE ("<squareBumper name='P_exit' x='0' y='0'/>"
                          "<portal name='P_exit_1' x='17' y='1'/>"
                          "<portal name='P' x='1' y='9' exit='P_exit_1'/>"));
}

static void
test_named_actions (void)
{
  assert_mended ("Jezzmo J 7 10 10.0 vertical\n" FLIPPER "Connect J J delete\n"
                 "MouseConnect right-click press J grow\nConnect J F raise\nConnect F F grow\n"
                 "Action F CHANGE_COLOUR",
                 "f:1: *not grow\nf:3: *“break”\nf:4: *“restore”\nf:6: *from “grow”\n"
                 "f:7: *“CHANGE_COLOUR”",
                 GB_FILE ("<brick name='J' x='7' y='10' width='1' strength='1000'/>"
                          "<leftFlipper name='F' x='1' y='1'/>"
                          "<connect sourceGizmo='J' targetGizmo='J' action='break'/>"
                          "<keyConnect key='mouseright' keyDirection='down' targetGizmo='J'/>"
                          "<connect sourceGizmo='J' targetGizmo='F' action='raise'/>"
                          "<connect sourceGizmo='F' targetGizmo='F'/>"));
}

static void
test_other_spellings (void)
{
  assert_mended ("GizmoCircle C 1 2 0.5\nSquareBumper S(1,2) 4.0 12.25\n// a note\n"
                 "Left Flipper a-b:c 5 5 false\nRightFlipper R 7 7 true\nFlipper Q 9 9 right",
                 "",
                 "Circle C 1 2\nSquare S(1,2) 4 12.25\nLeftFlipper a-b:c 5 5\nRightFlipper R 7 7\n"
                 "RightFlipper Q 9 9");
}

static void
test_guesses (void)
{
  assert_mended ("Ball B 1 2\nFlipper F 3 4\nCircle C 5 6 2",
                 "f:1: *rest\nf:2: *left*\nf:3: *radius",
                 GB_FILE ("<ball name='B' x='1' y='2'/><leftFlipper name='F' x='3' y='4'/>"
                          "<circleBumper name='C' x='5' y='6' radius='2'/>"));
  assert_opens_with ("Ball B 1 2 300 0", "f:1: *slowed to 200*");
}

static void
test_absorbers (void)
{
  assert_mended ("Absorber A 0 19 20 1\nAbsorber B 20 18 15 17\nAbsorber C 3 4",
                 "f:1: *width and height\nf:2: *in order\nf:3: *one cell",
                 "Absorber A 0 19 20 20\nAbsorber B 15 17 20 18\nAbsorber C 3 4 4 5");
}

static void
test_keys (void)
{
  static const char *const pairs[][2] = {
    { "key 74.0 down", "74 down" },        { "key \"Left\" up", "37 up" },
    { "Key SPACE ondown", "32 down" },     { "key \"8\" down", "56 down" },
    { "key Page Up up", "33 up" },         { "key Down down", "40 down" },
    { "key VK_CONTROL release", "17 up" }, { "81 down", "81 down" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autofree char *odd = g_strdup_printf (FLIPPER "KeyConnect %s F", pairs[i][0]);
    g_autofree char *plain = g_strdup_printf (FLIPPER "KeyConnect key %s F", pairs[i][1]);

    assert_mended (odd, "", plain);
  }
}

static void
test_faulty_keys (void)
{
  assert_mended (FLIPPER
                 "KeyConnect key 39 change F\nKeyConnect key 32 F\nKeyConnect key 81 up F F\n"
                 "KeyConnect key UNDEFINED down F\nKeyConnect key 1 sideways F",
                 "f:2: *two wires*\nf:3: *no direction*\nf:4: *from “F”\nf:5: *“UNDEFINED”*\n"
                 "f:6: *should read*",
                 FLIPPER "KeyConnect key 39 down F\nKeyConnect key 39 up F\n"
                         "KeyConnect key 32 down F\nKeyConnect key 81 up F");
}

static void
test_colours (void)
{
  static const char *const lines[] = {
    "Square S 1 1 Blue",
    "Square S 1 1\ncolor S #0000ff # a comment",
    "Square S 1 1\nColor S 0 0 255",
    "Square S 1 1\nColour S -16776961",
    "Square S 1 1\nColour S blue",
  };
  const char *blue = GB_FILE ("<squareBumper name='S' x='1' y='1' colour='#0000ff'/>");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    assert_mended (lines[i], "", blue);
  assert_mended ("Square S 1 1\nColour S 0 0 255 9 9 9 1 1 1", "f:2: *first colour*", blue);
  assert_mended ("Square S 1 1\nColour S mauve", "f:2: *“colour”*", "Square S 1 1");
}

static void
test_run_together (void)
{
  assert_mended ("Triangle T 1 1\nRotate TSquare S 6 7Circle C 2 2 0.5 Gravity 3",
                 "f:2: *“Square”*\nf:2: *“Circle”*\nf:2: *“Gravity”*",
                 "Triangle T 1 1\nRotate T\nSquare S 6 7\nCircle C 2 2\nGravity 3");
  assert_mended ("Square A 1 1\nSquare ABall 2 2\nConnect A ABall extra", "f:3: *“extra”",
                 "Square A 1 1\nSquare ABall 2 2\nConnect A ABall");
}

static void
test_names_in_any_case (void)
{
  assert_mended ("Triangle Tri 1 1\nRotate TRI\nConnect outerwalls tri\nConnect Tri a\n"
                 "Square A 2 2\nSquare a 3 3",
                 "f:2: *“Tri”\nf:3: *“OuterWalls”\nf:3: *“Tri”",
                 "Triangle Tri 1 1\nRotate Tri\nSquare A 2 2\nSquare a 3 3\n"
                 "Connect OuterWalls Tri\nConnect Tri a");
}

static void
test_pixels (void)
{
  assert_mended ("Circle C 250.0 50.0\nAbsorber A 0 475 500 500\nBall B 30 40 50 0",
                 "f:1: *pixels, 25*\nf:2: *pixels*\nf:3: *pixels*",
                 "Circle C 10 2\nAbsorber A 0 19 20 20\nBall B 1.2 1.6 2 0");
  assert_opens_with ("Square A 25 25\nSquare B 50 25\nSquare C 3 4", "");
}

static void
test_foreign_games (void)
{
  assert_refused ("Gravity 0 -25 0\nFriction 0 0\nBall B 1 2 3 0 0 0 1", GB_ERROR_FILE,
                  "f:1: *not a board in a format*three-dimensional*");
  assert_refused ("\nCube C 2 5 10 1.0\nRotate C YX", GB_ERROR_FILE, "f:2: *three-dimensional*");
  assert_refused ("circle 210 140 40 40\nball 90 90 10 10 0\ndarkhole 1 2 50 50 0", GB_ERROR_FILE,
                  "f:1: *not a board in a format*ECNU*");
  assert_refused ("SquareBumper S 1 3 1 1\nCircleBumper C 2 2 1 1\nLeftFlipper F 9 12",
                  GB_ERROR_FILE, "f:1: *ECNU*");
  assert_refused (" [[\"Ball\",2,3,1,1,0]]", GB_ERROR_FILE, "f: *not a board in a format*JSON*");
  assert_mended ("Square 1 2 3\nBall 7 9 9 0 0\nCube C 1 2 3", "f:3: *three-dimensional*",
                 "Square 1 2 3\nBall 7 9 9 0 0");
}

static void
test_xml_gravity (void)
{
  assert_mended ("<board xGravity='-10' yGravity='0'/>", "f:1: *10 at 90°",
                 "<board gravity='10' gravityAngle='90'/>");
  assert_mended ("<board xGravity='0'/>", "f:1: *25 at 0°", "<board/>");
  assert_mended ("<board yGravity='heavy'/>", "f:1: *“heavy”*", "<board/>");
}

static void
test_xml_delay (void)
{
  assert_mended (
    "<board><squareBumper name='S' x='1.5' y='1' delay='0'/>\n"
    "<connect sourceGizmo='S' targetGizmo='F'/><connect sourceGizmo='F' targetGizmo='S'/>"
    "<leftFlipper name='F' x='3' y='3' delay='250'/></board>",
    "f:2: *0.25 s",
    GB_FILE ("<squareBumper name='S' x='1.5' y='1'/><leftFlipper name='F' x='3' y='3'/>"
             "<connect sourceGizmo='S' targetGizmo='F' delay='0.25'/>"
             "<connect sourceGizmo='F' targetGizmo='S'/>"));
}

static void
test_xml_case (void)
{
  assert_mended ("<Board Gravity='3'><GIZMOS><SquareBumper Name='S' X='1' Y='2'/></GIZMOS>"
                 "<keyconnect KEY='32' keydirection='UP' targetgizmo='S'/></Board>",
                 "", "Gravity 3\nSquare S 1 2\nKeyConnect key 32 up S");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/dialects/extra-gizmos-become-the-nearest-kind", test_extra_gizmos);
  g_test_add_func ("/formats/dialects/a-wire-gives-a-portal-its-exit", test_wired_portals);
  g_test_add_func ("/formats/dialects/an-exit-cell-gets-a-portal", test_portal_with_exit_cell);
  g_test_add_func ("/formats/dialects/wires-may-name-an-action", test_named_actions);
  g_test_add_func ("/formats/dialects/other-spellings-lose-nothing", test_other_spellings);
  g_test_add_func ("/formats/dialects/each-guess-is-told", test_guesses);
  g_test_add_func ("/formats/dialects/odd-absorbers-are-reread", test_absorbers);
  g_test_add_func ("/formats/dialects/keys-go-by-code-or-name", test_keys);
  g_test_add_func ("/formats/dialects/faulty-keys-are-mended-or-skipped", test_faulty_keys);
  g_test_add_func ("/formats/dialects/colours-come-in-five-forms", test_colours);
  g_test_add_func ("/formats/dialects/commands-may-run-together", test_run_together);
  g_test_add_func ("/formats/dialects/a-name-may-differ-in-case", test_names_in_any_case);
  g_test_add_func ("/formats/dialects/pixels-become-cells", test_pixels);
  g_test_add_func ("/formats/dialects/other-games-are-refused", test_foreign_games);
  g_test_add_func ("/formats/dialects/xml-gravity-may-have-components", test_xml_gravity);
  g_test_add_func ("/formats/dialects/an-xml-gizmo-may-have-a-delay", test_xml_delay);
  g_test_add_func ("/formats/dialects/xml-may-be-in-any-case", test_xml_case);
  return g_test_run ();
}
