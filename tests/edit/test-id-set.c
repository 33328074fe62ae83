#include "edit/id-set.h"

#define N_IDS 2000

static void
assert_holds (const GbIdSet *set, const gboolean expected[N_IDS])
{
  g_autoptr (GbIdSet) rebuilt = gb_id_set_new ();
  GbId previous = GB_ID_NONE;

  for (GbId id = 1; id < N_IDS; id++) {
    g_assert_cmpint (gb_id_set_has (set, id), ==, expected[id]);
    if (!expected[id])
      continue;
    g_assert_cmpuint (gb_id_set_get_next (set, previous), ==, id);
    gb_id_set_add (rebuilt, id);
    previous = id;
  }
  g_assert_cmpuint (gb_id_set_get_next (set, previous), ==, GB_ID_NONE);
  g_assert_cmpuint (gb_id_set_count (set), ==, gb_id_set_count (rebuilt));
  g_assert_true (gb_id_set_equal (set, rebuilt));
}

static void
test_agrees_with_an_array (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbIdSet) set = gb_id_set_new ();
  gboolean expected[N_IDS] = { FALSE };

  for (int i = 0; i < 300; i++) {
    GbId first = (GbId) g_rand_int_range (random, 1, N_IDS);
    gboolean adds = g_rand_boolean (random);

    for (GbId id = first; id < MIN (first + (adds ? 40 : 150), N_IDS); id++) {
      if (adds)
        gb_id_set_add (set, id);
      else
        g_assert_cmpint (gb_id_set_remove (set, id), ==, expected[id]);
      expected[id] = adds;
    }
    assert_holds (set, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/id-set/agrees-with-an-array", test_agrees_with_an_array);
  return g_test_run ();
}
