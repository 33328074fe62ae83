/* The quick ways of reading and writing short numbers must agree with the C library. */
#include "model/number.h"

#include <math.h>

#define SEED 6170
#define N_TRIALS 50000

static void
test_reading (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < N_TRIALS; i++) {
    double size = pow (10, g_rand_int_range (random, -3, 12));
    g_autofree char *text = g_strdup_printf ("%.*f", g_rand_int_range (random, 0, 18),
                                             g_rand_double_range (random, -size, size));
    double number = 0;

    g_assert_true (gb_number_parse (text, &number, NULL));
    g_assert_cmpfloat (number, ==, g_ascii_strtod (text, NULL));
  }
}

static void
test_writing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < N_TRIALS; i++) {
    double number = (gint32) g_rand_int (random) / pow (10, g_rand_int_range (random, -3, 12));
    g_autofree char *text = gb_number_to_string (number);

    g_assert_cmpfloat (g_ascii_strtod (text, NULL), ==, number);
  }
}

static void
test_shortest (void)
{
  static const char *const texts[] = {
    "0",
    "100",
    "-0.5",
    "0.025",
    "0.000001",
    "1e-07",
    "999999999.999999",
    "-1234.25",
    "1e+300",
    "0.30000000000000004",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *text = gb_number_to_string (g_ascii_strtod (texts[i], NULL));

    g_assert_cmpstr (text, ==, texts[i]);
  }
}

static void
test_refusals (void)
{
  static const char *const texts[] = {
    "", "-", ".", "1.2.3", "1-2", "nan", "1e999", "0x10", "1,500"
  };
  double number = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (gb_number_parse (texts[i], &number, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/numbers/reads-as-strtod-does", test_reading);
  g_test_add_func ("/formats/numbers/writes-what-reads-back-exactly", test_writing);
  g_test_add_func ("/formats/numbers/writes-the-shortest-form", test_shortest);
  g_test_add_func ("/formats/numbers/refuses-what-is-not-a-finite-decimal", test_refusals);
  return g_test_run ();
}
