/* The board that the editor first shows. */
#include "formats/load.h"
#include "model/limits.h"
#include "sim/world.h"

static GbLoaded *
load_demo (void)
{
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded =
    gb_load_file (g_test_get_filename (G_TEST_DIST, "../data/boards/demo.gb", NULL), &error);

  g_assert_no_error (error);
  g_assert_true (loaded->may_overwrite);
  return loaded;
}

static void
send_key (GbWorld *world, const char *name, gboolean down)
{
  GbKey key = GB_KEY_NONE;

  gb_key_parse (name, &key, NULL);
  gb_world_send_key (world, key, down ? GB_KEY_DOWN : GB_KEY_UP);
}

/* Flails for a while and then lets go, after which the ball has to find its way to the drain. */
static void
play_one_ball (GbWorld *world, GRand *random)
{
  int flailing_ticks = g_rand_int_range (random, 2, 20) * GB_TICKS_PER_SECOND;

  send_key (world, "launch", TRUE);
  for (int tick = 0; tick < flailing_ticks; tick++) {
    if (g_rand_int_range (random, 0, 20) == 0)
      send_key (world, g_rand_boolean (random) ? "leftflipper" : "rightflipper",
                g_rand_boolean (random));
    gb_world_tick (world);
  }
  send_key (world, "leftflipper", FALSE);
  send_key (world, "rightflipper", FALSE);
  for (int tick = 0; gb_world_get_ball (world, 0).status != GB_BALL_HELD; tick++) {
    g_assert_cmpint (tick, <, 90 * GB_TICKS_PER_SECOND);
    gb_world_tick (world);
  }
}

static void
test_ball_never_sticks (void)
{
  g_autoptr (GbLoaded) demo = load_demo ();
  g_autoptr (GbWorld) world = gb_world_new (demo->board);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int ball = 0; ball < 200; ball++)
    play_one_ball (world, random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/demo/ball-never-sticks", test_ball_never_sticks);
  return g_test_run ();
}
