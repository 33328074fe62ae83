#include "call.h"

#include <cairo.h>

#define BOARD "<board width='10' height='20'><ball name='B' x='5' y='1'/></board>"

static void
assert_file_starts (const char *path, const char *start)
{
  g_autofree char *contents = read_file (path);

  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_formats (void)
{
  start_with_board (BOARD);
  assert_prints ("render board a.PNG", "", "");
  assert_file_starts ("a.PNG", "\x89PNG");
  assert_prints ("render board a.svg", "", "");
  assert_file_starts ("a.svg", "<?xml");
  assert_prints ("render board a.pdf", "", "");
  assert_file_starts ("a.pdf", "%PDF");
  assert_fails ("render board a.gif", BAD_CALL, "*.png, .svg, .pdf*");
}

static void
test_size (void)
{
  cairo_surface_t *image;

  start_with_board (BOARD);
  assert_prints ("render board a.png --size 300", "", "");
  image = cairo_image_surface_create_from_png ("a.png");
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 300);
  cairo_surface_destroy (image);
  assert_fails ("render board a.png --size 100000", BAD_CALL, "*--size*");
}

static void
test_time_and_theme (void)
{
  g_autofree char *plain = NULL;
  g_autofree char *later = NULL;
  g_autofree char *dark = NULL;

  start_with_board (BOARD);
  assert_prints ("render board plain.svg", "", "");
  assert_prints ("render board later.svg --at 0.5", "", "");
  assert_prints ("render board dark.svg --theme dark", "", "");
  plain = read_file ("plain.svg");
  later = read_file ("later.svg");
  dark = read_file ("dark.svg");
  g_assert_cmpstr (later, !=, plain);
  g_assert_cmpstr (dark, !=, plain);
  assert_fails ("render board a.png --theme sepia", BAD_CALL, "*sepia*light, dark, neon*");
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/render/chooses-the-format-by-extension", test_formats);
  g_test_add_func ("/cli/render/sets-the-longer-side", test_size);
  g_test_add_func ("/cli/render/follows-the-time-and-theme", test_time_and_theme);
  return g_test_run ();
}
