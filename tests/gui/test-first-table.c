/* Follows docs/first-table.md from an empty board, by pointer and keys alone. */
#include "area.h"
#include "editor-fixture.h"
#include "model/limits.h"

#define BUMPER_POINTS 100

static const GbVec bumpers[] = { { 7, 5 }, { 12, 5 }, { 9, 8 } };

static void
click_at (GbVec point)
{
  gui_point_at (gui_find ("GbCanvas"), point.x, point.y);
  gui_send ("click 1");
}

static void
drag (GbVec from, GbVec to)
{
  gui_point_at (gui_find ("GbCanvas"), from.x, from.y);
  gui_send ("mousedown 1");
  gui_point_at (gui_find ("GbCanvas"), to.x, to.y);
  gui_send ("mouseup 1");
}

/* A shelf is closed, so all of it is its heading. */
static void
take_from_shelf (const char *shelf, const char *part)
{
  gui_click (shelf);
  GUI_WAIT_UNTIL (gui_find (part) != NULL);
  gui_click (part);
}

static void
lay_the_frame (Fixture *fixture)
{
  take_from_shelf ("Stamps", "stamp:bottom");
  click_at (gb_vec (10, 18));
  gui_click ("stamp:lane");
  click_at (gb_vec (19.5, 10));
  gui_send ("key Escape Escape");

  click_at (gb_vec (19, 0.7));
  gui_send ("key shift+m");
  GUI_WAIT_UNTIL (get_gizmo (fixture, "Arch1") != NULL);
  g_assert_cmpfloat (get_gizmo (fixture, "Arch1")->position.x, ==, 0);
}

static void
add_bumpers_and_display (Fixture *fixture)
{
  take_from_shelf ("Pinball", "popBumper");
  for (gsize i = 0; i < G_N_ELEMENTS (bumpers); i++)
    click_at (bumpers[i]);
  gui_send ("key slash d i s p Return");
  click_at (gb_vec (10, 1.5));
  g_assert_nonnull (get_gizmo (fixture, "PopBumper3"));
  g_assert_nonnull (get_gizmo (fixture, "Display1"));
}

/* Only the first wire is given its value, which the others copy. */
static void
wire_the_score (Fixture *fixture)
{
  GbVec game = gb_box_centre (gb_gizmo_get_bounds (get_gizmo (fixture, "Game")));
  guint n_scoring = 0;

  gui_send ("key w");
  for (gsize i = 0; i < G_N_ELEMENTS (bumpers); i++) {
    drag (bumpers[i], game);
    GUI_WAIT_UNTIL (gui_find ("wire-popover") != NULL);
    if (i == 0)
      gui_send ("key 1 0 0 Return");
  }
  gui_send ("key Escape Escape");
  GB_BOARD_FOR_EACH (record, get_board (fixture))
    n_scoring +=
      gb_record_as_wire (record) != NULL && gb_record_as_wire (record)->value == BUMPER_POINTS;
  g_assert_cmpuint (n_scoring, ==, G_N_ELEMENTS (bumpers));
}

static const GbWorld *
get_world (void)
{
  return gb_game_get_world (gui_get_game ());
}

/* Tick by tick, so that the game does not depend on how busy the machine is. */
static void
run_for (int seconds)
{
  for (int i = 0; i < seconds * GB_TICKS_PER_SECOND; i++)
    gb_game_step (gui_get_game ());
}

static double
get_swing (Fixture *fixture, const char *flipper)
{
  return gb_world_get_pose (get_world (), get_gizmo (fixture, flipper)->record.id, 1).degrees;
}

static void
launch (void)
{
  gui_send ("keydown space");
  run_for (2);
  gui_send ("keyup space");
}

static void
play (Fixture *fixture)
{
  gui_send ("key F5");
  GUI_WAIT_UNTIL (gui_find ("GbPlayView") != NULL);
  gui_settle ();
  gb_game_restart (gui_get_game ());
  run_for (1);
  g_assert_cmpuint (gb_world_count_balls (get_world ()), ==, 1);

  gui_send ("keydown Left keydown Right");
  run_for (1);
  g_assert_cmpfloat (get_swing (fixture, "LeftFlipper"), ==, -55);
  g_assert_cmpfloat (get_swing (fixture, "RightFlipper"), ==, 55);
  gui_send ("keyup Left keyup Right");

  for (int ball = 0; ball < 3; ball++) {
    g_assert_cmpint (gb_world_get_scoreboard (get_world ())->outcome, ==, GB_OUTCOME_PLAYING);
    launch ();
    run_for (30);
  }
  g_assert_cmpint (gb_world_get_scoreboard (get_world ())->outcome, !=, GB_OUTCOME_PLAYING);
  g_assert_cmpint (gb_world_get_score (get_world ()), >=, BUMPER_POINTS);
  gui_send ("key F5");
  GUI_WAIT_UNTIL (gui_find ("GbCanvas") != NULL);
}

static void
test_is_built_played_and_saved (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = NULL;

  GUI_WAIT_UNTIL (gui_find ("welcome") != NULL);
  lay_the_frame (fixture);
  add_bumpers_and_display (fixture);
  wire_the_score (fixture);
  play (fixture);

  gui_send ("key ctrl+s");
  gui_choose_file (fixture->path);
  GUI_WAIT_UNTIL (!gb_document_is_modified (get_document (fixture)));
  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "sourceGizmo=\"PopBumper3\" targetGizmo=\"Game\" value=\"100\""));
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/first-table/is-built-played-and-saved", test_is_built_played_and_saved);
  return g_test_run ();
}
