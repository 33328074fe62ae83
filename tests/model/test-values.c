#include "kinds/kinds.h"
#include "model/error.h"
#include "model/value.h"

static void
test_parsing (void)
{
  static const struct {
    const char *key, *typed, *held;
    int error;
  } cases[] = {
    { "x", " 1e-1 ", "0.1", -1 },
    { "x", "0,025", "0.025", -1 },
    { "x", "-0", "0", -1 },
    { "x", "1,500", "0", GB_ERROR_SYNTAX },
    { "x", "nan", "0", GB_ERROR_SYNTAX },
    { "x", "0x10", "0", GB_ERROR_SYNTAX },
    { "x", "", "0", GB_ERROR_SYNTAX },
    { "elasticity", "-1", "0", GB_ERROR_RANGE },
    { "layer", "1.6", "2", GB_ERROR_RANGE },
    { "colour", "#FF8800", "#ff8800", -1 },
    { "colour", "red", "theme", GB_ERROR_SYNTAX },
    { "name", "a\033b", "", GB_ERROR_SYNTAX },
    { "points", "0 0  90 ,1 1 0", "0 0 90, 1 1", -1 },
    { "points", "0 0, 1", "0 2 90, 2 0", GB_ERROR_SYNTAX },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GbRecord) wall = gb_record_new (&gb_kind_wall.schema);
    const GbProperty *property = gb_schema_find (wall->schema, cases[i].key);
    g_autoptr (GError) error = NULL;
    g_autofree char *held = NULL;

    g_assert_cmpint (gb_value_parse (wall, property, cases[i].typed, &error), ==,
                     cases[i].error < 0);
    g_assert_cmpint (error != NULL ? error->code : -1, ==, cases[i].error);
    held = gb_value_to_string (wall, property);
    g_assert_cmpstr (held, ==, cases[i].held);
  }
}

static void
test_keys (void)
{
  static const char *const spellings[][2] = {
    { "8", "backspace" }, { "56", "digit8" }, { "SPACE", "space" },
    { "127", "delete" },  { "15", "15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    GbKey key = GB_KEY_NONE;
    g_autofree char *name = NULL;

    g_assert_true (gb_key_parse (spellings[i][0], &key, NULL));
    name = gb_key_to_string (key);
    g_assert_cmpstr (name, ==, spellings[i][1]);
  }
  for (guint scan_code = 1; scan_code < 256; scan_code++)
    if (gb_key_from_scan_code (scan_code) != GB_KEY_NONE)
      g_assert_cmpuint (gb_key_get_scan_code (gb_key_from_scan_code (scan_code)), ==, scan_code);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/value/is-read-clamped-or-refused", test_parsing);
  g_test_add_func ("/model/key/has-one-name-and-one-place", test_keys);
  return g_test_run ();
}
