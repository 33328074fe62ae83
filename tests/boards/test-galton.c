#include "shipped.h"

#define N_ROWS 12
#define N_BALLS 800

/* The outermost bins expect too few balls to be judged alone, so each tail counts as one. */
#define FIRST_CLASS 2
#define LAST_CLASS (N_ROWS - FIRST_CLASS)

/* With eight degrees of freedom, fair coins do worse once in a thousand times. */
#define MAX_CHI_SQUARED 26.1

static double
count_bin (const GbWorld *world, int bin)
{
  g_autofree char *pattern = g_strdup_printf ("{Bin%d}", bin);
  g_autofree char *text = gb_world_expand_text (world, pattern);

  return g_ascii_strtod (text, NULL);
}

static void
test_binomial (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("galton.gb");
  double found[N_ROWS + 1] = { 0 }, expected[N_ROWS + 1] = { 0 };
  double chance = 1.0 / (1 << N_ROWS), total = 0, chi_squared = 0;

  test_run (world, 75, GB_ID_NONE);
  for (int bin = 0; bin <= N_ROWS; bin++) {
    found[CLAMP (bin, FIRST_CLASS, LAST_CLASS)] += count_bin (world, bin);
    expected[CLAMP (bin, FIRST_CLASS, LAST_CLASS)] += N_BALLS * chance;
    chance *= (N_ROWS - bin) / (bin + 1.0);
  }
  for (int i = FIRST_CLASS; i <= LAST_CLASS; i++) {
    total += found[i];
    chi_squared += (found[i] - expected[i]) * (found[i] - expected[i]) / expected[i];
  }
  g_assert_cmpfloat (total, ==, N_BALLS);
  g_assert_cmpfloat (chi_squared, <, MAX_CHI_SQUARED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/galton/the-bins-follow-the-binomial", test_binomial);
  return g_test_run ();
}
