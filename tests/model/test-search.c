#include "model/search.h"

static void
test_finds_the_starts_of_words (void)
{
  g_assert_true (gb_search_matches ("", "Align Left Edges"));
  g_assert_true (gb_search_matches ("LE al", "Align Left Edges"));
  g_assert_true (gb_search_matches ("offn", "Öffnen…"));
  g_assert_false (gb_search_matches ("ign", "Align Left Edges"));
  g_assert_false (gb_search_matches ("al ri", "Align Left Edges"));
}

static void
test_finds_unspaced_words_anywhere (void)
{
  g_assert_true (gb_search_matches ("对齐", "左对齐"));
  g_assert_true (gb_search_matches ("对齐\u3000左", "左对齐"));
  g_assert_true (gb_search_matches ("ボール", "ピンボール台"));
  g_assert_false (gb_search_matches ("右对齐", "左对齐"));
  g_assert_false (gb_search_matches ("台球", "弹球台"));
}

static void
test_mixes_scripts (void)
{
  g_assert_true (gb_search_matches ("导出png", "导出为 PNG…"));
  g_assert_true (gb_search_matches ("pin", "我的Pinball台面"));
  g_assert_false (gb_search_matches ("导出svg", "导出为 PNG…"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/search/finds-the-starts-of-words", test_finds_the_starts_of_words);
  g_test_add_func ("/model/search/finds-unspaced-words-anywhere",
                   test_finds_unspaced_words_anywhere);
  g_test_add_func ("/model/search/mixes-scripts", test_mixes_scripts);
  return g_test_run ();
}
