#include "boards/shipped.h"
#include "edit/problems.h"
#include "editing.h"

#define BALL "<ball name='Ball' x='10' y='10' xVelocity='0' yVelocity='0'/>"

/* One message a line. */
static char *
list_problems (const GbBoard *board)
{
  g_autoptr (GArray) problems = gb_problems_find (board, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            g_array_index (problems, GbProblem, i).message);
  return g_string_free (text, FALSE);
}

static void
assert_problems (const char *gizmos, const char *wires, const char *expected)
{
  g_autoptr (GbDocument) document = open_document ("", gizmos, wires);
  g_autofree char *found = list_problems (gb_document_get_board (document));

  g_assert_cmpstr (found, ==, expected);
}

static void
test_no_ball (void)
{
  assert_problems ("", "", "There is no ball");
  assert_problems ("<spawner name='S' x='1' y='1'/>", "",
                   "There is no ball, since nothing tells “S” to make one");
  assert_problems ("<spawner name='S' x='1' y='1' interval='1'/>", "", "");
  assert_problems ("<spawner name='S' x='1' y='1'/><game name='G' x='0' y='0'/>",
                   "<connect sourceGizmo='G' targetGizmo='S'/>", "");
}

static void
test_places (void)
{
  assert_problems (BALL "<squareBumper name='A' x='19.5' y='1'/>", "",
                   "“A” reaches beyond the edge of the board");
  assert_problems (BALL "<squareBumper name='A' x='9.5' y='9.5'/>", "",
                   "“Ball” starts inside “A”, and sits out until it is clear");
  assert_problems (
    BALL "<squareBumper name='A' x='9.5' y='9.5' layer='1'/><absorber name='B' x='9.5' y='9.5'/>",
    "", "");
  assert_problems ("<ball name='B' x='30' y='1' xVelocity='0' yVelocity='0'/>", "",
                   "“B” is outside the board, and sits out the game");
}

static void
test_triggers_and_wires (void)
{
  const char *parts = BALL "<leftFlipper name='F' x='1' y='1'/><counter name='C' x='0' "
                           "y='0'/><sequence name='Q' x='5' y='0'/>"
                           "<circleBumper name='Off' x='5' y='5' enabled='false'/>";

  assert_problems (parts, "", "No key or wire works “F”");
  assert_problems (
    parts, "<connect sourceGizmo='C' targetGizmo='F'/><connect sourceGizmo='Off' targetGizmo='C'/>",
    "No key or wire works “F”\nNothing sets off “C”, so its wire to “F” never fires\n"
    "Nothing enables “Off”, so its wire to “C” never fires");
  assert_problems (
    parts,
    "<connect sourceGizmo='Q' targetGizmo='F'/><connect sourceGizmo='Q' event='out4' "
    "targetGizmo='F'/>"
    "<connect sourceGizmo='C' targetGizmo='Q'/><connect sourceGizmo='Ball' targetGizmo='C'/>",
    "“Q” has too few outlets, so its wire to “F” never fires");
}

static void
test_references_and_steps (void)
{
  assert_problems (
    BALL "<portal name='P' x='1' y='1' exit='Gone'/>"
         "<actionList name='L' x='0' y='0'><wait/><do target='P' action='dance'/></actionList>",
    "",
    "Exit of “P”: No gizmo is named “Gone”\nStep 2 of “L” is skipped: “P” has no action “dance”");
}

static void
test_overlap_is_found_and_stays_editable (void)
{
  g_autoptr (GbDocument) document = open_document (
    "", BALL "<squareBumper name='A' x='1' y='1'/><circleBumper name='B' x='1.5' y='1'/>", "");
  g_autoptr (GArray) problems = gb_problems_find (gb_document_get_board (document), NULL);
  const GbProblem *problem = &g_array_index (problems, GbProblem, 0);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpint (problem->type, ==, GB_PROBLEM_OVERLAP);
  g_assert_cmpuint (problem->id, ==, find (document, "A")->record.id);
  g_assert_cmpuint (problem->other, ==, find (document, "B")->record.id);
  g_assert_true (gb_box_has (problem->place, gb_vec (1.75, 1.5)));

  set_value (document, problem->id, "x", "1.25");
  select_named (document, "A B");
  g_assert_true (gb_document_move (document, gb_vec (2, 2), NULL));
  g_assert_true (gb_document_rotate (document, gb_document_get_selection (document), NULL));
}

/* A search that compared every pair would not end. */
static void
test_a_pile_gives_a_problem_each (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) problems = NULL;

  for (int i = 0; i < 50000; i++)
    test_board_add (board, &gb_kind_square_bumper, "x=1");
  problems = gb_problems_find (board, cancellable);
  g_assert_cmpuint (problems->len, ==, 50000);
  g_cancellable_cancel (cancellable);
  g_assert_null (gb_problems_find (board, cancellable));
}

static void
test_shipped_boards_have_none (void)
{
  g_autoptr (GDir) folder =
    g_dir_open (g_test_get_filename (G_TEST_DIST, TEST_BOARDS_FOLDER, NULL), 0, NULL);
  guint n_boards = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;) {
    g_autoptr (GbLoaded) loaded = NULL;
    g_autofree char *found = NULL;

    if (!g_str_has_suffix (name, ".gb"))
      continue;
    g_test_message ("%s", name);
    loaded = test_load_shipped_board (name);
    found = list_problems (loaded->board);
    g_assert_cmpstr (found, ==, "");
    n_boards++;
  }
  g_assert_cmpuint (n_boards, >, 0);
}

static void
test_a_level_enables_its_group (void)
{
  assert_problems (
    BALL "<game name='Game' x='0' y='0'/><group name='Two' x='1' y='0' level='2' enabled='false'/>"
         "<circleBumper name='C' x='5' y='5' group='Two'/>",
    "<connect sourceGizmo='Ball' targetGizmo='Game' action='nextLevel'/>"
    "<connect sourceGizmo='C' targetGizmo='Game'/>",
    "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/problems/no-ball", test_no_ball);
  g_test_add_func ("/edit/problems/places", test_places);
  g_test_add_func ("/edit/problems/triggers-and-wires", test_triggers_and_wires);
  g_test_add_func ("/edit/problems/references-and-steps", test_references_and_steps);
  g_test_add_func ("/edit/problems/overlap-is-found-and-stays-editable",
                   test_overlap_is_found_and_stays_editable);
  g_test_add_func ("/edit/problems/a-pile-gives-a-problem-each", test_a_pile_gives_a_problem_each);
  g_test_add_func ("/edit/problems/shipped-boards-have-none", test_shipped_boards_have_none);
  g_test_add_func ("/edit/problems/a-level-enables-its-group", test_a_level_enables_its_group);
  return g_test_run ();
}
