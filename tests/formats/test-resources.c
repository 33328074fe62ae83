#include "model/resource.h"
#include "texts.h"

static void
test_spelling (void)
{
  assert_saves_unchanged ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<board version=\"1\" backdrop=\"OuterWalls\">\n"
                          "  <gizmos/>\n"
                          "  <connections/>\n"
                          "  <resources>\n"
                          "    <image name=\"OuterWalls\">AP8+/w==</image>\n"
                          "  </resources>\n"
                          "</board>\n");
  assert_mended (GB_FILE ("<font name='A'>\n  AAEC\n  AwQ=\n</font><font name='B' data='AAAA'/>"),
                 "", GB_FILE ("<font name='A'>AAECAwQ=</font><font name='B'>AAAA</font>"));
}

static void
test_bad_data (void)
{
  assert_mended (GB_FILE ("<font name='A'>\nAA?A\n</font>\n<font name='B'/>"),
                 "f:2: *Base64\nf:2: Skipped*“A”*\nf:5: Skipped*“B”*", GB_FILE (""));
  assert_kept (GB_FILE ("<font name='A'><![CDATA[AAA=]]></font>"), "");
  assert_mended (GB_FILE ("<font>AAAAA</font>\n<font>AA=A</font>"),
                 "f:2: *Base64\nf:2: Skipped*\nf:3: *Base64\nf:3: Skipped*", GB_FILE (""));
  assert_refused (GB_FILE ("<font name='A'>AAAA"), GB_ERROR_SYNTAX, "f:2: Malformed*");
}

static void
test_names (void)
{
  assert_mended (
    GB_FILE ("<image name='A'>AAAA</image>\n<sound name='A'>BBBB</sound>\n<font>CCCC</font>"
             "<actionList name='A' x='0' y='0'><play sound='A'/><do target='A'/></actionList>"),
    "f:3: *resource is now “A_1”*\nf:4: *no name*“font_1”",
    GB_FILE ("<image name='A'>AAAA</image><sound name='A_1'>BBBB</sound>"
             "<font name='font_1'>CCCC</font>"
             "<actionList name='A' x='0' y='0'><play sound='A_1'/><do target='A'/></actionList>"));
}

static void
test_large (void)
{
  const gsize size = 24 << 20;
  g_autoptr (GBytes) data = g_bytes_new_take (g_strnfill (size, '\xa7'), size);
  g_autoptr (GbRecord) sound = (GbRecord *) gb_resource_new (GB_RESOURCE_SOUND, "Song", data);
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  GbId id = gb_board_add (board, sound);
  g_autofree char *text = save (board, GB_FORMAT_GB, NULL);
  g_autoptr (GbLoaded) loaded = load (text);

  assert_warnings (loaded, "");
  g_assert_cmpuint (gb_record_compare (gb_board_get (loaded->board, id), sound), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/resources/hold-base64", test_spelling);
  g_test_add_func ("/formats/resources/skips-one-with-bad-data", test_bad_data);
  g_test_add_func ("/formats/resources/have-unique-names-of-their-own", test_names);
  g_test_add_func ("/formats/resources/one-of-many-mebibytes-reopens", test_large);
  return g_test_run ();
}
