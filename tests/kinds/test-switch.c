#include "support/scripts.h"

static void
test_state (void)
{
  test_assert_script (&gb_kind_switch, "", "off, on, on, ?, toggle, ?", "turnedOn 1 turnedOff 0");
}

static void
test_pass (void)
{
  test_assert_script (&gb_kind_switch, "on=true", "pass, off, pass, ?",
                      "whenOn turnedOff whenOff 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/switch/tells-of-changes-only", test_state);
  g_test_add_func ("/kinds/switch/passes-triggers-by-its-state", test_pass);
  return g_test_run ();
}
