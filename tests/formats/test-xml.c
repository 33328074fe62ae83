#include "texts.h"

#define SAMPLE                                                                                     \
  "<board gravity='10'>\n"                                                                         \
  "  <ball name='Bé' x='1.5' y='2' xVelocity='-3' yVelocity='0'/>\n"                              \
  "  <gizmos>\n"                                                                                   \
  "    <leftFlipper y='7' x='4' name='L' orientation='90'></leftFlipper>\n"                        \
  "    <absorber name='A' x='0' y='19' width='20' height='1'/>\n"                                  \
  "  </gizmos>\n"                                                                                  \
  "  <connections>\n"                                                                              \
  "    <connect sourceGizmo='OuterWalls' targetGizmo='L'/>\n"                                      \
  "    <keyConnect key='56' keyDirection='up' targetGizmo='A'/>\n"                                 \
  "  </connections>\n"                                                                             \
  "</board>"

static void
test_standard_file (void)
{
  g_autoptr (GbLoaded) loaded = load (SAMPLE);
  g_autofree char *text = save (loaded->board, GB_FORMAT_GB, NULL);

  g_assert_cmpint (loaded->format, ==, GB_FORMAT_6170);
  assert_warnings (loaded, "");
  g_assert_cmpstr (text, ==,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<board version=\"1\" gravity=\"10\">\n"
                   "  <ball name=\"Bé\" x=\"1.5\" y=\"2\" xVelocity=\"-3\"/>\n"
                   "  <gizmos>\n"
                   "    <leftFlipper name=\"L\" x=\"4\" y=\"7\" orientation=\"90\"/>\n"
                   "    <absorber name=\"A\" x=\"0\" y=\"19\" width=\"20\"/>\n"
                   "  </gizmos>\n"
                   "  <connections>\n"
                   "    <connect sourceGizmo=\"OuterWalls\" targetGizmo=\"L\"/>\n"
                   "    <keyConnect key=\"digit8\" keyDirection=\"up\" targetGizmo=\"A\"/>\n"
                   "  </connections>\n"
                   "</board>\n");
}

static void
test_encodings (void)
{
  static const struct {
    const char *encoding, *text;
  } cases[] = {
    { "UTF-8", "\ufeff" SAMPLE },
    { "UTF-16LE", "\ufeff" SAMPLE },
    { "UTF-16BE", "\ufeff<?xml version='1.0' encoding='UTF-16'?>" SAMPLE },
    { "ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" SAMPLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gsize length = 0;
    g_autofree char *data =
      g_convert (cases[i].text, -1, cases[i].encoding, "UTF-8", NULL, &length, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (GbLoaded) loaded = try_load (data, length, &error);

    g_assert_no_error (error);
    assert_reads_as (loaded, SAMPLE);
  }
}

static void
test_schema_location (void)
{
  assert_mended ("<board xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
                 "xsi:noNamespaceSchemaLocation='gb_level.xsd'/>",
                 "", "<board/>");
}

static void
test_unknown_content (void)
{
  assert_mended (GB_FILE ("<cloud>rain<ball name='Hidden' x='1' y='1'/></cloud>\n"
                          "<ball name='B' x='1' y='1' spin='4'>\n"
                          "<ball name='Inner' x='2' y='2'/></ball>\n"
                          "<gizmos sorted='yes'>\n"
                          "stray &amp; words\n\n</gizmos>\n"
                          "<o:ball xmlns:o='urn:other' name='O' x='1' y='1'/>"),
                 "f:2: *<cloud>*\nf:3: *“spin”*\nf:4: *<ball>*\nf:5: *“sorted”*\nf:6: *text*\n"
                 "f:9: *<o:ball>*",
                 GB_FILE ("<ball name='B' x='1' y='1'/>"));
}

static void
test_high_line (void)
{
  g_autofree char *blank_lines = g_strnfill (70000, '\n');
  g_autofree char *text = g_strconcat ("<board>", blank_lines, "<cloud/></board>", NULL);

  assert_mended (text, "f:70001: *", "<board/>");
}

static void
test_malformed (void)
{
  assert_refused ("<board>\n<gizmos>\n</gizmo>\n</board>", GB_ERROR_SYNTAX, "f:3: *mismatch*");
  assert_refused ("<board>\n<ball name='&nbsp;'/></board>", GB_ERROR_SYNTAX, "f:2: *nbsp*");
  assert_refused ("<board name='caf\xe9'/>", GB_ERROR_SYNTAX, "f:1: Malformed XML*");
  assert_refused ("<board/>\n<board/>", GB_ERROR_SYNTAX, "f:2: *");
}

static void
test_other_root (void)
{
  assert_refused ("<html><board/></html>", GB_ERROR_FILE, "f:1: *<html>*");
}

static void
test_newer_version (void)
{
  assert_refused ("<board version='2' width='5000'/>", GB_ERROR_FILE, "f:1: *version 2*");
}

static void
test_dtd (void)
{
  assert_refused ("<!DOCTYPE board [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><board name='&b;'/>",
                  GB_ERROR_LIMIT, "f:1: *DTD*");
  assert_refused ("<!DOCTYPE board SYSTEM 'board.dtd'><board/>", GB_ERROR_LIMIT, "f:1: *DTD*");
}

static void
test_may_overwrite (void)
{
  static const struct {
    const char *text;
    gboolean may_overwrite;
  } cases[] = {
    { GB_FILE (""), TRUE },          { GB_FILE ("<ball name='Stray' x='-5' y='1'/>"), TRUE },
    { GB_FILE ("<cloud/>"), FALSE }, { GB_FILE ("<!-- a note -->"), FALSE },
    { "<board/>", FALSE },           { "Gravity 1", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GbLoaded) loaded = load (cases[i].text);

    g_assert_cmpint (loaded->may_overwrite, ==, cases[i].may_overwrite);
  }
}

static void
test_truncation (void)
{
  for (gsize length = 0; length < strlen (SAMPLE); length++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (try_load (SAMPLE, length, &error));
    g_assert_true (g_str_has_prefix (error->message, "f:"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/xml/turns-a-standard-file-into-a-gb", test_standard_file);
  g_test_add_func ("/formats/xml/reads-any-declared-encoding", test_encodings);
  g_test_add_func ("/formats/xml/passes-over-a-schema-location", test_schema_location);
  g_test_add_func ("/formats/xml/warns-of-all-that-it-does-not-know", test_unknown_content);
  g_test_add_func ("/formats/xml/counts-lines-past-65535", test_high_line);
  g_test_add_func ("/formats/xml/refuses-malformed-xml-by-line", test_malformed);
  g_test_add_func ("/formats/xml/refuses-another-document", test_other_root);
  g_test_add_func ("/formats/xml/refuses-a-newer-version", test_newer_version);
  g_test_add_func ("/formats/xml/refuses-a-dtd", test_dtd);
  g_test_add_func ("/formats/xml/protects-a-file-that-a-save-would-harm", test_may_overwrite);
  g_test_add_func ("/formats/xml/refuses-a-file-cut-at-any-byte", test_truncation);
  return g_test_run ();
}
