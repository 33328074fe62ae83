#include "texts.h"

#define AT " x='1' y='1'"

static void
test_faulty (void)
{
  assert_kept (GB_FILE ("<rotor name='A' group='G'" AT "/>\n<rotor name='B' group='A'" AT "/>"),
               "f:2: “group” has no effect: No gizmo is named “G”\n"
               "f:3: “group” has no effect: “A” is of the kind “rotor”, not “group”");
  assert_kept ("\n<board version='1' backdrop='S'>\n<sound name='S'>AAAA</sound></board>",
               "f:2: “backdrop” has no effect: “S” is of the kind “sound”, not “image”");
}

static void
test_forward (void)
{
  assert_kept (GB_FILE ("<rotor name='A' group='G'" AT "/><group name='G'" AT "/>"), "");
}

static void
test_cycles (void)
{
  assert_mended (GB_FILE ("<group name='Tail' group='A'" AT "/>\n<group name='A' group='B'" AT
                          "/>\n"
                          "<group name='B' group='A'" AT "/>\n<group name='C' group='C'" AT "/>"),
                 "f:3: “A” would be inside itself*“B”\nf:5: “C” would be inside itself*",
                 GB_FILE ("<group name='Tail' group='A'" AT "/><group name='A'" AT "/>"
                          "<group name='B' group='A'" AT "/><group name='C'" AT "/>"));
}

static void
test_namesakes (void)
{
  assert_mended (
    GB_FILE ("<group name='G'" AT "/><rotor name='A' group='G'" AT "/>\n"
             "<group name='G' group='G'" AT "/><rotor name='B' group='G'" AT "/>\n"
             "<actionList name='A'" AT "><do target='A'/><add target='G'/></actionList>"),
    "f:3: *“G_1”*\nf:4: *“A_1”*",
    GB_FILE ("<group name='G'" AT "/><rotor name='A' group='G'" AT "/>"
             "<group name='G_1' group='G'" AT "/><rotor name='B' group='G_1'" AT "/>"
             "<actionList name='A_1'" AT "><do target='A_1'/><add target='G_1'/></actionList>"));
}

static void
test_wire_values (void)
{
  assert_mended (GB_FILE ("<connect sourceGizmo='R' targetGizmo='R' value='2'/>\n"
                          "<connect sourceGizmo='R' targetGizmo='R' delay='-1'/>\n"
                          "<connect sourceGizmo='R' targetGizmo='R' value='2.0'/>\n"
                          "<rotor name='R'" AT "/>"),
                 "f:3: Changed “delay”*\nf:4: *repeats*",
                 GB_FILE ("<rotor name='R'" AT
                          "/><connect sourceGizmo='R' targetGizmo='R' value='2'/>"
                          "<connect sourceGizmo='R' targetGizmo='R'/>"));
}

static void
test_every_mention (void)
{
  const char *format = GB_FILE ("<portal name='P' x='0' y='0'/>\n<portal name='%s' x='2' y='0'/>\n"
                                "<display name='D' x='0' y='2' text='{%s} of {score}'/>\n"
                                "<actionList name='L' x='0' y='4'/>\n"
                                "<actionList name='%s' x='1' y='4' owner='%s'>"
                                "<set property='exit' to='%s'/><do target='%s'/></actionList>");
  g_autofree char *repeated = g_strdup_printf (format, "P", "P", "L", "P", "P", "L");
  g_autofree char *unique = g_strdup_printf (format, "P_1", "P_1", "L_1", "P_1", "P_1", "L_1");

  assert_mended (repeated, "f:3: *“P_1”*\nf:6: *“L_1”*", unique);
  assert_opens_with (
    GB_FILE ("<actionList name='' x='0' y='0'>\n<do target='Nobody'/></actionList>"),
    "f:2: *no name*\nf:3: *“Nobody”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/references/warns-of-a-missing-or-wrong-referent", test_faulty);
  g_test_add_func ("/formats/references/may-name-what-comes-later", test_forward);
  g_test_add_func ("/formats/references/breaks-a-cycle-of-groups", test_cycles);
  g_test_add_func ("/formats/references/later-uses-follow-a-renamed-gizmo", test_namesakes);
  g_test_add_func ("/formats/references/a-wire-that-waits-keeps-its-values", test_wire_values);
  g_test_add_func ("/formats/references/texts-and-steps-follow-a-new-name", test_every_mention);
  return g_test_run ();
}
