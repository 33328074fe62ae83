#include "tools-fixture.h"
#include "tools/measures.h"

static const GbGizmo *
get_gizmo (Fixture *fixture)
{
  return gb_record_as_gizmo (get_selected (fixture));
}

static GbVec
locate (Fixture *fixture, GbHandleType type, guint index)
{
  GbHandle handle = gb_handles_find (get_gizmo (fixture), &view, (GbHandleId){ type, index });

  g_assert_cmpint (handle.id.type, ==, type);
  return handle.place;
}

static void
pull (Fixture *fixture, GbHandleType type, guint index, double right, double down)
{
  GbVec place = locate (fixture, type, index);

  drag (fixture, place.x, place.y, place.x + right, place.y + down);
}

static void
double_click (Fixture *fixture, GbVec place)
{
  click (fixture, place.x, place.y);
  fixture->is_double = TRUE;
  click (fixture, place.x, place.y);
  fixture->is_double = FALSE;
}

static void
assert_near (GbVec a, GbVec b)
{
  g_assert_cmpfloat (gb_vec_distance (a, b), <, 1e-4);
}

static void
test_ring_turns_wires_and_deletes (Fixture *fixture, gconstpointer tool)
{
  click (fixture, 2.5, 2.5);
  pull (fixture, GB_HANDLE_ROTATE, 0, 0, 0);
  assert_value (fixture, fixture->square, "orientation", "90");
  pull (fixture, GB_HANDLE_ROTATE, 0, 1.2, -1);
  assert_value (fixture, fixture->square, "orientation", "135");

  pull (fixture, GB_HANDLE_WIRE, 0, 0, 0);
  click (fixture, 8.5, 2.5);
  g_assert_cmpuint (gb_record_as_wire (get_selected (fixture))->target, ==, fixture->circle);

  click (fixture, 2.5, 2.5);
  pull (fixture, GB_HANDLE_DELETE, 0, 3, 3);
  g_assert_cmpuint (count_gizmos (fixture), ==, 2);
  pull (fixture, GB_HANDLE_DELETE, 0, 0, 0);
  g_assert_cmpuint (count_gizmos (fixture), ==, 1);
}

static void
test_resizing_stops_at_a_neighbour (Fixture *fixture, gconstpointer tool)
{
  click (fixture, 2.5, 2.5);
  pull (fixture, GB_HANDLE_SIZE, 0, 2.2, 0.9);
  assert_value (fixture, fixture->square, "width", "3");
  assert_value (fixture, fixture->square, "height", "2");
  pull (fixture, GB_HANDLE_SIZE, 0, 5, 0);
  g_assert_cmpstr (fixture->refusal, ==, "It would overlap “C”");
  assert_value (fixture, fixture->square, "width", "3");
}

/* At any angle, each size handle makes the box grow and leaves its opposite side in place. */
static void
check_sizes (Fixture *fixture)
{
  g_autoptr (GbGizmo) before = gb_gizmo_copy (get_gizmo (fixture));
  g_autoptr (GArray) handles = gb_handles_list (before, &view);

  for (guint i = 0; i < handles->len; i++) {
    const GbHandle *handle = &g_array_index (handles, GbHandle, i);
    GbVec side, outward;

    if (handle->id.type != GB_HANDLE_SIZE)
      continue;
    side = gb_handle_get_side (handle);
    outward = gb_vec_turn (gb_vec_scale (side, 2), gb_gizmo_get_frame (before).axis);
    pull (fixture, GB_HANDLE_SIZE, handle->id.index, outward.x, outward.y);
    g_assert_cmpfloat (gb_vec_length (gb_measures_get_size (get_gizmo (fixture))), >,
                       gb_vec_length (gb_measures_get_size (before)));
    assert_near (gb_measures_locate (get_gizmo (fixture), gb_vec_scale (side, -1)),
                 gb_measures_locate (before, gb_vec_scale (side, -1)));
    gb_document_undo (fixture->document);
  }
}

static void
test_every_length_has_a_handle (Fixture *fixture, gconstpointer tool)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    const GbSchema *schema = &(*kind)->schema;
    GbId id;

    if ((*kind)->category == GB_CATEGORY_NONE)
      continue;
    g_test_message ("%s", schema->tag);
    id = drop (fixture, schema->tag, 10, 12);
    if (gb_schema_find (schema, "height") != NULL || gb_schema_find (schema, "length") != NULL)
      g_assert_nonnull (gb_measures_find (get_gizmo (fixture)).x.property);
    check_sizes (fixture);
    if (gb_schema_find (schema, "orientation") != NULL) {
      set_value (fixture->document, id, "orientation", "120");
      check_sizes (fixture);
    }
    delete_one (fixture->document, id);
  }
}

static void
test_arrow_sets_the_velocity (Fixture *fixture, gconstpointer tool)
{
  GbVec grip;

  click (fixture, 12.1, 2.5);
  grip = locate (fixture, GB_HANDLE_VELOCITY, 0);
  drag (fixture, grip.x, grip.y, 14.1, 5.5);
  assert_value (fixture, fixture->ball, "xVelocity", "20");
  assert_value (fixture, fixture->ball, "yVelocity", "30");
  double_click (fixture, gb_vec (14.1, 5.5));
  assert_value (fixture, fixture->ball, "yVelocity", "0");
}

static GbId
draw_line (Fixture *fixture)
{
  use (fixture, "wall");
  drag (fixture, 4, 10, 12, 10);
  use (fixture, "select");
  return get_selected (fixture)->id;
}

static void
test_points_move_come_and_go (Fixture *fixture, gconstpointer tool)
{
  GbId wall = draw_line (fixture);

  double_click (fixture, gb_vec (6, 10.05));
  assert_value (fixture, wall, "points", "0 0, 2 0, 8 0");
  pull (fixture, GB_HANDLE_POINT, 1, 0.1, 2.8);
  assert_value (fixture, wall, "points", "0 0, 2 3, 8 0");
  double_click (fixture, gb_vec (6, 13));
  double_click (fixture, gb_vec (4, 10));
  g_assert_cmpstr (fixture->refusal, ==, "It needs from 2 to 1000 points");

  pull (fixture, GB_HANDLE_BEND, 0, 0, -4);
  assert_value (fixture, wall, "points", "0 0 180, 8 0");
  double_click (fixture, gb_vec (8, 6));
  assert_value (fixture, wall, "points", "0 0 90, 4 -4 90, 8 0");
}

static void
test_turned_path_keeps_its_other_points (Fixture *fixture, gconstpointer tool)
{
  GbId wall = draw_line (fixture);
  GbVec first;

  set_value (fixture->document, wall, "orientation", "30");
  first = locate (fixture, GB_HANDLE_POINT, 0);
  pull (fixture, GB_HANDLE_POINT, 1, 3.5, 4);
  assert_near (locate (fixture, GB_HANDLE_POINT, 0), first);
  assert_near (locate (fixture, GB_HANDLE_POINT, 1), gb_vec (15, 16));
}

static void
test_cursor_tells_what_a_drag_does (Fixture *fixture, gconstpointer tool)
{
  GbVec corner;

  click (fixture, 2.5, 2.5);
  g_assert_cmpstr (get_feedback (fixture)->cursor, ==, "move");
  corner = locate (fixture, GB_HANDLE_SIZE, 0);
  send (fixture, gb_toolbox_move, corner.x, corner.y);
  g_assert_cmpstr (get_feedback (fixture)->cursor, ==, "nwse-resize");

  gb_toolbox_turn (fixture->toolbox, 90);
  send (fixture, gb_toolbox_move, corner.x, corner.y);
  g_assert_cmpstr (get_feedback (fixture)->cursor, ==, "nwse-resize");
}

static void
test_buttons_keep_off_the_arrow (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GbGizmo) ball = gb_gizmo_new (&gb_kind_ball);

  ball->position = gb_vec (10, 10);
  for (int x = -20; x <= 20; x++)
    for (int y = -20; y <= 20; y++) {
      g_autoptr (GArray) handles = NULL;
      GbVec tip;

      ((GbTranslatable *) ball)->velocity = gb_vec (x, y);
      handles = gb_handles_list (ball, &view);
      tip = gb_handles_find (ball, &view, (GbHandleId){ GB_HANDLE_VELOCITY }).place;
      for (guint i = 0; i < handles->len; i++) {
        const GbHandle *handle = &g_array_index (handles, GbHandle, i);

        if (gb_handle_is_button (handle))
          g_assert_cmpfloat (gb_vec_distance (handle->place, tip) * view.scale, >,
                             GB_BUTTON_RADIUS_PIXELS + 5);
      }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("select", "ring-turns-wires-and-deletes", test_ring_turns_wires_and_deletes);
  add ("select", "resizing-stops-at-a-neighbour", test_resizing_stops_at_a_neighbour);
  add ("select", "every-length-has-a-handle", test_every_length_has_a_handle);
  add ("select", "arrow-sets-the-velocity", test_arrow_sets_the_velocity);
  add ("select", "points-move-come-and-go", test_points_move_come_and_go);
  add ("select", "turned-path-keeps-its-other-points", test_turned_path_keeps_its_other_points);
  add ("select", "cursor-tells-what-a-drag-does", test_cursor_tells_what_a_drag_does);
  add ("select", "buttons-keep-off-the-arrow", test_buttons_keep_off_the_arrow);
  return g_test_run ();
}
