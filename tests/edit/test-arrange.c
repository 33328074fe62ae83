#include "edit/arrange.h"
#include "edit/groups.h"
#include "edit/plans.h"
#include "edit/stacking.h"
#include "editing.h"
#include "support/runs.h"

static GbDocument *
open_scatter (void)
{
  return open_document (
    "",
    "<squareBumper name='A' x='2' y='3' width='2'/><circleBumper name='B' x='5' y='5'/>"
    "<squareBumper name='C' x='12' y='8'/><ball name='Ball' x='6.5' y='3.5' xVelocity='2' "
    "yVelocity='0'/>",
    "");
}

static void
test_four_quarter_turns_come_back (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  g_autoptr (GBytes) before = save (document);

  g_assert_true (gb_document_rotate (document, select_all (document), NULL));
  test_assert_near (find (document, "B")->position, 7, 4, 0);
  assert_file_has (document, "yVelocity='2'");
  for (int i = 0; i < 3; i++)
    g_assert_true (gb_document_rotate (document, select_all (document), NULL));
  assert_saves_as (document, before);
}

static void
test_turn_stays_on_the_board (void)
{
  g_autoptr (GbDocument) document = open_document (
    "", "<squareBumper name='A' x='0' y='0'/><squareBumper name='B' x='6' y='0'/>", "");

  g_assert_true (gb_document_rotate (document, select_all (document), NULL));
  test_assert_near (find (document, "A")->position, 3, 0, 0);
  test_assert_near (find (document, "B")->position, 3, 6, 0);
}

static void
test_align_and_distribute (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  const GbIdSet *ids = select_named (document, "A B C");

  g_assert_true (gb_document_distribute (document, ids, GB_AXIS_X, NULL));
  test_assert_near (find (document, "B")->position, 7.5, 5, 0);
  g_assert_true (gb_document_align (document, ids, GB_ALIGNMENT_BOTTOM, NULL));
  test_assert_near (find (document, "A")->position, 2, 8, 0);
  assert_command_refused ("It would overlap “B”", gb_document_align, document,
                          select_named (document, "A B"), GB_ALIGNMENT_RIGHT);

  /* A group is aligned by its members, and as one. */
  g_assert_true (gb_document_group (document, select_named (document, "A B"), NULL));
  g_assert_true (
    gb_document_align (document, select_named (document, "Group1 Ball"), GB_ALIGNMENT_TOP, NULL));
  test_assert_near (find (document, "A")->position, 2, 3.25, 0);
  test_assert_near (find (document, "B")->position, 7.5, 3.25, 0);
}

static void
test_stacking (void)
{
  g_autoptr (GbDocument) document = open_document (
    "",
    "<lamp name='Low' x='1' y='1'/><lamp name='Next' x='1' y='1' priority='1'/>"
    "<lamp name='High' x='1' y='1' priority='7'/><lamp name='Far' x='9' y='9' priority='100'/>",
    "");

  g_assert_true (gb_document_restack (document, select_named (document, "Low Next"),
                                      GB_STACKING_TO_FRONT, NULL));
  g_assert_cmpint (find (document, "Low")->priority, ==, 8);
  g_assert_cmpint (find (document, "Next")->priority, ==, 9);
  g_assert_true (
    gb_document_restack (document, select_named (document, "Next"), GB_STACKING_TO_BACK, NULL));
  g_assert_true (
    gb_document_restack (document, select_named (document, "Next"), GB_STACKING_LOWER, NULL));
  g_assert_cmpint (find (document, "Next")->priority, ==, 5);
  assert_command_refused ("“Far” can go no higher", gb_document_restack, document,
                          select_named (document, "Far"), GB_STACKING_RAISE);
}

static void
test_locks_are_inherited (void)
{
  g_autoptr (GbDocument) document = open_scatter ();

  g_assert_true (gb_document_group (document, select_named (document, "A B"), NULL));
  g_assert_true (gb_document_guard_selection (document, GB_GUARD_LOCK, NULL));
  g_assert_cmpuint (gb_id_set_count (select_all (document)), ==, 2);
  assert_command_refused ("“A” is locked", gb_document_delete, document,
                          select_named (document, "A"));
  assert_command_refused ("“A” is locked", gb_document_move, document, gb_vec (1, 0));
  assert_command_refused ("“A” is locked", gb_document_mirror, document,
                          select_named (document, "A C"));
  g_assert_true (gb_document_unguard_all (document, GB_GUARD_LOCK, NULL));
  g_assert_true (gb_document_move (document, gb_vec (0, 5), NULL));
  test_assert_near (find (document, "A")->position, 2, 8, 0);
  assert_command_refused ("Nothing is hidden", gb_document_unguard_all, document, GB_GUARD_HIDE);
}

static guint64
run_for_a_while (GbDocument *document)
{
  g_autoptr (GbWorld) world = gb_world_new (gb_document_get_board (document));

  test_run (world, 3, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_live (world, find (document, "A")->record.id, 1).opacity, ==, 1);
  return gb_world_get_hash (world);
}

static void
test_locking_and_hiding_leave_a_run_alone (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  guint64 hash = run_for_a_while (document);

  g_assert_true (gb_document_set_values (document, select_all (document), "locked", "true", NULL));
  g_assert_true (gb_document_guard_selection (document, GB_GUARD_HIDE, NULL));
  g_assert_cmpuint (count_in_file (document, "locked='true' hidden='true'"), ==, 4);
  g_assert_cmphex (run_for_a_while (document), ==, hash);
  assert_reopens (document);
}

static void
test_same_kind_and_inverse (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  g_autoptr (GbIdSet) squares = gb_id_set_copy (select_named (document, "A C"));
  g_autoptr (GbIdSet) others = gb_id_set_copy (select_named (document, "B Ball"));

  select_named (document, "C");
  gb_document_select_same_kind (document);
  g_assert_true (gb_id_set_equal (gb_document_get_selection (document), squares));
  gb_document_invert_selection (document);
  g_assert_true (gb_id_set_equal (gb_document_get_selection (document), others));
}

static void
test_one_field_of_many (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  g_autoptr (GBytes) before = NULL;

  g_assert_true (gb_document_group (document, select_named (document, "A B"), NULL));
  set_value (document, find (document, "Group1")->record.id, "y", "12");
  before = save (document);
  g_assert_true (
    gb_document_set_values (document, select_named (document, "Group1 B C"), "x", "15", NULL));
  test_assert_near (find (document, "B")->position, 15, 13, 0);
  test_assert_near (find (document, "C")->position, 15, 8, 0);
  gb_document_undo (document);
  assert_saves_as (document, before);

  g_assert_true (gb_document_set_values (document, select_all (document), "width", NULL, NULL));
  g_assert_cmpuint (count_in_file (document, "width="), ==, 0);
  assert_command_refused ("Each needs a name of its own", gb_document_set_values, document,
                          select_all (document), "name", "Same");
}

static void
preview (GbDocument *document, GbChange *planned)
{
  g_autoptr (GbChange) change = planned;

  g_assert_true (gb_document_preview (document, change, NULL));
}

static void
test_a_gesture_is_one_step (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  g_autoptr (GBytes) before = save (document);
  g_autoptr (GbGizmo) edited = gb_gizmo_copy (find (document, "B"));
  const GbGizmo *placed = edited;

  gb_document_begin_gesture (document);
  preview (document,
           gb_plan_set_values (document, select_all (document), "elasticity", "0.2", NULL));
  preview (document,
           gb_plan_set_values (document, select_all (document), "elasticity", "0.3", NULL));
  edited->position.y = 15;
  preview (document, gb_plan_replace (document, edited, NULL));
  for (int i = 0; i < 3; i++) {
    edited->position.x++;
    preview (document, gb_plan_place (document, &placed, 1));
  }
  gb_document_end_gesture (document);
  assert_file_has (document, "name='CircleBumper3' x='8' y='15'");
  gb_document_undo (document);
  assert_saves_as (document, before);
  g_assert_false (gb_document_can_undo (document));

  edited->elasticity = 99;
  g_assert_null (gb_plan_replace (document, edited, NULL));
}

static void
test_a_gesture_there_and_back_is_no_step (void)
{
  g_autoptr (GbDocument) document = open_scatter ();
  g_autoptr (GbGizmo) edited = gb_gizmo_copy (find (document, "B"));

  gb_document_begin_gesture (document);
  for (int step = 1; step >= -1; step -= 2) {
    edited->position.y += step;
    preview (document, gb_plan_replace (document, edited, NULL));
  }
  gb_document_end_gesture (document);
  g_assert_false (gb_document_can_undo (document));
  g_assert_false (gb_document_is_modified (document));
}

/* The rules take a shorter way when most of the board moves. */
static void
test_the_many_cannot_run_over_the_few (void)
{
  g_autoptr (GbDocument) document = open_document (
    "",
    "<squareBumper name='A' x='0' y='0'/><squareBumper name='B' x='1' y='0'/><squareBumper "
    "name='C' x='2' y='0'/>"
    "<squareBumper name='D' x='3' y='0'/><squareBumper name='Post' x='4' y='0' locked='true'/>",
    "");

  select_all (document);
  assert_command_refused ("It would overlap “Post”", gb_document_move, document, gb_vec (1, 0));
  g_assert_true (gb_document_move (document, gb_vec (1, 1), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/arrange/four-quarter-turns-come-back", test_four_quarter_turns_come_back);
  g_test_add_func ("/edit/arrange/turn-stays-on-the-board", test_turn_stays_on_the_board);
  g_test_add_func ("/edit/arrange/align-and-distribute", test_align_and_distribute);
  g_test_add_func ("/edit/arrange/stacking", test_stacking);
  g_test_add_func ("/edit/arrange/locks-are-inherited", test_locks_are_inherited);
  g_test_add_func ("/edit/arrange/locking-and-hiding-leave-a-run-alone",
                   test_locking_and_hiding_leave_a_run_alone);
  g_test_add_func ("/edit/arrange/same-kind-and-inverse", test_same_kind_and_inverse);
  g_test_add_func ("/edit/arrange/one-field-of-many", test_one_field_of_many);
  g_test_add_func ("/edit/arrange/a-gesture-is-one-step", test_a_gesture_is_one_step);
  g_test_add_func ("/edit/arrange/a-gesture-there-and-back-is-no-step",
                   test_a_gesture_there_and_back_is_no_step);
  g_test_add_func ("/edit/arrange/the-many-cannot-run-over-the-few",
                   test_the_many_cannot_run_over_the_few);
  return g_test_run ();
}
