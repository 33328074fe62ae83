#include "texts.h"

#define TEXT_START "Gravity 25.0\nFriction 0.025 0.025\n"

static void
assert_export (const char *gb_text, GbFormat format, const char *expected, const char *lost)
{
  g_autoptr (GbLoaded) loaded = load (gb_text);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *text = save (loaded->board, format, losses);
  g_autofree char *sentences = g_strjoinv ("\n", (char **) losses->pdata);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (sentences, ==, lost);
}

#define CLASSIC_BOARD                                                                              \
  GB_FILE ("<ball name='B' x='1.5' y='2'/>"                                                        \
           "<squareBumper name='S' x='0' y='0' orientation='90'/>"                                 \
           "<leftFlipper name='L' x='4' y='7' orientation='-180'/>"                                \
           "<absorber name='A' x='0' y='19' width='20'/>"                                          \
           "<connect sourceGizmo='A' targetGizmo='A'/>"                                            \
           "<keyConnect key='z' keyDirection='down' targetGizmo='L' action='raise'/>"              \
           "<keyConnect key='z' keyDirection='up' targetGizmo='L' action='lower'/>")

static void
test_standard_xml (void)
{
  assert_export (CLASSIC_BOARD, GB_FORMAT_6170,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<board gravity=\"25\" friction1=\"0.025\" friction2=\"0.025\">\n"
                 "  <ball name=\"B\" x=\"1.5\" y=\"2\" xVelocity=\"0\" yVelocity=\"0\"/>\n"
                 "  <gizmos>\n"
                 "    <squareBumper name=\"S\" x=\"0\" y=\"0\"/>\n"
                 "    <leftFlipper name=\"L\" x=\"4\" y=\"7\" orientation=\"180\"/>\n"
                 "    <absorber name=\"A\" x=\"0\" y=\"19\" width=\"20\" height=\"1\"/>\n"
                 "  </gizmos>\n"
                 "  <connections>\n"
                 "    <connect sourceGizmo=\"A\" targetGizmo=\"A\"/>\n"
                 "    <keyConnect key=\"90\" keyDirection=\"down\" targetGizmo=\"L\"/>\n"
                 "    <keyConnect key=\"90\" keyDirection=\"up\" targetGizmo=\"L\"/>\n"
                 "  </connections>\n"
                 "</board>\n",
                 "");
}

static void
test_standard_text (void)
{
  assert_export (CLASSIC_BOARD, GB_FORMAT_TEXT,
                 TEXT_START "Ball B 1.5 2.0 0.0 0.0\nSquare S 0 0\nRotate S\n"
                            "LeftFlipper L 4 7\nRotate L\nRotate L\nAbsorber A 0 19 20 20\n"
                            "Connect A A\nKeyConnect key 90 down L\nKeyConnect key 90 up L\n",
                 "");
}

static void
test_lost_gizmos (void)
{
  assert_export (GB_FILE ("<rotor name='R1' x='1' y='1'/><rotor name='R2' x='5' y='1'/>"
                          "<connect sourceGizmo='OuterWalls' targetGizmo='R1'/>"),
                 GB_FORMAT_TEXT, TEXT_START, "Rotor: every one is left out, with its wires");
}

static void
test_lost_properties (void)
{
  assert_export ("<board width='30'><outerWalls elasticity='0.5'/>"
                 "<triangleBumper name='T' x='1.75' y='2' orientation='100' colour='#102030'/>"
                 "</board>",
                 GB_FORMAT_TEXT, TEXT_START "Triangle T 2 2\nRotate T\n",
                 "Board: “Width” goes back to its default\n"
                 "Outer walls: “Elasticity” goes back to its default\n"
                 "Positions and sizes are rounded to whole cells\n"
                 "Orientations are rounded to quarter turns\n"
                 "Triangle: “Colour” goes back to its default");
}

static void
test_lost_names (void)
{
  assert_export (GB_FILE ("<outerWalls name='Edge'/><circleBumper name='big peg' x='1' y='1'/>"
                          "<circleBumper name='Circle_1' x='2' y='2'/>"
                          "<circleBumper name='OuterWalls' x='3' y='3'/>"
                          "<connect sourceGizmo='Edge' targetGizmo='big peg'/>"),
                 GB_FORMAT_TEXT,
                 TEXT_START "Circle Circle_2 1 1\nCircle Circle_1 2 2\nCircle Circle_3 3 3\n"
                            "Connect OuterWalls Circle_2\n",
                 "Outer walls: “Name” goes back to its default\n"
                 "Names with characters other than A to Z, digits and “_” are replaced\n"
                 "The name “OuterWalls” is reserved, and is replaced");
}

static void
test_lost_wires (void)
{
  assert_export (GB_FILE ("<leftFlipper name='L' x='1' y='1'/>"
                          "<keyConnect key='a' keyDirection='down' targetGizmo='L' action='raise'/>"
                          "<keyConnect key='leftshift' keyDirection='up' targetGizmo='L'/>"
                          "<keyConnect key='rightshift' keyDirection='up' targetGizmo='L'/>"),
                 GB_FORMAT_TEXT, TEXT_START "LeftFlipper L 1 1\nKeyConnect key 16 up L\n",
                 "Wires with a named event or action are left out\n"
                 "Keys that a keyboard has twice, such as Shift, are no longer told apart\n"
                 "Wires that become alike are merged");
}

static void
test_lost_rules (void)
{
  assert_export (
    GB_FILE ("<group name='G' x='0' y='0'/><squareBumper name='S' x='1' y='1' group='G'/>"
             "<actionList name='L' x='2' y='0'><wait/></actionList>"
             "<connect sourceGizmo='S' targetGizmo='S' value='5' delay='2'/>"
             "<image name='I'>AAAA</image>"),
    GB_FORMAT_TEXT, TEXT_START "Square S 1 1\nConnect S S\n",
    "Group: every one is left out, with its wires\n"
    "Square: “Group” goes back to its default\n"
    "Action list: every one is left out, with its wires\n"
    "Images, sounds and fonts are left out\n"
    "Wire: “Value” goes back to its default\n"
    "Wire: “Delay” goes back to its default");
}

static void
test_editor_only_and_controls (void)
{
  g_autoptr (GbLoaded) loaded =
    load (GB_FILE ("<leftFlipper name='F' x='1' y='1' locked='true' hidden='true'/>"
                   "<keyConnect key='launch' keyDirection='down' targetGizmo='F'/>"));
  g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);

  g_assert_true (
    g_pattern_match_simple ("*locked=\"true\" hidden=\"true\"*key=\"launch\"*", saved));
  for (GbFormat format = GB_FORMAT_6170; format <= GB_FORMAT_TEXT; format++) {
    g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
    g_autofree char *exported = save (loaded->board, format, losses);

    assert_mended (exported, "", "LeftFlipper F 1 1\nKeyConnect key 32 down F");
    g_assert_cmpuint (losses->len, ==, 3);
    g_assert_nonnull (strstr (losses->pdata[0], "Locked"));
    g_assert_nonnull (strstr (losses->pdata[1], "Hidden"));
    g_assert_nonnull (strstr (losses->pdata[2], "Controls"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/export/writes-just-the-standard-attributes", test_standard_xml);
  g_test_add_func ("/formats/export/writes-a-standard-script", test_standard_text);
  g_test_add_func ("/formats/export/names-each-lost-kind-once", test_lost_gizmos);
  g_test_add_func ("/formats/export/names-lost-properties", test_lost_properties);
  g_test_add_func ("/formats/export/replaces-names-that-cannot-be-written", test_lost_names);
  g_test_add_func ("/formats/export/names-lost-wires", test_lost_wires);
  g_test_add_func ("/formats/export/names-lost-rules-and-resources", test_lost_rules);
  g_test_add_func ("/formats/export/tells-of-locks-and-controls", test_editor_only_and_controls);
  return g_test_run ();
}
