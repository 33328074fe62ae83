#include "shipped.h"

#define N_STAGES 27
#define MAX_STAGE_SECONDS 8

static gboolean
is_lit (const GbWorld *world, int stage)
{
  g_autofree char *pattern = g_strdup_printf ("{Stage%d}", stage);
  g_autofree char *text = gb_world_expand_text (world, pattern);

  return g_str_equal (text, "1");
}

/* The board's checks say that each stage happens in time, but not that none comes early. */
static void
test_order (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("goldberg.gb");

  for (int stage = 1; stage <= N_STAGES; stage++) {
    g_autofree char *progress = g_strdup_printf ("%d of %d", stage, N_STAGES);

    for (int tick = 0; !is_lit (world, stage); tick++) {
      g_assert_cmpint (tick, <, MAX_STAGE_SECONDS * GB_TICKS_PER_SECOND);
      gb_world_tick (world);
    }
    test_assert_shows (world, "Progress", progress);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/goldberg/the-stages-come-in-order", test_order);
  return g_test_run ();
}
