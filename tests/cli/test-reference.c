#include "call.h"

static void
test_page_is_current (void)
{
  g_autofree char *printed = call ("reference", DONE, "");
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "../docs/gizmos.md", NULL),
                                      &page, NULL, NULL));
  if (!g_str_equal (page, printed))
    g_error ("The page is out of date. Run: build/src/cli/gizmoball reference >docs/gizmos.md");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/reference/the-page-is-current", test_page_is_current);
  return g_test_run ();
}
