#include "render/artwork.h"
#include "show.h"

#include <fontconfig/fontconfig.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

static char *
embed (const char *tag, const char *name, GBytes *data)
{
  g_autofree char *text = g_base64_encode (g_bytes_get_data (data, NULL), g_bytes_get_size (data));

  return g_strdup_printf ("<%s name='%s'>%s</%s>", tag, name, text, tag);
}

/* Red on the left, and blue on the right. */
static GBytes *
encode_flag (const char *format, int width)
{
  g_autoptr (GdkPixbuf) flag = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, 64);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (flag, 0, 0, width / 2, 64);
  char *bytes = NULL;
  gsize length = 0;

  gdk_pixbuf_fill (flag, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (flag, &bytes, &length, format, NULL, NULL));
  return g_bytes_new_take (bytes, length);
}

static Show *
show_new_with_flag (const char *settings, const char *gizmos)
{
  g_autoptr (GBytes) flag = encode_flag ("png", 256);
  g_autofree char *resources = embed ("image", "I", flag);

  return show_new (settings, gizmos, resources);
}

static void
test_picture_follows_its_image (void)
{
  g_autoptr (Show) show =
    show_new_with_flag ("", "<picture name='P' x='2' y='2' width='2' height='0.8' image='I'/>");
  guint32 placeholder;

  g_assert_cmphex (get_pixel_after (show, 0, 2.3, 2.4), ==, RED);
  g_assert_cmphex (get_design_pixel (show, 3.7, 2.4), ==, BLUE);
  change_record (show, find_record (show, "image"), "name=J");
  placeholder = get_design_pixel (show, 3.7, 2.4);
  g_assert_true (placeholder != BLUE && placeholder != TABLE);
}

static void
test_backdrop (void)
{
  g_autoptr (Show) stretched = show_new_with_flag ("backdrop='I'", "");
  g_autoptr (Show) tiled = show_new_with_flag ("backdrop='I' backdropFit='tile' tileWidth='4'", "");

  g_assert_cmphex (get_pixel_after (stretched, 0, 7, 19), ==, RED);
  g_assert_cmphex (get_pixel_after (stretched, 0, 13, 1), ==, BLUE);
  g_assert_cmphex (get_pixel_after (tiled, 0, 7, 19), ==, BLUE);
  g_assert_cmphex (get_pixel_after (tiled, 0, 13, 1), ==, RED);
}

static void
test_svg_holds_the_image (void)
{
  g_autoptr (Show) show = show_new_with_flag ("backdrop='I'", "");
  g_autoptr (GBytes) svg =
    gb_picture_encode (show->world, gb_theme_load ("dark", NULL), GB_PICTURE_SVG, 100, NULL);

  g_assert_nonnull (
    g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "<image"));
}

static void
assert_unusable (GbResourceType type, GBytes *data, GbError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (gb_artwork_check (type, data, &error));
  g_assert_error (error, GB_ERROR, (int) code);
}

static void
test_images_are_checked (gconstpointer format)
{
  g_autoptr (GBytes) widest = encode_flag (format, GB_MAX_IMAGE_SIDE);
  g_autoptr (GBytes) too_wide = encode_flag (format, GB_MAX_IMAGE_SIDE + 1);
  g_autoptr (GBytes) cut_short = g_bytes_new_from_bytes (widest, 0, 20),
                     empty = g_bytes_new ("", 0);

  g_assert_true (gb_artwork_check (GB_RESOURCE_IMAGE, widest, NULL));
  assert_unusable (GB_RESOURCE_IMAGE, too_wide, GB_ERROR_LIMIT);
  assert_unusable (GB_RESOURCE_IMAGE, cut_short, GB_ERROR_FILE);
  assert_unusable (GB_RESOURCE_IMAGE, empty, GB_ERROR_FILE);
  assert_unusable (GB_RESOURCE_FONT, widest, GB_ERROR_FILE);
  assert_unusable (GB_RESOURCE_FONT, empty, GB_ERROR_FILE);
}

static GBytes *
read_monospaced_font (void)
{
  FcPattern *wanted = FcNameParse ((const FcChar8 *) "monospace"), *found;
  FcResult result;
  FcChar8 *path = NULL;
  char *bytes = NULL;
  gsize length = 0;

  FcConfigSubstitute (NULL, wanted, FcMatchPattern);
  found = FcFontMatch (NULL, wanted, &result);
  FcPatternGetString (found, FC_FILE, 0, &path);
  g_assert_true (g_file_get_contents ((const char *) path, &bytes, &length, NULL));
  FcPatternDestroy (found);
  FcPatternDestroy (wanted);
  return g_bytes_new_take (bytes, length);
}

static char *
encode_svg (const char *gizmos, const char *resources)
{
  g_autoptr (Show) show = show_new ("name='R&amp;D'", gizmos, resources);
  g_autoptr (GBytes) svg =
    gb_picture_encode (show->world, gb_theme_load ("neon", NULL), GB_PICTURE_SVG, 400, NULL);
  char *text = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  g_autoptr (GMarkupParseContext) parser =
    g_markup_parse_context_new (&(const GMarkupParser){ 0 }, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (parser, text, -1, NULL));
  return text;
}

static void
test_svg_is_text_and_vectors (void)
{
  g_autoptr (GBytes) font = read_monospaced_font ();
  g_autofree char *resources = embed ("font", "F", font);
  g_autofree char *svg =
    encode_svg ("<display name='A' x='1' y='1' width='9' text='&lt;b&gt; &amp; {score}'/>"
                "<display name='B' x='1' y='4' width='9' text='Faint' opacity='0.5'/>"
                "<display name='C' x='1' y='8' width='9' text='Own' font='F'/>"
                "<lamp name='L' x='1' y='12' on='true'/><polygonBumper name='P' x='9' y='12'/>",
                resources);

  g_assert_nonnull (strstr (svg, "<title>R&amp;D</title>"));
  g_assert_nonnull (strstr (svg, ">&lt;b&gt; &amp; 0</text>"));
  g_assert_nonnull (strstr (svg, ">Faint</text>"));
  g_assert_nonnull (strstr (svg, ">Own</text>"));
  g_assert_null (strstr (svg, "<image"));
}

static void
test_embedded_font (void)
{
  g_autoptr (GBytes) font = read_monospaced_font (), junk = g_bytes_new_from_bytes (font, 0, 100);
  g_autofree char *whole = embed ("font", "F", font), *broken = embed ("font", "F", junk);
  g_autoptr (Canvas) own = draw_text ("Will", whole), fallback = draw_text ("Will", broken);
  g_autoptr (Canvas) usual = draw_text ("Will", ""), none = draw_text ("", "");

  g_assert_true (gb_artwork_check (GB_RESOURCE_FONT, font, NULL));
  g_assert_cmpint (get_greatest_difference (own, none), >, 50);
  g_assert_cmpint (get_greatest_difference (own, usual), >, 50);
  g_assert_cmpint (get_greatest_difference (fallback, usual), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/text/takes-an-embedded-font", test_embedded_font);
  g_test_add_func ("/render/text/stays-text-in-an-svg-of-vectors", test_svg_is_text_and_vectors);
  g_test_add_func ("/render/image/a-picture-follows-it", test_picture_follows_its_image);
  g_test_add_func ("/render/image/a-backdrop-is-stretched-or-tiled", test_backdrop);
  g_test_add_func ("/render/image/is-in-an-svg", test_svg_holds_the_image);
  g_test_add_data_func ("/render/image/is-checked/png", "png", test_images_are_checked);
  g_test_add_data_func ("/render/image/is-checked/jpeg", "jpeg", test_images_are_checked);
  return g_test_run ();
}
