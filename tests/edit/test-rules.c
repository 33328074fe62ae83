#include "editing.h"
#include "model/error.h"
#include "model/limits.h"

static void
test_placement_follows_traits (void)
{
  const struct {
    const GbKind *there, *added;
    const char *there_settings, *added_settings;
    gboolean allowed;
  } cases[] = {
    { &gb_kind_square_bumper, &gb_kind_circle_bumper, "x=5; y=5", "x=5; y=5", FALSE },
    { &gb_kind_square_bumper, &gb_kind_circle_bumper, "x=5; y=5", "x=6; y=5", TRUE },
    { &gb_kind_square_bumper, &gb_kind_circle_bumper, "x=5; y=5", "x=5; y=5; layer=1", TRUE },
    { &gb_kind_square_bumper, &gb_kind_square_bumper, "x=5; y=5", "x=6; y=5; orientation=45",
      FALSE },
    { &gb_kind_square_bumper, &gb_kind_wall, "x=5; y=5", "x=5; y=5", TRUE },
    { &gb_kind_square_bumper, &gb_kind_left_flipper, "x=5; y=5", "x=19; y=5", FALSE },
    { &gb_kind_left_flipper, &gb_kind_square_bumper, "x=5; y=5", "x=6; y=6", FALSE },
    { &gb_kind_left_flipper, &gb_kind_ball, "x=5; y=5", "x=6.5; y=6.5", FALSE },
    { &gb_kind_triangle_bumper, &gb_kind_ball, "x=5; y=5", "x=5.75; y=5.75", TRUE },
    { &gb_kind_triangle_bumper, &gb_kind_ball, "x=5; y=5", "x=5.5; y=5.5", FALSE },
    { &gb_kind_ball, &gb_kind_ball, "x=5; y=5", "x=5.5; y=5", TRUE },
    { &gb_kind_ball, &gb_kind_ball, "x=5; y=5", "x=5.25; y=5", FALSE },
    { &gb_kind_ball, &gb_kind_ball, "x=5; y=5", "x=0.1; y=5", FALSE },
    { &gb_kind_ball, &gb_kind_square_bumper, "x=5.5; y=5.5", "x=5; y=5", FALSE },
    { &gb_kind_absorber, &gb_kind_ball, "x=5; y=5", "x=5.5; y=5.5", TRUE },
    { &gb_kind_absorber, &gb_kind_ball, "x=5; y=5", "x=5.5; y=5.5; xVelocity=1", FALSE },
    { &gb_kind_rollover, &gb_kind_ball, "x=5; y=5", "x=5.5; y=5.5; xVelocity=1", TRUE },
    { &gb_kind_ball, &gb_kind_wall, "x=5; y=5", "x=0; y=0", TRUE },
    { &gb_kind_ball, &gb_kind_wall, "x=5; y=5", "x=-1; y=0", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GbBoard) board = gb_board_new_empty ();
    g_autoptr (GbDocument) document = NULL;
    g_autoptr (GError) error = NULL;
    GbId added;

    g_test_message ("%s at %s", cases[i].added->schema.tag, cases[i].added_settings);
    test_board_add (board, cases[i].there, "%s", cases[i].there_settings);
    document = gb_document_new (board);
    added = test_board_add (board, cases[i].added, "%s", cases[i].added_settings);

    g_assert_cmpint (gb_document_place (document, gb_board_get_gizmo (board, added), &error), ==,
                     cases[i].allowed);
    g_assert_cmpint (g_error_matches (error, GB_ERROR, GB_ERROR_PLACEMENT), !=, cases[i].allowed);
    g_assert_cmpint (gb_document_is_modified (document), ==, cases[i].allowed);
  }
}

static void
test_only_new_faults_are_refused (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  GbId stacked = test_board_add (board, &gb_kind_square_bumper, "x=5; y=5");
  GbId stray = test_board_add (board, &gb_kind_square_bumper, "x=30; y=5");
  g_autoptr (GbDocument) document = NULL;

  test_board_add (board, &gb_kind_square_bumper, "x=5; y=5");
  test_board_add (board, &gb_kind_square_bumper, "name=Bystander; x=8; y=5");
  document = gb_document_new (board);

  g_assert_true (try_value (document, stacked, "elasticity", "0.5", NULL));
  g_assert_true (try_value (document, stray, "x", "25", NULL));
  g_assert_true (try_value (document, GB_ID_SETTINGS, "width", "15", NULL));
  assert_refused (document, stacked, "x", "8", "It would overlap “Bystander”");
}

static void
test_names_stay_unique (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  GbId id = test_board_add (board, &gb_kind_ball, "name=Ball1; x=1; y=1");
  g_autoptr (GbDocument) document = gb_document_new (board);
  g_autoptr (GbGizmo) ball = gb_gizmo_new (&gb_kind_ball);

  ball->position = gb_vec (5, 5);
  g_assert_true (gb_document_place (document, ball, NULL));
  assert_refused (document, id, "name", "Ball2", "Another gizmo is called “Ball2”");
  assert_refused (document, id, "name", "OuterWalls", "Another gizmo is called “OuterWalls”");
  assert_refused (document, id, "name", " ", "A gizmo needs a name");

  gb_document_undo (document);
  g_assert_true (try_value (document, id, "name", "Ball2", NULL));
}

static void
test_board_cannot_shrink_past_gizmos (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  g_autoptr (GbDocument) document = NULL;

  test_board_add (board, &gb_kind_left_flipper, "name=F; x=10; y=12");
  document = gb_document_new (board);

  assert_refused (document, GB_ID_SETTINGS, "width", "11", "“F” would be off the board");
  assert_refused (document, GB_ID_SETTINGS, "height", "3", "“F” would be off the board");
  g_assert_true (try_value (document, GB_ID_SETTINGS, "width", "12", NULL));
}

static void
test_limits_are_refused (void)
{
  g_autoptr (GbBoard) board = test_board_new ("width=1000; height=1000");
  g_autoptr (GbGizmo) ball = gb_gizmo_new (&gb_kind_ball);
  g_autoptr (GbDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < GB_MAX_BALLS; i++)
    test_board_add (board, &gb_kind_ball, "x=%d; y=%d", 1 + i % 500, 1 + i / 500);
  document = gb_document_new (board);
  ball->position = gb_vec (900, 900);

  g_assert_false (gb_document_place (document, ball, &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
}

static void
test_wires_are_not_doubled (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  GbId flipper = test_board_add (board, &gb_kind_left_flipper, "x=5; y=5");
  g_autoptr (GbDocument) document = gb_document_new (board);
  g_autoptr (GbIdSet) targets = gb_id_set_new_single (flipper);

  g_assert_true (try_wire (document, GB_ID_OUTER_WALLS, flipper));
  g_assert_false (try_wire (document, GB_ID_OUTER_WALLS, flipper));
  g_assert_true (gb_document_bind_key (document, 'Q', targets, NULL));
  g_assert_false (gb_document_bind_key (document, 'Q', targets, NULL));
  g_assert_cmpuint (gb_board_get_counts (gb_document_get_board (document)).keys, ==, 2);
}

static void
test_wires_do_not_become_alike (void)
{
  g_autoptr (GbDocument) document =
    open_document ("", "<lamp name='L' x='1' y='1'/>",
                   "<connect sourceGizmo='L' targetGizmo='L' delay='1'/>"
                   "<connect sourceGizmo='L' targetGizmo='L' delay='2'/>");
  g_autoptr (GbIdSet) wires = gb_id_set_new ();

  gb_index_collect_wires (gb_document_get_index (document), find (document, "L")->record.id, wires);
  assert_command_refused ("That wire is already there", gb_document_set_values, document, wires,
                          "delay", "3");
  g_assert_true (gb_document_set_values (document, wires, "value", "3", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/rules/placement-follows-traits", test_placement_follows_traits);
  g_test_add_func ("/edit/rules/only-new-faults-are-refused", test_only_new_faults_are_refused);
  g_test_add_func ("/edit/rules/names-stay-unique", test_names_stay_unique);
  g_test_add_func ("/edit/rules/board-cannot-shrink-past-gizmos",
                   test_board_cannot_shrink_past_gizmos);
  g_test_add_func ("/edit/rules/limits-are-refused", test_limits_are_refused);
  g_test_add_func ("/edit/rules/wires-are-not-doubled", test_wires_are_not_doubled);
  g_test_add_func ("/edit/rules/wires-do-not-become-alike", test_wires_do_not_become_alike);
  return g_test_run ();
}
