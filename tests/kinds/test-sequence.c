#include "support/scripts.h"

static void
test_order (void)
{
  test_assert_script (&gb_kind_sequence, "", "?, next, next, next, next, ?, reset, next",
                      "0 out1 out2 out3 out1 1 out1");
}

static void
test_end (void)
{
  test_assert_script (&gb_kind_sequence, "outlets=2; wrap=false",
                      "next, next, next, ?, reset, next", "out1 out2 2 out1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/sequence/goes-round-in-order", test_order);
  g_test_add_func ("/kinds/sequence/can-wait-at-its-end", test_end);
  return g_test_run ();
}
