#include "model/change.h"
#include "random-board.h"
#include "texts.h"

#define N_BOARDS 60

static void
test_gb (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = make_board (seed);
    g_autofree char *text = save (board, GB_FORMAT_GB, NULL);
    g_autoptr (GbLoaded) loaded = load (text);
    g_autoptr (GbChange) differences = gb_change_new ();

    g_assert_true (loaded->may_overwrite);
    g_assert_cmpuint (gb_board_get_free_id (loaded->board), ==, gb_board_get_free_id (board));
    GB_BOARD_FOR_EACH (record, board)
      gb_change_add (differences, record, gb_board_get (loaded->board, record->id));
    g_assert_cmpuint (gb_change_get_length (differences), ==, 0);
  }
}

static void
test_exports (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    GbFormat format = seed % 2 == 0 ? GB_FORMAT_6170 : GB_FORMAT_TEXT;
    g_autoptr (GbBoard) board = make_board (seed);
    g_autofree char *first = save (board, format, NULL);
    g_autoptr (GbLoaded) loaded = load (first);
    g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
    g_autofree char *second = save (loaded->board, format, losses);

    g_assert_cmpint (loaded->format, ==, format);
    g_assert_cmpuint (losses->len, ==, 0);
    g_assert_cmpstr (second, ==, first);
  }
}

static void
test_damage (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbBoard) board = make_board (1);

  for (int i = 0; i < 1500; i++) {
    g_autofree char *text = save (board, (GbFormat) (i % 3), NULL);
    int length = (int) strlen (text);
    g_autoptr (GError) error = NULL;
    g_autoptr (GbLoaded) loaded = NULL;

    text[g_rand_int_range (random, 0, length)] = (char) g_rand_int_range (random, 0, 160);
    loaded = try_load (text, (gsize) length, &error);
    if (loaded != NULL) {
      g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);
      g_autoptr (GbLoaded) reloaded = load (saved);

      g_assert_true (reloaded->may_overwrite);
    } else {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/round-trip/a-gb-keeps-every-record", test_gb);
  g_test_add_func ("/formats/round-trip/a-second-export-loses-nothing", test_exports);
  g_test_add_func ("/formats/round-trip/whatever-opens-saves-cleanly", test_damage);
  return g_test_run ();
}
