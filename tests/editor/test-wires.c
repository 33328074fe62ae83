#include "tools-fixture.h"
#include "tools/route.h"

static void
test_wires_are_drawn_and_picked (Fixture *fixture, gconstpointer tool)
{
  const GbWire *wire;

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

static const GbWire *
draw (Fixture *fixture, GbId source, GbId target)
{
  GbVec from = gb_route_locate (get_board (fixture), source);
  GbVec to = gb_route_locate (get_board (fixture), target);

  click (fixture, from.x, from.y);
  click (fixture, to.x, to.y);
  return gb_record_as_wire (get_selected (fixture));
}

static const char *
get_action (Fixture *fixture, const GbWire *wire)
{
  const GbKind *kind = gb_gizmo_get_kind (gb_board_get_gizmo (get_board (fixture), wire->target));

  return kind->actions[wire->action].key;
}

static void
test_drain_drains_and_bumper_scores (Fixture *fixture, gconstpointer tool)
{
  GbId game = drop (fixture, "game", 1.5, 10.5), drain = drop (fixture, "sink-1", 10, 19.5);

  g_assert_cmpstr (get_action (fixture, draw (fixture, drain, game)), ==, "drain");
  g_assert_cmpstr (get_action (fixture, draw (fixture, fixture->circle, game)), ==, "score");
  g_assert_cmpstr (get_action (fixture, draw (fixture, drain, game)), ==, "score");
}

static void
test_like_gizmos_are_wired_alike (Fixture *fixture, gconstpointer tool)
{
  GbId game = drop (fixture, "game", 1.5, 10.5), other = drop (fixture, "circleBumper", 15.5, 9.5);

  set_value (fixture->document, draw (fixture, fixture->circle, game)->record.id, "value", "50");
  g_assert_cmpfloat (draw (fixture, other, game)->value, ==, 50);
  g_assert_cmpfloat (draw (fixture, fixture->square, game)->value, ==, 1);
}

static void
test_ports_are_taken_in_turn (Fixture *fixture, gconstpointer tool)
{
  GbId all_of = drop (fixture, "allOf", 1.5, 10.5),
       sequence = drop (fixture, "sequence", 9.5, 12.5);

  g_assert_cmpfloat (draw (fixture, fixture->square, all_of)->value, ==, 1);
  g_assert_cmpfloat (draw (fixture, fixture->circle, all_of)->value, ==, 2);
  g_assert_cmpuint (draw (fixture, sequence, fixture->circle)->source.event, ==, 0);
  g_assert_cmpuint (draw (fixture, sequence, fixture->ball)->source.event, ==, 1);
}

static void
test_only_the_selection_stands_out_of_a_crowd (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GArray) routes = NULL;
  GbId last = GB_ID_NONE;

  for (int x = 0; x < 20; x++) {
    last = drop (fixture, "squareBumper", x + 0.5, 15.5);
    g_assert_true (try_wire (fixture->document, last, fixture->circle));
  }
  gb_document_select_only (fixture->document, last);
  routes = gb_route_survey (fixture->document, &view, GB_ID_NONE);
  g_assert_cmpuint (routes->len, ==, 20);
  g_assert_cmpint (g_array_index (routes, GbRoute, 18).prominence, ==, GB_PROMINENCE_STUB);
  g_assert_cmpint (g_array_index (routes, GbRoute, 19).prominence, ==, GB_PROMINENCE_OUTGOING);

  for (guint i = 0; i < 20; i += 19) {
    GbVec middle = gb_route_get_middle (&g_array_index (routes, GbRoute, i).shape);

    send (fixture, gb_toolbox_move, middle.x, middle.y);
    g_assert_cmpint (get_feedback (fixture)->hovered != GB_ID_NONE, ==, i == 19);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("wire", "wires-are-drawn-and-picked", test_wires_are_drawn_and_picked);
  add ("wire", "drain-drains-and-bumper-scores", test_drain_drains_and_bumper_scores);
  add ("wire", "like-gizmos-are-wired-alike", test_like_gizmos_are_wired_alike);
  add ("wire", "ports-are-taken-in-turn", test_ports_are_taken_in_turn);
  add ("select", "only-the-selection-stands-out-of-a-crowd",
       test_only_the_selection_stands_out_of_a_crowd);
  return g_test_run ();
}
