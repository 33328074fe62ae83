#include "canvas.h"
#include "formats/scratch.h"
#include "model/error.h"
#include "render/paint.h"
#include "render/picture.h"
#include "support/machines.h"

#include <glib/gstdio.h>

static const GbView view = { 100, 100, 1, 40, { 10, 10 } };

static const GbTheme *
load_text (const char *text, GError **error)
{
  const char *path = "./own.theme";

  enter_scratch_folder ();
  write_file (path, text);
  return gb_theme_load (path, error);
}

static void
test_own_file (void)
{
  const GbTheme *own = load_text ("[Theme]\nbase=neon\nred = #102030 \nbloom=0.25\n", NULL);

  g_assert_cmphex (own->hues[GB_HUE_RED], ==, 0xff102030);
  g_assert_cmpfloat (own->bloom, ==, 0.25);
  g_assert_cmpint (own->finish, ==, GB_FINISH_NEON);
  g_assert_true (load_text ("[Theme]\n", NULL) == gb_theme_load ("dark", NULL));
  g_assert_true (load_text ("[Theme]\nbase=NEON", NULL) == gb_theme_load ("Neon", NULL));
  g_assert_nonnull (gb_theme_load ("Neon", NULL));
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "[Theme]\nred=crimson", "*own.theme: red: *#ff8800*" },
    { "[Theme]\ntable=theme", "*own.theme: table: *#ff8800*" },
    { "[Theme]\nbloom=7", "*own.theme: bloom: *0 to 1*" },
    { "[Theme]\nfinish=wood", "*finish: *moulded, neon, diagram*" },
    { "[Theme]\ntabel=#000000", "*tabel: *no such key*" },
    { "[Theme]\nbase=../sepia", "*base*light, dark, neon, contrast*" },
    { "[Colours]\nred=#ff0000", "*own.theme: *Theme*" },
    { "<board/>", "*own.theme: *<board/>*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (load_text (faults[i][0], &error));
    if (!g_pattern_match_simple (faults[i][1], error->message))
      g_error ("“%s” does not match “%s”", error->message, faults[i][1]);
  }
}

/* These two are as the Web Content Accessibility Guidelines define them. */
static double
get_luminance (GbColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (int i = 0; i < 3; i++) {
    double channel = (colour >> 8 * i & 0xff) / 255.0;

    luminance +=
      weights[i] * (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
  }
  return luminance;
}

static double
get_contrast (GbColour a, GbColour b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_contrast_ratios (void)
{
  const GbTheme *theme = gb_theme_load ("contrast", NULL);
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (&gb_kind_wall);

  for (int hue = 0; hue < GB_N_HUES; hue++)
    g_assert_cmpfloat (get_contrast (theme->hues[hue], theme->table), >=, 7);
  g_assert_cmpfloat (get_contrast (theme->frame, theme->table), >=, 7);
  g_assert_cmpfloat (get_contrast (theme->grid, theme->table), >=, 3);
  for (GbColour own = 0; own <= 0xffffff; own += 4099) {
    gizmo->colour = GB_COLOUR_OPAQUE | own;
    g_assert_cmpfloat (get_contrast (gb_paint_get_colour (theme, gizmo), theme->table), >=, 7);
  }
  for (const GbTerm *name = gb_theme_names; name->key != NULL; name++) {
    theme = gb_theme_load (name->key, NULL);
    g_assert_cmpfloat (get_contrast (theme->ink, theme->table), >=, 7);
    g_assert_cmpfloat (get_contrast (theme->hues[GB_HUE_STEEL], theme->table), >=, 3);
  }
}

static Canvas *
paint_in_contrast (const GbKind *kind, const char *settings)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId id = test_board_add (board, kind, "%s", settings);
  Canvas *canvas = canvas_new (&view);

  cairo_paint (canvas);
  gb_view_apply (&view, canvas);
  gb_paint_gizmo (canvas, gb_theme_load ("contrast", NULL), gb_board_get_gizmo (board, id),
                  GB_POSE_REST);
  return canvas;
}

/* Those that are light in one and dark in the other. */
static int
count_opposite_pixels (Canvas *a, Canvas *b)
{
  gsize length = 0;
  const guint32 *first = (const guint32 *) get_bytes (a, &length);
  const guint32 *second = (const guint32 *) get_bytes (b, &length);
  int count = 0;

  for (gsize i = 0; i < length / sizeof (guint32); i++)
    count += get_contrast (first[i], second[i]) >= 4.5;
  return count;
}

static void
test_hues_have_patterns (void)
{
  const GbTheme *theme = gb_theme_load ("contrast", NULL);
  g_autoptr (GPtrArray) squares = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  for (guint hue = 0; hue < GB_N_HUES; hue++) {
    g_autofree char *settings =
      g_strdup_printf ("width=2; height=2; colour=#%06x", theme->hues[hue] & ~GB_COLOUR_OPAQUE);

    g_ptr_array_add (squares, paint_in_contrast (&gb_kind_square_bumper, settings));
    for (guint other = 0; other < hue; other++)
      g_assert_cmpint (count_opposite_pixels (squares->pdata[hue], squares->pdata[other]), >, 80);
  }
}

static void
test_lit_differs_without_hue (void)
{
  g_autoptr (Canvas) lit = paint_in_contrast (&gb_kind_lamp, "on=true; colour=#0000ff");
  g_autoptr (Canvas) unlit = paint_in_contrast (&gb_kind_lamp, "colour=#0000ff");

  g_assert_cmpfloat (
    get_contrast (get_pixel (lit, &view, 0.5, 0.5), get_pixel (unlit, &view, 0.5, 0.5)), >=, 7);
  g_assert_cmpint (count_opposite_pixels (lit, unlit), >, 500);
}

static gpointer
encode (gpointer board)
{
  g_autoptr (GbWorld) world = gb_world_new (board);

  return gb_picture_encode (world, gb_theme_load ("neon", NULL), GB_PICTURE_PNG, 300, NULL);
}

static void
test_threads (void)
{
  g_autoptr (GbBoard) board = test_board_new_machine (1);
  g_autoptr (GBytes) expected = NULL;
  GThread *threads[4];

  test_board_add (board, &gb_kind_display, "width=8; text=Ready");
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("picture", encode, board);
  expected = encode (board);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++) {
    g_autoptr (GBytes) picture = g_thread_join (threads[i]);

    g_assert_true (g_bytes_equal (picture, expected));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/theme/a-file-changes-its-base", test_own_file);
  g_test_add_func ("/render/theme/a-fault-names-the-file-and-key", test_faults);
  g_test_add_func ("/render/theme/meets-contrast-ratios", test_contrast_ratios);
  g_test_add_func ("/render/theme/high-contrast-has-a-pattern-for-each-hue",
                   test_hues_have_patterns);
  g_test_add_func ("/render/theme/high-contrast-fills-what-is-lit", test_lit_differs_without_hue);
  g_test_add_func ("/render/theme/pictures-are-the-same-on-any-thread", test_threads);
  return g_test_run ();
}
