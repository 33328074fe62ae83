#include "support/scripts.h"

static void
test_once (void)
{
  test_assert_script (&gb_kind_timer, "seconds=2", "3, ?, start, 1.99, ?, 0.01, ?, 5",
                      "2 1 expired 0");
  test_assert_script (&gb_kind_timer, "seconds=2", "start, 1.5, start, 1.5, ?, 0.5", "1 expired");
}

static void
test_repeat (void)
{
  test_assert_script (&gb_kind_timer, "seconds=0.5; repeat=true; running=true", "1.496, ?, 0.004",
                      "expired expired 1 expired");
  test_assert_script (&gb_kind_timer, "seconds=0; repeat=true; running=true", "0.0125",
                      "expired expired expired");
}

static void
test_stop (void)
{
  test_assert_script (&gb_kind_timer, "running=true", "2.5, stop, 9, ?, resume, 2.5, resume, 9",
                      "3 expired");
  test_assert_script (&gb_kind_timer, "running=true", "2.5, reset, 9, ?", "5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/timer/runs-out-once", test_once);
  g_test_add_func ("/kinds/timer/repeats-without-drift", test_repeat);
  g_test_add_func ("/kinds/timer/stops-resumes-and-rewinds", test_stop);
  return g_test_run ();
}
