#include "edit/groups.h"
#include "support/boards.h"
#include "tools/cursor.h"

static const GbView view = { 640, 640, 1, 32 };

typedef struct {
  GbDocument *document;
  GbToolbox *toolbox;
  GbId square, circle, ball; /* in a row, at x = 2, 8 and 12.1 */
  gboolean shift;
  char *refusal;
} Fixture;

static void
on_refused (Fixture *fixture, const char *reason)
{
  g_free (fixture->refusal);
  fixture->refusal = g_strdup (reason);
}

static void
set_up (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();

  fixture->square = test_board_add (board, &gb_kind_square_bumper, "name=S; x=2; y=2");
  fixture->circle = test_board_add (board, &gb_kind_circle_bumper, "name=C; x=8; y=2");
  fixture->ball = test_board_add (board, &gb_kind_ball, "name=B; x=12.1; y=2.5");
  fixture->document = gb_document_new (board);
  fixture->toolbox = gb_toolbox_new (fixture->document);
  g_object_set (fixture->toolbox, "tool", tool, NULL);
  g_signal_connect_swapped (fixture->toolbox, "refused", G_CALLBACK (on_refused), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer tool)
{
  g_object_unref (fixture->toolbox);
  g_object_unref (fixture->document);
  g_free (fixture->refusal);
}

static void
send (Fixture *fixture, void (*event) (GbToolbox *, const GbPointer *), double x, double y)
{
  GbPointer pointer =
    gb_pointer_in_view (&view, gb_view_to_pixels (&view, gb_vec (x, y)), fixture->shift);

  event (fixture->toolbox, &pointer);
}

static void
drag (Fixture *fixture, double from_x, double from_y, double to_x, double to_y)
{
  send (fixture, gb_toolbox_press, from_x, from_y);
  send (fixture, gb_toolbox_move, (from_x + to_x) / 2, (from_y + to_y) / 2);
  send (fixture, gb_toolbox_release, to_x, to_y);
}

static void
click (Fixture *fixture, double x, double y)
{
  drag (fixture, x, y, x, y);
}

static const GbBoard *
get_board (Fixture *fixture)
{
  return gb_document_get_board (fixture->document);
}

static const GbIdSet *
get_selection (Fixture *fixture)
{
  return gb_document_get_selection (fixture->document);
}

static const GbRecord *
get_selected (Fixture *fixture)
{
  return gb_board_get (get_board (fixture), gb_id_set_get_single (get_selection (fixture)));
}

static void
assert_at (Fixture *fixture, GbId id, double x, double y)
{
  g_assert_cmpfloat (gb_board_get_gizmo (get_board (fixture), id)->position.x, ==, x);
  g_assert_cmpfloat (gb_board_get_gizmo (get_board (fixture), id)->position.y, ==, y);
}

static void
test_clicks_and_bands_select (Fixture *fixture, gconstpointer tool)
{
  click (fixture, 2.5, 2.5);
  g_assert_cmpuint (get_selected (fixture)->id, ==, fixture->square);
  click (fixture, -0.1, 9);
  g_assert_cmpuint (get_selected (fixture)->id, ==, GB_ID_OUTER_WALLS);
  drag (fixture, 1, 1, 8.5, 2.5);
  g_assert_cmpuint (gb_id_set_count (get_selection (fixture)), ==, 2);

  fixture->shift = TRUE;
  click (fixture, 2.5, 2.5);
  g_assert_cmpuint (get_selected (fixture)->id, ==, fixture->circle);
  drag (fixture, 11, 1, 13, 4);
  g_assert_cmpuint (gb_id_set_count (get_selection (fixture)), ==, 2);

  gb_toolbox_escape (fixture->toolbox);
  g_assert_cmpuint (gb_id_set_count (get_selection (fixture)), ==, 0);
  g_assert_false (gb_document_can_undo (fixture->document));
}

static void
test_drag_is_live_and_one_step (Fixture *fixture, gconstpointer tool)
{
  send (fixture, gb_toolbox_press, 2.5, 2.5);
  send (fixture, gb_toolbox_move, 4.3, 6.6);
  assert_at (fixture, fixture->square, 4, 6);
  send (fixture, gb_toolbox_release, 5.5, 40);
  assert_at (fixture, fixture->square, 5, 19);

  gb_document_undo (fixture->document);
  assert_at (fixture, fixture->square, 2, 2);
  g_assert_false (gb_document_can_undo (fixture->document));
}

static void
test_balls_move_in_quarters (Fixture *fixture, gconstpointer tool)
{
  drag (fixture, 12.1, 2.5, 12.4, 3.2);
  assert_at (fixture, fixture->ball, 12.5, 3.25);
  gb_cursor_arrow (fixture->toolbox, &view, gb_vec (-1, 0));
  assert_at (fixture, fixture->ball, 11.5, 3.25);
}

static void
test_refused_drop_changes_nothing (Fixture *fixture, gconstpointer tool)
{
  drag (fixture, 2.5, 2.5, 8.5, 2.5);
  g_assert_cmpstr (fixture->refusal, ==, "It would overlap “C”");
  assert_at (fixture, fixture->square, 2, 2);
  g_assert_false (gb_document_is_modified (fixture->document));
}

static void
test_ghost_rotates_and_repeats (Fixture *fixture, gconstpointer tool)
{
  const GbFeedback *feedback = &gb_toolbox_get_tool (fixture->toolbox)->feedback;

  send (fixture, gb_toolbox_move, 2, 2);
  g_assert_cmpuint (feedback->ghosts->len, ==, 1);
  g_assert_nonnull (feedback->refusal);

  gb_toolbox_rotate (fixture->toolbox);
  click (fixture, 6.1, 10.2);
  assert_at (fixture, get_selected (fixture)->id, 5, 9);
  click (fixture, 19.9, 19.9);
  assert_at (fixture, get_selected (fixture)->id, 18, 18);
  g_assert_cmpfloat (gb_record_as_gizmo (get_selected (fixture))->orientation, ==, 90);

  gb_toolbox_escape (fixture->toolbox);
  click (fixture, 12, 12);
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).gizmos, ==, 4);
}

static void
test_absorber_is_dragged_out (Fixture *fixture, gconstpointer tool)
{
  GbBox bounds;

  drag (fixture, 15.5, 19.5, -3, 18.2);
  bounds = gb_gizmo_get_bounds (gb_record_as_gizmo (get_selected (fixture)));
  g_assert_true (gb_vec_equal (bounds.min, gb_vec (0, 18)));
  g_assert_true (gb_vec_equal (bounds.max, gb_vec (16, 20)));
}

static void
test_wires_are_drawn_and_picked (Fixture *fixture, gconstpointer tool)
{
  const GbWire *wire;

  click (fixture, 2.5, 2.5);
  drag (fixture, 2.5, 2.5, 5, 9);
  g_assert_cmpuint (gb_board_get_counts (get_board (fixture)).connections, ==, 0);

  drag (fixture, 2.5, 2.5, 8.5, 2.5);
  wire = gb_record_as_wire (get_selected (fixture));
  g_assert_cmpuint (wire->source.gizmo, ==, fixture->square);
  g_assert_cmpuint (wire->target, ==, fixture->circle);
  drag (fixture, 2.2, 2.2, 2.8, 2.8);
  g_assert_cmpuint (gb_record_as_wire (get_selected (fixture))->target, ==, fixture->square);
  drag (fixture, -0.1, 9, 12.1, 2.5);
  g_assert_cmpuint (gb_record_as_wire (get_selected (fixture))->source.gizmo, ==,
                    GB_ID_OUTER_WALLS);

  gb_toolbox_escape (fixture->toolbox);
  click (fixture, 5.5, 2.1);
  g_assert_true (get_selected (fixture) == &wire->record);
}

static void
interrupt (Fixture *fixture, int how)
{
  g_autoptr (GbIdSet) square = gb_id_set_new_single (fixture->square);

  if (how == 0)
    gb_document_undo (fixture->document);
  else if (how == 1)
    gb_document_delete (fixture->document, square, NULL);
  else if (how == 2)
    gb_toolbox_escape (fixture->toolbox);
  else
    g_object_set (fixture->toolbox, "tool", "ball", NULL);
}

static void
test_interrupted_drag_is_dropped (Fixture *fixture, gconstpointer tool)
{
  g_assert_true (gb_document_connect (fixture->document, fixture->ball, fixture->square, NULL));
  for (int how = 0; how < 4; how++) {
    g_object_set (fixture->toolbox, "tool", tool, NULL);
    send (fixture, gb_toolbox_press, 2.5, 2.5);
    send (fixture, gb_toolbox_move, 5.5, 5.5);
    interrupt (fixture, how);
    gb_document_mark_saved (fixture->document);

    send (fixture, gb_toolbox_move, 8.5, 6.5);
    send (fixture, gb_toolbox_release, 8.5, 2.5);
    g_assert_false (gb_document_is_modified (fixture->document));
    g_assert_null (fixture->refusal);
    while (gb_document_can_undo (fixture->document))
      gb_document_undo (fixture->document);
    assert_at (fixture, fixture->square, 2, 2);
  }

  /* Opening another board frees the toolbox, as the tear-down now does in mid-drag. */
  g_object_set (fixture->toolbox, "tool", tool, NULL);
  send (fixture, gb_toolbox_press, 2.5, 2.5);
  send (fixture, gb_toolbox_move, 5.5, 5.5);
}

/* Returns the group. */
static GbId
put_in_level (Fixture *fixture, GbId gizmo, const char *level)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (gizmo);
  GbId group = gb_board_get_free_id (get_board (fixture));

  g_assert_true (gb_document_group (fixture->document, ids, NULL));
  g_assert_true (gb_document_set_value (
    fixture->document, group, gb_schema_find (&gb_kind_group.schema, "level"), level, NULL));
  return group;
}

static GbId
get_only_selected (Fixture *fixture)
{
  return gb_id_set_get_single (gb_document_get_selection (fixture->document));
}

static void
test_badge_drags_its_members (Fixture *fixture, gconstpointer tool)
{
  GbId group = put_in_level (fixture, fixture->square, "0");

  assert_at (fixture, group, 2, 1);
  drag (fixture, 2.5, 1.5, 4.5, 6.5);
  assert_at (fixture, fixture->square, 4, 7);
  gb_cursor_arrow (fixture->toolbox, &view, gb_vec (1, 0));
  assert_at (fixture, fixture->square, 5, 7);
}

static void
test_picking_keeps_to_the_level (Fixture *fixture, gconstpointer tool)
{
  GbId first = put_in_level (fixture, fixture->square, "1");
  GbId second = put_in_level (fixture, fixture->circle, "2");

  drag (fixture, 8.5, 2.5, 2.5, 2.5);
  assert_at (fixture, fixture->circle, 2, 2);
  gb_document_select_only (fixture->document, first);
  click (fixture, 2.5, 2.5);
  g_assert_cmpuint (get_only_selected (fixture), ==, fixture->square);
  gb_document_select_only (fixture->document, second);
  drag (fixture, 5, 5, 2.5, 2.5);
  g_assert_cmpuint (get_only_selected (fixture), ==, fixture->circle);
}

static void
test_band_starts_on_a_picture (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GbGizmo) picture = gb_gizmo_new_from_preset (
    &gb_kind_picture, &(GbPreset){ .values = { { "width", "15" }, { "height", "15" } } });
  GbId id = gb_board_get_free_id (get_board (fixture));

  g_assert_true (gb_document_place (fixture->document, picture, NULL));
  gb_document_select_only (fixture->document, GB_ID_NONE);
  drag (fixture, 5, 5, 2.5, 2.5);
  g_assert_cmpuint (get_only_selected (fixture), ==, fixture->square);
  click (fixture, 5, 5);
  drag (fixture, 5, 5, 7, 6);
  assert_at (fixture, id, 2, 1);
}

static void
test_every_preset_can_be_placed (Fixture *fixture, gconstpointer tool)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (const GbPreset *preset = (*kind)->presets; preset != NULL && preset->label != NULL;
         preset++) {
      g_autofree char *name = gb_toolbox_name_tool (*kind, preset);
      g_autoptr (GbGizmo) expected = gb_gizmo_new_from_preset (*kind, preset);
      const GbRecord *placed;
      const GbProperty *changed = gb_schema_find (
        &(*kind)->schema, preset->values[0][0] != NULL ? preset->values[0][0] : "layer");

      g_object_set (fixture->toolbox, "tool", name, NULL);
      click (fixture, 10.5, 12.5);
      placed = gb_board_get (get_board (fixture), get_only_selected (fixture));
      g_assert_true (placed->schema == &(*kind)->schema);
      g_assert_false (gb_property_set_has (gb_record_compare (placed, &expected->record),
                                           placed->schema, changed));
      gb_document_undo (fixture->document);
    }
}

static void
add (const char *tool, const char *behaviour, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/editor/tools/%s/%s", tool, behaviour);

  g_test_add (path, Fixture, tool, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("select", "clicks-and-bands-select", test_clicks_and_bands_select);
  add ("select", "drag-is-live-and-one-step", test_drag_is_live_and_one_step);
  add ("select", "balls-move-in-quarters", test_balls_move_in_quarters);
  add ("select", "refused-drop-changes-nothing", test_refused_drop_changes_nothing);
  add ("select", "interrupted-drag-is-dropped", test_interrupted_drag_is_dropped);
  add ("select", "badge-drags-its-members", test_badge_drags_its_members);
  add ("select", "picking-keeps-to-the-level", test_picking_keeps_to_the_level);
  add ("select", "band-starts-on-a-picture", test_band_starts_on_a_picture);
  add ("ball", "every-preset-can-be-placed", test_every_preset_can_be_placed);
  add ("leftFlipper", "ghost-rotates-and-repeats", test_ghost_rotates_and_repeats);
  add ("absorber", "is-dragged-out", test_absorber_is_dragged_out);
  add ("absorber", "interrupted-drag-is-dropped", test_interrupted_drag_is_dropped);
  add ("wire", "wires-are-drawn-and-picked", test_wires_are_drawn_and_picked);
  add ("wire", "interrupted-drag-is-dropped", test_interrupted_drag_is_dropped);
  return g_test_run ();
}
