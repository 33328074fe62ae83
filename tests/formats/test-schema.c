#include "formats/writers.h"
#include "random-board.h"
#include "texts.h"

#include <libxml/xmlschemas.h>

#define N_BOARDS 20
#define WITH_GIZMOS(gizmos) "<board version='1'><gizmos>" gizmos "</gizmos><connections/></board>"
#define WITH_WIRE(wire) "<board><gizmos/><connections>" wire "</connections></board>"

static void
note_error (void *messages, const xmlError *error)
{
  g_string_append (messages, error->message);
}

static xmlSchema *
parse_schema (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  xmlSchemaParserCtxt *parser;
  xmlSchema *schema;

  gb_write_xsd (text);
  parser = xmlSchemaNewMemParserCtxt (text->str, (int) text->len);
  schema = xmlSchemaParse (parser);
  xmlSchemaFreeParserCtxt (parser);
  g_assert_nonnull (schema);
  g_test_queue_destroy ((GDestroyNotify) xmlSchemaFree, schema);
  return schema;
}

/* Empty for a valid file. */
static char *
list_faults (xmlSchema *schema, const char *text)
{
  GString *messages = g_string_new (NULL);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt (schema);
  xmlDoc *document = xmlReadDoc (BAD_CAST text, NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  xmlSchemaSetValidStructuredErrors (validator, (xmlStructuredErrorFunc) note_error, messages);
  g_assert_cmpint (xmlSchemaValidateDoc (validator, document), >=, 0);
  xmlFreeDoc (document);
  xmlSchemaFreeValidCtxt (validator);
  return g_string_free (messages, FALSE);
}

static void
test_what_we_write (void)
{
  xmlSchema *schema = parse_schema ();

  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = make_board (seed);
    g_autofree char *text = save (board, seed % 5 == 0 ? GB_FORMAT_6170 : GB_FORMAT_GB, NULL);
    g_autofree char *faults = list_faults (schema, text);

    g_assert_cmpstr (faults, ==, "");
  }
}

static void
test_wrong_files (void)
{
  static const char *const cases[][2] = {
    { "<board version='2'><gizmos/><connections/></board>", "'version'" },
    { "<board width='2.5'><gizmos/><connections/></board>", "'width'" },
    { "<board><connections/></board>", "gizmos" },
    { WITH_GIZMOS ("<wobbler name='W' x='1' y='1'/>"), "'wobbler'" },
    { WITH_GIZMOS ("<rotor name='R' x='1'/>"), "'y'" },
    { WITH_GIZMOS ("<rotor name='R' x='1' y='1' mass='2'/>"), "'mass'" },
    { WITH_GIZMOS ("<rotor name='R' x='1' y='1' speed='0'/>"), "'speed'" },
    { WITH_GIZMOS ("<rotor name='R' x='1' y='1' direction='up'/>"), "'direction'" },
    { WITH_GIZMOS ("<rotor name='R' x='1' y='1' colour='red'/>"), "'colour'" },
    { WITH_GIZMOS ("<wall name='W' x='1' y='1' points='0 0'/>"), "'points'" },
    { WITH_GIZMOS ("<rotor name='R' x='1' y='1'/><sink name='R' x='1' y='1'/>"), "Duplicate" },
    { WITH_GIZMOS ("<actionList name='L' x='1' y='1'><wait><wait/></wait></actionList>"),
      "'wait'" },
    { WITH_WIRE ("<connect sourceGizmo='A' targetGizmo='B' action='fly'/>"), "'action'" },
    { WITH_WIRE ("<keyConnect key='a' keyDirection='in' targetGizmo='B'/>"), "'keyDirection'" },
  };
  xmlSchema *schema = parse_schema ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *faults = list_faults (schema, cases[i][0]);

    if (strstr (faults, cases[i][1]) == NULL)
      g_error ("%s has the faults “%s”", cases[i][0], faults);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/schema/accepts-what-we-write", test_what_we_write);
  g_test_add_func ("/formats/schema/rejects-a-wrong-file", test_wrong_files);
  return g_test_run ();
}
