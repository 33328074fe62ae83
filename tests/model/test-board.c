#include "model/places.h"
#include "support/runs.h"

static void
test_copies_are_independent (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbBoard) copy = NULL;
  GbId last = GB_ID_NONE;

  for (int i = 0; i < 600; i++)
    last = test_board_add (board, &gb_kind_square_bumper, "x=%d", i);
  copy = gb_board_copy (board);
  test_board_set (board, last, "x=-1");
  gb_board_put (copy, GB_ID_FIRST_FREE, NULL);

  g_assert_cmpfloat (gb_board_get_gizmo (copy, last)->position.x, ==, 599);
  g_assert_cmpuint (gb_board_get_counts (board).gizmos, ==, 600);
  g_assert_cmpuint (gb_board_get_counts (copy).gizmos, ==, 599);
  g_assert_true (gb_board_get (board, 300) == gb_board_get (copy, 300));
}

static void
test_ids_are_not_reused (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId first = test_board_add (board, &gb_kind_ball, "x=1");

  gb_board_put (board, first, NULL);
  g_assert_cmpuint (test_board_add (board, &gb_kind_ball, "x=1"), >, first);
}

static void
test_change_notes_what_it_touches (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  const GbGizmo *gizmo = gb_board_get_gizmo (board, test_board_add (board, &gb_kind_ball, "x=1"));
  const GbSchema *schema = gizmo->record.schema;
  g_autoptr (GbGizmo) moved = gb_gizmo_copy (gizmo);
  g_autoptr (GbChange) there = gb_change_new ();

  moved->position.y = 4;
  gb_change_add (there, &gizmo->record, &moved->record);
  GB_SCHEMA_FOR_EACH (property, schema)
    g_assert_cmpint (gb_property_set_has (gb_change_get_edit (there, 0)->touched, schema, property),
                     ==, g_str_equal (property->key, "y"));
}

static void
test_places_match_a_scan (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbPlaces) places = NULL;

  for (int i = 0; i < 500; i++) {
    GbVec at = test_random_point (random, 1100);

    test_board_add (board, &gb_kind_square_bumper, "x=%g; y=%g; width=%g; orientation=%d",
                    at.x - 50, at.y - 50, pow (2, i % 10), i % 360);
  }
  places = gb_places_new (board);
  for (int trial = 0; trial < 300; trial++) {
    GbBox box = gb_box_around (test_random_point (random, 1000), trial % 60);
    g_autoptr (GPtrArray) found = gb_places_find (places, box);
    guint n_expected = 0;

    for (GbId id = GB_ID_FIRST_FREE; id < gb_board_get_free_id (board); id++)
      n_expected +=
        (guint) gb_box_meets (box, gb_gizmo_get_bounds (gb_board_get_gizmo (board, id)));
    g_assert_cmpuint (found->len, ==, n_expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/board/copies-are-independent", test_copies_are_independent);
  g_test_add_func ("/model/board/ids-are-not-reused", test_ids_are_not_reused);
  g_test_add_func ("/model/change/notes-what-it-touches", test_change_notes_what_it_touches);
  g_test_add_func ("/model/places/match-a-scan", test_places_match_a_scan);
  return g_test_run ();
}
