#include "support/scripts.h"

static void
test_goal (void)
{
  test_assert_script (&gb_kind_counter, "", "add, add 5, add, ?",
                      "changed changed reached changed 7");
  test_assert_script (&gb_kind_counter, "", "set 3, set 3, reset, ?, set 4",
                      "changed reached changed 0 changed reached");
  test_assert_script (&gb_kind_counter, "start=2; goal=0", "add -1, add -1, ?",
                      "changed changed reached 0");
  test_assert_script (&gb_kind_counter, "goal=0; wrap=true", "add, add -2, ?",
                      "changed changed -1");
}

static void
test_wrap (void)
{
  test_assert_script (&gb_kind_counter, "wrap=true", "add 4, ?, add 3, ?",
                      "changed reached 1 reached 1");
  test_assert_script (&gb_kind_counter, "start=5; goal=2; wrap=true", "add -4, ?",
                      "changed reached 4");
}

static void
test_extremes (void)
{
  test_assert_script (&gb_kind_counter, "goal=0", "add 1e9, add 1e9, add -999999999, ?",
                      "changed changed 1");
  test_assert_script (&gb_kind_counter, "start=-1e9; goal=1e9; wrap=true", "set 1e9, add 1e9, ?",
                      "reached changed 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/counter/reaches-its-goal-once", test_goal);
  g_test_add_func ("/kinds/counter/wraps-and-keeps-the-surplus", test_wrap);
  g_test_add_func ("/kinds/counter/stays-within-its-range", test_extremes);
  return g_test_run ();
}
