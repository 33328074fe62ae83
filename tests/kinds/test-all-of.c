#include "support/scripts.h"

static void
test_complete (void)
{
  test_assert_script (&gb_kind_all_of, "", "set 1, set 1, set 3, ?, set 2, ?", "2 complete 0");
  test_assert_script (&gb_kind_all_of, "inputs=2", "set 1, clear 1, set 2, ?, reset, set 1, ?",
                      "1 1");
  test_assert_script (&gb_kind_all_of, "autoReset=false; inputs=1", "set, set, ?, clear, set",
                      "complete 1 complete");
}

static void
test_range (void)
{
  test_assert_script (&gb_kind_all_of, "", "set 0, set -1, set 4, set 1e9, ?", "0");
  test_assert_script (&gb_kind_all_of, "inputs=32", "set 32, set 1, ?", "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/all-of/needs-every-input", test_complete);
  g_test_add_func ("/kinds/all-of/ignores-inputs-that-it-lacks", test_range);
  return g_test_run ();
}
