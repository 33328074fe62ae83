#include "edit/groups.h"
#include "edit/slot.h"
#include "edit/step-summary.h"
#include "editing.h"
#include "model/limits.h"

typedef struct {
  GbDocument *document;
  GbId door, other, list; /* the door owns the list */
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();

  fixture->door = test_board_add (board, &gb_kind_square_bumper, "name=Door; x=5; y=7");
  fixture->other = test_board_add (board, &gb_kind_left_flipper, "name=Other; x=10; y=5");
  fixture->list = test_board_add (board, &gb_kind_action_list, "name=L; x=0; y=0; owner=Door");
  fixture->document = gb_document_new (board);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->document);
}

static const GbSteps *
get_steps (Fixture *fixture)
{
  return ((const GbActionList *) find (fixture->document, "L"))->steps;
}

static guint
add_step (Fixture *fixture, GbStepType type, guint after)
{
  g_assert_true (gb_document_add_step (fixture->document, fixture->list, type, &after, NULL));
  return after;
}

static GbSlot
get_slot (Fixture *fixture, guint step, const char *key)
{
  return (GbSlot){ fixture->list,
                   gb_schema_find (get_steps (fixture)->at[step]->record.schema, key), step };
}

static void
set_step (Fixture *fixture, guint step, const char *key, const char *text)
{
  g_assert_true (
    gb_document_set_slot (fixture->document, get_slot (fixture, step, key), text, NULL));
}

/* Tags, each after a dash for every step around it. */
static void
assert_outline (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) outline = g_string_new (NULL);
  const GbSteps *steps = get_steps (fixture);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (outline, "%s%.*s%s", i > 0 ? " " : "", steps->at[i]->depth, "----",
                            steps->at[i]->record.schema->tag);
  g_assert_cmpstr (outline->str, ==, expected);
}

static void
test_moves_take_whole_branches (Fixture *fixture, gconstpointer data)
{
  const struct {
    GbStepMove move;
    const char *outline; /* NULL if it is refused */
  } moves[] = {
    { GB_STEP_MOVE_DOWN },
    { GB_STEP_MOVE_OUT },
    { GB_STEP_MOVE_IN, "wait repeat -do -together --glide" },
    { GB_STEP_MOVE_UP, "wait repeat -together --glide -do" },
    { GB_STEP_MOVE_UP },
    { GB_STEP_MOVE_IN },
    { GB_STEP_MOVE_OUT, "wait repeat -do together -glide" },
    { GB_STEP_MOVE_UP, "wait together -glide repeat -do" },
    { GB_STEP_MOVE_UP, "together -glide wait repeat -do" },
    { GB_STEP_MOVE_DOWN, "wait together -glide repeat -do" },
    { GB_STEP_MOVE_IN, "wait repeat -together --glide -do" },
  };
  guint step;

  add_step (fixture, GB_STEP_WAIT, GB_STEP_NONE);
  add_step (fixture, GB_STEP_DO, add_step (fixture, GB_STEP_REPEAT, 0));
  step = add_step (fixture, GB_STEP_TOGETHER, GB_STEP_NONE);
  add_step (fixture, GB_STEP_GLIDE, step);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_assert_cmpint (
      gb_document_move_step (fixture->document, fixture->list, moves[i].move, &step, NULL), ==,
      moves[i].outline != NULL);
    if (moves[i].outline != NULL)
      assert_outline (fixture, moves[i].outline);
  }
  g_assert_true (gb_document_remove_step (fixture->document, fixture->list, step, NULL));
  assert_outline (fixture, "wait repeat -do");
  gb_document_undo (fixture->document);
  assert_outline (fixture, "wait repeat -together --glide -do");
}

static void
test_nests_only_as_deep_as_reopens (Fixture *fixture, gconstpointer data)
{
  guint step = GB_STEP_NONE;

  while (gb_document_add_step (fixture->document, fixture->list, GB_STEP_REPEAT, &step, NULL))
    continue;
  g_assert_cmpuint (get_steps (fixture)->len, ==, GB_MAX_NESTING);
  assert_reopens (fixture->document);
}

static void
assert_choices (Fixture *fixture, GbSlot slot, const char *search, guint most, const char *expected)
{
  g_autoptr (GArray) choices =
    gb_slot_list_choices (slot, gb_document_get_index (fixture->document), search, most);
  g_autoptr (GString) texts = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    g_string_append_printf (texts, "%s;", g_array_index (choices, GbChoice, i).text);
  g_assert_cmpstr (texts->str, ==, expected);
}

static void
test_choices_suit_the_reference (Fixture *fixture, gconstpointer data)
{
  GbSlot group = { fixture->door, gb_schema_find (&gb_kind_square_bumper.schema, "group"),
                   GB_STEP_NONE };

  add_step (fixture, GB_STEP_GLIDE, add_step (fixture, GB_STEP_DO, GB_STEP_NONE));
  assert_choices (fixture, group, "", 9, ";");
  assert_choices (fixture, get_slot (fixture, 0, "target"), "dOO", 9, "Door;");
  assert_choices (fixture, get_slot (fixture, 0, "action"), "", 9, "flash;");
  assert_choices (fixture, get_slot (fixture, 1, "property"), "", 3, ";x;y;");
  assert_choices (fixture, get_slot (fixture, 1, "property"), "visible", 9, "");
}

static void
test_new_value_takes_the_type_of_its_property (Fixture *fixture, gconstpointer data)
{
  const GbIndex *index = gb_document_get_index (fixture->document);
  const GbProperty *property;
  g_autoptr (GbRecord) outcome = NULL;
  g_autofree char *summary = NULL;

  add_step (fixture, GB_STEP_GLIDE, GB_STEP_NONE);
  set_step (fixture, 0, "property", "y");
  summary = gb_step_summarize (index, fixture->list, 0);
  g_assert_cmpstr (summary, ==, "Y · To 7 · 1\u00a0s");
  g_assert_false (
    gb_document_set_slot (fixture->document, get_slot (fixture, 0, "to"), "far", NULL));
  set_step (fixture, 0, "property", "colour");
  outcome = gb_slot_interpret (get_slot (fixture, 0, "to"), index, &property);
  g_assert_cmpint (property->type, ==, GB_VALUE_COLOUR);
}

static void
test_value_that_is_a_reference_follows (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbGizmo) portal = gb_gizmo_new (&gb_kind_portal);

  portal->position = gb_vec (15, 15);
  g_assert_true (gb_document_place (fixture->document, portal, NULL));
  add_step (fixture, GB_STEP_SET, GB_STEP_NONE);
  set_step (fixture, 0, "property", "exit");
  set_step (fixture, 0, "to", "Portal1");
  set_value (fixture->document, find (fixture->document, "Portal1")->record.id, "name", "Out");
  g_assert_cmpstr (get_steps (fixture)->at[0]->text, ==, "Out");
}

static void
test_references_follow_a_new_name (Fixture *fixture, gconstpointer data)
{
  add_step (fixture, GB_STEP_BANNER, add_step (fixture, GB_STEP_REMOVE, GB_STEP_NONE));
  set_step (fixture, 0, "target", "Door");
  set_step (fixture, 1, "text", "Door: {Door}");
  set_value (fixture->document, fixture->door, "name", "Lift");
  g_assert_cmpstr (((const GbActionList *) find (fixture->document, "L"))->owner, ==, "Lift");
  g_assert_cmpstr (get_steps (fixture)->at[0]->target, ==, "Lift");
  g_assert_cmpstr (get_steps (fixture)->at[1]->text, ==, "Door: {Lift}");
  gb_document_undo (fixture->document);
  g_assert_cmpstr (get_steps (fixture)->at[0]->target, ==, "Door");
}

static void
test_gizmo_takes_its_steps_and_lists_with_it (Fixture *fixture, gconstpointer data)
{
  add_step (fixture, GB_STEP_WAIT, add_step (fixture, GB_STEP_REMOVE, GB_STEP_NONE));
  set_step (fixture, 0, "target", "Other");
  delete_one (fixture->document, fixture->other);
  assert_outline (fixture, "wait");

  g_assert_true (gb_document_add_list (fixture->document, fixture->list, NULL));
  delete_one (fixture->document, fixture->door);
  g_assert_cmpuint (gb_board_get_counts (gb_document_get_board (fixture->document)).gizmos, ==, 0);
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
  add ("/edit/steps/moves-take-whole-branches", test_moves_take_whole_branches);
  add ("/edit/steps/nests-only-as-deep-as-reopens", test_nests_only_as_deep_as_reopens);
  add ("/edit/steps/choices-suit-the-reference", test_choices_suit_the_reference);
  add ("/edit/steps/new-value-takes-the-type-of-its-property",
       test_new_value_takes_the_type_of_its_property);
  add ("/edit/steps/references-follow-a-new-name", test_references_follow_a_new_name);
  add ("/edit/steps/gizmo-takes-its-steps-and-lists-with-it",
       test_gizmo_takes_its_steps_and_lists_with_it);
  add ("/edit/steps/value-that-is-a-reference-follows", test_value_that_is_a_reference_follows);
  return g_test_run ();
}
