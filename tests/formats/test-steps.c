#include "texts.h"

/* The steps start on the third line. */
#define LIST(attributes, steps)                                                                    \
  GB_FILE ("<rotor name='R' x='1' y='1'/><actionList name='L' x='0' y='0' " attributes ">\n" steps \
           "</actionList>")

#define FAULT "f:3: This step has no effect: "

static void
test_spelling (void)
{
  assert_saves_unchanged (
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<board version=\"1\">\n"
    "  <gizmos>\n"
    "    <actionList name=\"L\" x=\"0\" y=\"0\" owner=\"R\">\n"
    "      <repeat times=\"3\">\n"
    "        <together>\n"
    "          <glide property=\"x\" to=\"-2\" relative=\"true\"/>\n"
    "          <steer backKey=\"a\"/>\n"
    "        </together>\n"
    "      </repeat>\n"
    "      <together/>\n"
    "      <do action=\"reverse\"/>\n"
    "    </actionList>\n"
    "    <rotor name=\"R\" x=\"5\" y=\"5\"/>\n"
    "  </gizmos>\n"
    "  <connections>\n"
    "    <connect sourceGizmo=\"R\" targetGizmo=\"L\" value=\"-2\" delay=\"0.5\"/>\n"
    "  </connections>\n"
    "</board>\n");
}

static void
test_misplaced (void)
{
  assert_mended (LIST ("", "<ball/>\n<wait pace='2'>\n<wait/></wait>"),
                 "f:3: *<ball>*\nf:4: *“pace”*\nf:5: *<wait>*", LIST ("", "<wait/>"));
  assert_mended (GB_FILE ("<wait/>\n<actionList name='L'><wait/></actionList>"),
                 "f:2: *<wait>*\nf:3: Skipped “L”*", GB_FILE (""));
}

static void
test_targets (void)
{
  assert_kept (LIST ("", "<remove target='Q'/>"), FAULT "No gizmo is named “Q”");
  assert_kept (LIST ("", "<do/>"), FAULT "*no owner");
  assert_kept (LIST ("owner='R'", "<send/>"), FAULT "“R” is of the kind “rotor”, not “message”");
  assert_kept (LIST ("", "<play sound='R'/>"), FAULT "No resource is named “R”");
}

static void
test_members (void)
{
  assert_kept (LIST ("owner='R'", "<waitFor event='leave'/>"), FAULT "“R” has no event “leave”");
  assert_kept (LIST ("", "<do target='R' action='fire'/>"), FAULT "“R” has no action “fire”");
  assert_kept (LIST ("owner='R'", "<set/>"), FAULT "It names no property");
  assert_kept (LIST ("owner='R'", "<set property='mass'/>"), FAULT "“R” has no property “mass”");
  assert_kept (LIST ("owner='R'", "<set property='length'/>"), FAULT "*cannot change*");
  assert_kept (LIST ("owner='R'", "<glide property='visible'/>"), FAULT "*cannot glide");
}

static void
test_values (void)
{
  assert_kept (LIST ("owner='R'", "<set property='colour' to='red'/>"), FAULT "*#ff8800");
  assert_kept (LIST ("owner='R'", "<glide property='opacity' to='-1'/>"), FAULT "*0 to 1");
  assert_kept (LIST ("owner='R'", "<glide property='opacity' to='-1' relative='true'/>"), "");
  assert_kept (LIST ("owner='R'", "<set property='x' to='far' relative='true'/>"),
               FAULT "*number*");
  assert_kept (LIST ("owner='R'", "<set property='visible' to='1' relative='true'/>"),
               FAULT "*relative*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/steps/are-nested-elements", test_spelling);
  g_test_add_func ("/formats/steps/skips-what-is-misplaced", test_misplaced);
  g_test_add_func ("/formats/steps/warns-of-a-wrong-target", test_targets);
  g_test_add_func ("/formats/steps/warns-of-what-the-target-lacks", test_members);
  g_test_add_func ("/formats/steps/warns-of-an-unsuitable-value", test_values);
  return g_test_run ();
}
