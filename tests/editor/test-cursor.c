/* The tools, worked from the keyboard alone. */
#include "edit/draft.h"
#include "model/check.h"
#include "tools-fixture.h"
#include "tools/narration.h"

static void
assert_narration (Fixture *fixture, const char *expected)
{
  g_autofree char *narration =
    gb_narrate (gb_toolbox_get_tool (fixture->toolbox), gb_toolbox_get_pointer (fixture->toolbox));

  g_assert_cmpstr (narration, ==, expected);
}

static void
test_places_at_the_cursor (Fixture *fixture, gconstpointer tool)
{
  type (fixture, ">v");
  assert_narration (fixture, "Board, cursor at 10.5, 10.5");
  type (fixture, ".>.");
  assert_at (fixture, get_selected (fixture)->id, 11, 10);
  type (fixture, "vvvvvvvvvvvvvv^.");
  assert_at (fixture, get_selected (fixture)->id, 11, 18);
  g_assert_cmpuint (count_gizmos (fixture), ==, 5);
}

static void
test_draws_and_edits_points (Fixture *fixture, gconstpointer tool)
{
  GbId wall;

  type (fixture, "<.>>>>.vv..");
  wall = get_selected (fixture)->id;
  assert_value (fixture, wall, "points", "0 0, 4 0, 4 2");
  type (fixture, "xh^hvv");
  assert_value (fixture, wall, "points", "0 -1 -30, 4 0, 4 2");
  type (fixture, "^^.");
  assert_value (fixture, wall, "points", "0 -1, 2 -0.5, 4 0, 4 2");
  type (fixture, "H.");
  assert_value (fixture, wall, "points", "2 -0.5, 4 0, 4 2");
}

static void
test_steps_from_gizmo_to_gizmo (Fixture *fixture, gconstpointer tool)
{
  assert_narration (fixture, "Board, nothing selected");
  type (fixture, "nR");
  assert_narration (fixture, "Board, selected: Circle “C” at 8, 2");
  type (fixture, "n");
  g_assert_cmpuint (get_selected (fixture)->id, ==, fixture->ball);
  fixture->shift = TRUE;
  type (fixture, "LL");
  assert_narration (fixture, "Board, 3 items selected");
  type (fixture, "x>>>>>>.");
  g_assert_cmpuint (get_selected (fixture)->id, ==, fixture->circle);
}

static void
test_resizes_turns_and_launches (Fixture *fixture, gconstpointer tool)
{
  type (fixture, "nrrdl");
  assert_value (fixture, fixture->square, "width", "2");
  assert_value (fixture, fixture->square, "height", "2");
  assert_at (fixture, fixture->square, 2, 2);
  type (fixture, "HHHH>>");
  assert_value (fixture, fixture->square, "orientation", "30");
  type (fixture, "nr");
  assert_value (fixture, fixture->circle, "radius", "1");
  type (fixture, "nh>>>^");
  assert_value (fixture, fixture->ball, "xVelocity", "3");
  assert_value (fixture, fixture->ball, "yVelocity", "-1");
}

static void
test_wires_by_tool_and_by_handle (Fixture *fixture, gconstpointer tool)
{
  type (fixture, "n");
  use (fixture, "wire");
  type (fixture, ".>>.x");
  assert_narration (fixture, "Board, selected: Wire from “S” to “B”: is hit → flash");
  type (fixture, "NHHH.<.");
  assert_narration (fixture, "Board, selected: Wire from “B” to “C”: is hit → flash");
}

/* The side pages can select one, though it is nowhere on the board. */
static void
test_goes_on_from_a_selected_check (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GbDraft) draft = gb_draft_new (fixture->document);
  g_autoptr (GbCheck) check = gb_check_new ();
  GbId id = gb_draft_add (draft, &check->record);

  g_assert_true (gb_draft_commit_and_select (draft, id, NULL));
  type (fixture, ">r.h");
  g_assert_cmpuint (get_selected (fixture)->id, ==, id);
  type (fixture, "U");
  g_assert_nonnull (gb_record_as_gizmo (get_selected (fixture)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("squareBumper", "places-at-the-cursor", test_places_at_the_cursor);
  add ("wall", "draws-and-edits-points", test_draws_and_edits_points);
  add ("select", "steps-from-gizmo-to-gizmo", test_steps_from_gizmo_to_gizmo);
  add ("select", "resizes-turns-and-launches", test_resizes_turns_and_launches);
  add ("select", "wires-by-tool-and-by-handle", test_wires_by_tool_and_by_handle);
  add ("select", "goes-on-from-a-selected-check", test_goes_on_from_a_selected_check);
  return g_test_run ();
}
