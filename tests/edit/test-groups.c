#include "edit/groups.h"
#include "edit/tree.h"
#include "editing.h"
#include "model/limits.h"

typedef struct {
  GbDocument *document;
  GbId outer, inner, triangle, ball, stranger;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();

  fixture->outer = test_board_add (board, &gb_kind_group, "name=Outer; x=5; y=5; level=1");
  fixture->inner = test_board_add (board, &gb_kind_group, "name=Inner; x=6; y=5; group=Outer");
  fixture->triangle =
    test_board_add (board, &gb_kind_triangle_bumper, "name=T; x=8; y=5; group=Inner");
  fixture->ball = test_board_add (board, &gb_kind_ball, "name=B; x=5.5; y=3; group=Outer");
  fixture->stranger = test_board_add (board, &gb_kind_square_bumper, "name=S; x=12; y=5");
  test_board_connect (board, fixture->stranger, fixture->triangle);
  fixture->document = gb_document_new (board);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->document);
}

static void
assert_at (Fixture *fixture, const char *name, double x, double y)
{
  g_assert_cmpfloat (find (fixture->document, name)->position.x, ==, x);
  g_assert_cmpfloat (find (fixture->document, name)->position.y, ==, y);
}

static void
test_members_of_the_selection (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;
  g_autoptr (GbIdSet) triangle = gb_id_set_new_single (fixture->triangle);

  gb_document_select_only (document, fixture->outer);
  g_assert_cmpuint (gb_id_set_count (gb_document_get_members (document)), ==, 3);
  gb_document_select_only (document, fixture->inner);
  g_assert_true (gb_id_set_equal (gb_document_get_members (document), triangle));
  g_assert_true (gb_document_set_values (document, triangle, "group", "", NULL));
  g_assert_cmpuint (gb_id_set_count (gb_document_get_members (document)), ==, 0);
}

static void
test_members_follow_the_badge (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;

  set_value (document, fixture->outer, "y", "7");
  assert_at (fixture, "T", 8, 7);
  assert_at (fixture, "S", 12, 5);
  gb_document_undo (document);
  assert_at (fixture, "B", 5.5, 3);
  assert_refused (document, fixture->outer, "x", "9", "It would overlap “S”");
  assert_refused (document, fixture->outer, "y", "1", "It would be off the board");
}

static void
test_turns_about_the_badge (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (fixture->outer);

  /* A member that is selected too turns only once. */
  gb_id_set_add (ids, fixture->triangle);
  g_assert_true (gb_document_rotate (fixture->document, ids, NULL));
  assert_at (fixture, "T", 5, 8);
  assert_at (fixture, "B", 8, 5.5);
  g_assert_cmpfloat (find (fixture->document, "T")->orientation, ==, 90);
  set_value (fixture->document, fixture->outer, "orientation", "0");
  assert_at (fixture, "T", 8, 5);
}

static void
test_delete_takes_all_that_it_holds (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;
  GbCounts counts;

  g_assert_true (gb_document_add_list (document, fixture->triangle, NULL));
  g_assert_cmpstr (find (document, "ActionList1")->group, ==, "Inner");
  delete_one (document, fixture->outer);
  counts = gb_board_get_counts (gb_document_get_board (document));
  g_assert_cmpuint (counts.gizmos + counts.balls + counts.connections, ==, 1);
  gb_document_undo (document);
  g_assert_cmpstr (find (document, "T")->group, ==, "Inner");
}

static void
test_group_and_ungroup_keep_the_tree (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (fixture->inner);
  g_autoptr (GBytes) before = save (document);
  g_autoptr (GBytes) after = NULL;

  gb_id_set_add (ids, fixture->triangle);
  gb_id_set_add (ids, fixture->ball);
  g_assert_true (gb_document_group (document, ids, NULL));
  g_assert_cmpstr (find (document, "Group1")->group, ==, "Outer");
  g_assert_cmpstr (find (document, "B")->group, ==, "Group1");
  g_assert_cmpstr (find (document, "T")->group, ==, "Inner");

  g_assert_true (gb_document_ungroup (document, gb_document_get_selection (document), NULL));
  after = save (document);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_true (gb_id_set_has (gb_document_get_selection (document), fixture->ball));
}

static void
test_cycles_and_deep_nesting_are_refused (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GError) error = NULL;

  assert_refused (document, fixture->outer, "group", "Inner", "A group cannot be inside itself");
  assert_refused (document, fixture->outer, "group", "Outer", "A group cannot be inside itself");
  set_value (document, fixture->outer, "group", "Nobody");
  assert_refused (document, fixture->inner, "name", "Nobody", "A group cannot be inside itself");

  gb_document_select_only (document, fixture->outer);
  while (gb_document_group (document, gb_document_get_selection (document), &error))
    continue;
  g_assert_cmpstr (error->message, ==, "Groups nest at most 32 deep");
  g_assert_cmpuint (gb_tree_get_depth (gb_index_get_tree (index), find (document, "T")), ==,
                    GB_MAX_NESTING);
  assert_reopens (document);
}

static void
test_only_what_is_active_together_clashes (Fixture *fixture, gconstpointer data)
{
  GbDocument *document = fixture->document;
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (fixture->stranger);
  GbId second;

  g_assert_true (gb_document_group (document, ids, NULL));
  second = find (document, "Group1")->record.id;
  assert_refused (document, fixture->stranger, "x", "8", "It would overlap “T”");
  set_value (document, second, "level", "2");
  set_value (document, fixture->stranger, "x", "8");

  assert_refused (document, second, "level", "1", "It would overlap “T”");
  assert_refused (document, fixture->inner, "group", "", "It would overlap “S”");
  g_assert_false (gb_document_ungroup (document, gb_document_get_selection (document), NULL));
  g_assert_cmpuint (gb_id_set_get_single (gb_document_get_selection (document)), ==, second);

  set_value (document, second, "enabled", "false");
  set_value (document, second, "level", "0");
  assert_refused (document, second, "enabled", "true", "It would overlap “T”");
}

static void
test_badges_clash_only_with_badges (Fixture *fixture, gconstpointer data)
{
  set_value (fixture->document, fixture->triangle, "x", "6");
  set_value (fixture->document, fixture->ball, "y", "5.5");
  assert_refused (fixture->document, fixture->inner, "x", "5", "It would overlap “Outer”");
}

static void
test_placed_gizmo_joins_the_selected_group (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbGizmo) bumper = gb_gizmo_new (&gb_kind_circle_bumper);

  gb_document_select_only (fixture->document, fixture->inner);
  for (; bumper->position.x < 2; bumper->position.x++)
    g_assert_true (gb_document_place (fixture->document, bumper, NULL));
  g_assert_cmpstr (find (fixture->document, "CircleBumper2")->group, ==, "Inner");
  g_assert_cmpint (gb_document_get_level (fixture->document), ==, 1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/edit/groups/members-follow-the-badge", test_members_follow_the_badge);
  add ("/edit/groups/members-of-the-selection", test_members_of_the_selection);
  add ("/edit/groups/turns-about-the-badge", test_turns_about_the_badge);
  add ("/edit/groups/delete-takes-all-that-it-holds", test_delete_takes_all_that_it_holds);
  add ("/edit/groups/group-and-ungroup-keep-the-tree", test_group_and_ungroup_keep_the_tree);
  add ("/edit/groups/cycles-and-deep-nesting-are-refused",
       test_cycles_and_deep_nesting_are_refused);
  add ("/edit/groups/only-what-is-active-together-clashes",
       test_only_what_is_active_together_clashes);
  add ("/edit/groups/badges-clash-only-with-badges", test_badges_clash_only_with_badges);
  add ("/edit/groups/placed-gizmo-joins-the-selected-group",
       test_placed_gizmo_joins_the_selected_group);
  return g_test_run ();
}
