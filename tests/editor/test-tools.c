#include "edit/groups.h"
#include "edit/stamps.h"
#include "model/limits.h"
#include "tools-fixture.h"
#include "tools/measures.h"
#include "tools/pick.h"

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
  send (fixture, gb_toolbox_press, 2.5, 2.5);
  send (fixture, gb_toolbox_move, 8.5, 2.5);
  g_assert_cmpuint (gb_id_set_get_single (get_feedback (fixture)->warned), ==, fixture->circle);
  send (fixture, gb_toolbox_release, 8.5, 2.5);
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

  gb_toolbox_turn (fixture->toolbox, 90);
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
      if (gb_gizmo_is (expected, GB_TRAIT_DRAWN))
        drag (fixture, 10.5, 12.5, 14.5, 12.5);
      else
        click (fixture, 10.5, 12.5);
      placed = gb_board_get (get_board (fixture), get_only_selected (fixture));
      g_assert_true (placed->schema == &(*kind)->schema);
      g_assert_false (gb_property_set_has (gb_record_compare (placed, &expected->record),
                                           placed->schema, changed));
      gb_document_undo (fixture->document);
    }
}

static void
test_snap_step_rules_drags_and_keys (Fixture *fixture, gconstpointer tool)
{
  g_object_set (fixture->toolbox, "snap-step", 0.5, NULL);
  drag (fixture, 2.5, 2.5, 3.9, 4.1);
  assert_at (fixture, fixture->square, 3.5, 3.5);
  gb_cursor_arrow (fixture->toolbox, &view, gb_vec (0, 1));
  assert_at (fixture, fixture->square, 3.5, 4);

  fixture->ctrl = TRUE;
  drag (fixture, 4, 4.5, 4.333, 4.5);
  assert_at (fixture, fixture->square, 3.83, 4);
  fixture->ctrl = FALSE;
  drag (fixture, 4.3, 4.5, 4.3, 6.5);
  assert_at (fixture, fixture->square, 3.83, 6);
  drag (fixture, 4.3, 6.5, 5.3, 6.5);
  assert_at (fixture, fixture->square, 5, 6);
}

static void
test_locked_and_hidden_are_passed_over (Fixture *fixture, gconstpointer tool)
{
  set_value (fixture->document, fixture->square, "locked", "true");
  set_value (fixture->document, fixture->circle, "hidden", "true");
  click (fixture, 2.5, 2.5);
  g_assert_null (get_selected (fixture));
  click (fixture, 8.5, 2.5);
  g_assert_null (get_selected (fixture));
  drag (fixture, 1, 1, 14, 4);
  g_assert_cmpuint (get_only_selected (fixture), ==, fixture->ball);
}

static void
test_row_passes_over_taken_cells (Fixture *fixture, gconstpointer tool)
{
  drag (fixture, 0.5, 2.5, 9.4, 3.4);
  g_assert_cmpuint (count_gizmos (fixture), ==, 2 + 8);
  g_assert_cmpuint (gb_id_set_count (get_selection (fixture)), ==, 8);
  drag (fixture, 15.5, 15.5, 25, 24);
  g_assert_cmpuint (count_gizmos (fixture), ==, 2 + 8 + 5);
  gb_document_undo (fixture->document);
  gb_document_undo (fixture->document);
  g_assert_false (gb_document_is_modified (fixture->document));
}

static void
test_sweep_is_one_step (Fixture *fixture, gconstpointer tool)
{
  drag (fixture, 1, 2.5, 10, 2.5);
  g_assert_cmpuint (count_gizmos (fixture), ==, 0);
  click (fixture, 12.1, 2.5);
  g_assert_null (gb_board_get (get_board (fixture), fixture->ball));
  gb_document_undo (fixture->document);
  gb_document_undo (fixture->document);
  g_assert_cmpuint (count_gizmos (fixture), ==, 2);
}

static void
test_wall_is_drawn_by_points (Fixture *fixture, gconstpointer tool)
{
  click (fixture, 2.2, 9.9);
  click (fixture, 9, 15);
  g_assert_true (gb_toolbox_retreat (fixture->toolbox));
  click (fixture, 4, 12);
  drag (fixture, 8, 12, 6, 14);
  click (fixture, 10, 10);
  click (fixture, 10.1, 10);
  assert_at (fixture, get_only_selected (fixture), 2, 10);
  assert_value (fixture, get_only_selected (fixture), "points", "0 0, 2 2 -180, 6 2, 8 0");

  drag (fixture, 3, 17, 7, 18);
  assert_value (fixture, get_only_selected (fixture), "points", "0 0, 4 1");
  gb_document_undo (fixture->document);
  gb_document_undo (fixture->document);
  g_assert_false (gb_document_is_modified (fixture->document));
}

static void
test_polygon_closes_on_its_first_point (Fixture *fixture, gconstpointer tool)
{
  click (fixture, 4, 10);
  click (fixture, 8, 10);
  g_assert_true (gb_toolbox_finish (fixture->toolbox));
  g_assert_cmpstr (fixture->refusal, ==, "It needs from 3 to 1000 points");
  click (fixture, 8, 13);
  click (fixture, 4, 10);
  assert_value (fixture, get_only_selected (fixture), "points", "0 0, 4 0, 4 3");
}

static void
test_stamp_lands_on_its_ghosts (Fixture *fixture, gconstpointer tool)
{
  g_autofree char *name =
    g_strconcat ("stamp:", gb_stamps_get (gb_stamps_get_default (), 0)->id, NULL);
  g_autoptr (GPtrArray) ghosts = NULL, placed = NULL;

  use (fixture, name);
  send (fixture, gb_toolbox_move, 10, 14);
  ghosts = g_ptr_array_ref (get_feedback (fixture)->ghosts);
  click (fixture, 10, 14);
  placed = gb_document_list_placed (fixture->document, get_selection (fixture));
  g_assert_cmpuint (placed->len, >, 1);
  g_assert_cmpuint (placed->len, ==, ghosts->len);
  for (guint i = 0; i < placed->len; i++) {
    const GbGizmo *ghost = ghosts->pdata[i];

    assert_at (fixture, ((const GbRecord *) placed->pdata[i])->id, ghost->position.x,
               ghost->position.y);
  }
  use (fixture, "stamp:nothing");
  g_assert_cmpstr (fixture->refusal, ==, "That stamp has gone");
}

static const GbGizmo *
find_plunger (Fixture *fixture)
{
  return gb_names_find (gb_document_get_index (fixture->document)->names, "Plunger");
}

static void
test_ghosts_are_mirrored_and_turned (Fixture *fixture, gconstpointer tool)
{
  gb_document_clear (fixture->document);
  gb_toolbox_mirror_ghosts (fixture->toolbox);
  click (fixture, 10, 10);
  g_assert_true (get_selected (fixture)->schema == &gb_kind_right_flipper.schema);
  assert_at (fixture, get_selected (fixture)->id, 9, 9);

  use (fixture, "stamp:lane");
  gb_toolbox_mirror_ghosts (fixture->toolbox);
  click (fixture, 0.5, 10);
  g_assert_cmpfloat (gb_gizmo_get_bounds (find_plunger (fixture)).max.x, <=, 1);
  gb_document_undo (fixture->document);

  gb_toolbox_turn (fixture->toolbox, -90);
  click (fixture, 10, 19.5);
  g_assert_null (fixture->refusal);
  g_assert_cmpfloat (fmod (find_plunger (fixture)->orientation + 360, 360), ==, 270);
  g_assert_cmpfloat (gb_gizmo_get_bounds (find_plunger (fixture)).min.y, >=, 19);
}

static void
test_belt_runs_the_way_of_the_drag (Fixture *fixture, gconstpointer tool)
{
  const GbGizmo *belt;

  drag (fixture, 3.1, 6.1, 9.9, 5.9);
  assert_at (fixture, get_selected (fixture)->id, 3, 5.75);
  assert_value (fixture, get_selected (fixture)->id, "length", "7");
  assert_value (fixture, get_selected (fixture)->id, "reversed", "false");

  drag (fixture, 12, 14, 8, 11);
  belt = gb_record_as_gizmo (get_selected (fixture));
  assert_value (fixture, belt->record.id, "length", "5");
  assert_value (fixture, belt->record.id, "reversed", "true");
  g_assert_cmpfloat (gb_vec_distance (gb_measures_locate (belt, gb_vec (-1, 0)), gb_vec (8, 11)), <,
                     0.01);
  g_assert_cmpfloat (gb_vec_distance (gb_measures_locate (belt, gb_vec (1, 0)), gb_vec (12, 14)), <,
                     0.01);
}

static void
test_piece_in_the_wings_goes_along (Fixture *fixture, gconstpointer tool)
{
  set_value (fixture->document, drop (fixture, "display", 10, 10), "x", "-8");
  gb_document_select_all (fixture->document);
  drag (fixture, 2.5, 2.5, 3.5, 2.5);
  assert_at (fixture, fixture->square, 3, 2);
}

static void
test_crowd_moves_on_release (Fixture *fixture, gconstpointer tool)
{
  for (int y = 4; y < 18; y++)
    drag (fixture, 0.5, y + 0.5, 17.5, y + 0.5);
  use (fixture, "select");
  gb_document_select_all (fixture->document);
  send (fixture, gb_toolbox_press, 2.5, 2.5);
  send (fixture, gb_toolbox_move, 9.5, 3.5);
  assert_at (fixture, fixture->square, 2, 2);
  g_assert_cmpuint (get_feedback (fixture)->ghosts->len, ==, 14 * 18 + 3);
  send (fixture, gb_toolbox_release, 9.5, 3.5);
  assert_at (fixture, fixture->square, 4, 3);
}

static void
test_lost_ball_is_not_picked_in_a_run (Fixture *fixture, gconstpointer tool)
{
  GbId sink = drop (fixture, "sink", 12.5, 4.5);
  g_autoptr (GbWorld) world = gb_world_new (get_board (fixture));
  GbPointer pointer = gb_pointer_in_view (&view, gb_vec (0, 0), FALSE);

  pointer.point = gb_world_get_ball_position (world, 0);
  g_assert_cmpuint (gb_pick_in_run (fixture->document, world, &pointer), ==, fixture->ball);
  for (int tick = 0; tick < GB_TICKS_PER_SECOND; tick++)
    gb_world_tick (world);
  g_assert_cmpint (gb_world_get_ball (world, 0).status, ==, GB_BALL_GONE);
  pointer.point = gb_vec_add (gb_world_get_ball_position (world, 0), gb_vec (0.25, 0.3));
  g_assert_cmpuint (gb_pick_in_run (fixture->document, world, &pointer), ==, sink);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("select", "clicks-and-bands-select", test_clicks_and_bands_select);
  add ("select", "drag-is-live-and-one-step", test_drag_is_live_and_one_step);
  add ("select", "balls-move-in-quarters", test_balls_move_in_quarters);
  add ("select", "refused-drop-changes-nothing", test_refused_drop_changes_nothing);
  add ("select", "badge-drags-its-members", test_badge_drags_its_members);
  add ("select", "picking-keeps-to-the-level", test_picking_keeps_to_the_level);
  add ("select", "band-starts-on-a-picture", test_band_starts_on_a_picture);
  add ("ball", "every-preset-can-be-placed", test_every_preset_can_be_placed);
  add ("leftFlipper", "ghost-rotates-and-repeats", test_ghost_rotates_and_repeats);
  add ("leftFlipper", "ghosts-are-mirrored-and-turned", test_ghosts_are_mirrored_and_turned);
  add ("conveyor", "runs-the-way-of-the-drag", test_belt_runs_the_way_of_the_drag);
  add ("absorber", "is-dragged-out", test_absorber_is_dragged_out);
  add ("select", "snap-step-rules-drags-and-keys", test_snap_step_rules_drags_and_keys);
  add ("select", "locked-and-hidden-are-passed-over", test_locked_and_hidden_are_passed_over);
  add ("select", "stamp-lands-on-its-ghosts", test_stamp_lands_on_its_ghosts);
  add ("squareBumper", "row-passes-over-taken-cells", test_row_passes_over_taken_cells);
  add ("squareBumper", "crowd-moves-on-release", test_crowd_moves_on_release);
  add ("select", "piece-in-the-wings-goes-along", test_piece_in_the_wings_goes_along);
  add ("erase", "sweep-is-one-step", test_sweep_is_one_step);
  add ("wall", "is-drawn-by-points", test_wall_is_drawn_by_points);
  add ("polygonBumper", "closes-on-its-first-point", test_polygon_closes_on_its_first_point);
  add ("select", "lost-ball-is-not-picked-in-a-run", test_lost_ball_is_not_picked_in_a_run);
  return g_test_run ();
}
