/* The shipped boards speak the user's language, and nobody else's do. */
#include "formats/load.h"
#include "library/preview.h"
#include "library/shelf.h"
#include "model/language.h"

#include <locale.h>

/* Messages follow LANGUAGE in any locale but C, and this is the one that the tests bring. */
static void
speak (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  g_setenv ("LC_ALL", "tr_TR.UTF-8", TRUE);
  setlocale (LC_ALL, "C");
  gb_language_init ();
}

static char *
find_shipped (const char *name)
{
  g_auto (GStrv) paths = gb_shelf_list ();
  g_autofree char *folder = g_path_get_dirname (paths[0]);

  return g_build_filename (folder, name, NULL);
}

/* A copy, two seconds into the run, as a restart or a seek would make. */
static GbWorld *
play_as (const char *path, const char *shipped)
{
  g_autoptr (GbLoaded) loaded = gb_load_file (shipped, NULL);
  g_autoptr (GbWorld) world = gb_shelf_new_world (path, loaded->board);

  for (int i = 0; i < 480; i++)
    gb_world_tick (world);
  return gb_world_copy (world);
}

static void
assert_shows (const GbWorld *world, const char *text, const char *expected)
{
  g_autofree char *shown = gb_world_expand_text (world, text);

  g_assert_cmpstr (shown, ==, expected);
}

static void
test_only_shipped_boards_are_translated (void)
{
  g_autofree char *path = find_shipped ("table.gb");
  g_autoptr (GbWorld) shipped = NULL;
  g_autoptr (GbWorld) own = NULL;

  speak ("de");
  shipped = play_as (path, path);
  own = play_as ("/elsewhere/table.gb", path);
  assert_shows (shipped, "Balls {balls}", "Kugeln 3");
  assert_shows (shipped, "{message}", "„Abschuss“ halten und loslassen");
  assert_shows (shipped, "HELTER-\nSKELTER", "RUTSCH-\nTURM");
  assert_shows (shipped, "In no\ncatalogue", "In no\ncatalogue");
  assert_shows (own, "Balls {balls}", "Balls 3");
  assert_shows (own, "{message}", "Hold Launch, then let go");
  g_assert_cmpuint (gb_world_get_hash (shipped), ==, gb_world_get_hash (own));
}

static void
assert_texts_keep_their_values (const char *path)
{
  g_autoptr (GRegex) text_with_value = g_regex_new ("\"([^\"]*({\\w+})[^\"]*)\"", 0, 0, NULL);
  g_autoptr (GbLoaded) loaded = gb_load_file (path, NULL);
  g_autoptr (GbWorld) world = gb_shelf_new_world (path, loaded->board);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *xml = NULL;

  g_assert_true (g_file_get_contents (path, &xml, NULL, NULL));
  for (g_regex_match (text_with_value, xml, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);

    g_assert_nonnull (strstr (gb_world_translate (world, parts[1]), parts[2]));
  }
}

static void
test_translations_keep_their_values (void)
{
  const char *const languages[] = { "de", "zh_CN" };
  g_auto (GStrv) paths = gb_shelf_list ();

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++) {
    speak (languages[i]);
    for (char **path = paths; *path != NULL; path++)
      assert_texts_keep_their_values (*path);
  }
}

static GbPreview *
preview_in (const char *language)
{
  g_autofree char *path = find_shipped ("breakout.gb");

  speak (language);
  return gb_preview_make (path, gb_theme_load ("dark", NULL), 1, NULL);
}

static void
test_previews_follow_the_language (void)
{
  g_autoptr (GbPreview) english = preview_in ("en");
  g_autoptr (GbPreview) german = preview_in ("de");

  g_assert_false (g_bytes_equal (english->png, german->png));
  g_assert_cmpstr (english->hash, ==, german->hash);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/player/language/only-shipped-boards-are-translated",
                   test_only_shipped_boards_are_translated);
  g_test_add_func ("/player/language/translations-keep-their-values",
                   test_translations_keep_their_values);
  g_test_add_func ("/player/language/previews-follow-the-language",
                   test_previews_follow_the_language);
  return g_test_run ();
}
