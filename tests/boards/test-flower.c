#include "shipped.h"

static void
test_full_bloom (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("flower.gb");

  /* By then the rim takes balls as fast as the wheels make them. */
  test_run (world, 8, GB_ID_NONE);
  g_assert_cmpuint (test_count_present_balls (world), >=, 10000);
  g_assert_cmpuint (test_count_present_balls (world), <, 11000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/flower/keeps-ten-thousand-balls-in-play", test_full_bloom);
  return g_test_run ();
}
