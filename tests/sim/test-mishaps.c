/* Parts that meet in awkward ways. */
#include "model/value.h"
#include "support/runs.h"

static GbId
wire (GbBoard *board, GbSource source, GbId target, const char *action)
{
  const GbKind *kind = gb_gizmo_get_kind (gb_board_get_gizmo (board, target));
  g_autoptr (GbWire) added =
    gb_wire_new (source, target, (guint) gb_terms_find (kind->actions, action));

  return gb_board_add (board, &added->record);
}

/* A list that waits, and then takes one step. */
static void
schedule (GbBoard *board, double seconds, GbStepType type, const char *settings)
{
  g_autofree char *wait = g_strdup_printf ("seconds=%g", seconds);
  GbId list = test_board_add (board, &gb_kind_action_list, "autostart=true");

  test_board_add_step (board, list, 0, GB_STEP_WAIT, wait);
  test_board_add_step (board, list, 0, type, settings);
}

static GbWorld *
run (const GbBoard *board, double seconds)
{
  GbWorld *world = gb_world_new (board);

  test_run (world, seconds, GB_ID_NONE);
  return world;
}

static void
test_squeeze_is_one_touch (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId press = test_board_add (board, &gb_kind_square_bumper, "name=Press; x=9.5; y=15");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_ball, "x=10; y=19.75");
  schedule (board, 0, GB_STEP_GLIDE, "target=Press; property=y; to=19");
  world = gb_world_new (board);
  g_assert_cmpuint (test_run (world, 1, press), <, 10);
  g_assert_cmpuint (test_run (world, 2, press), ==, 0);
}

static void
test_pipe_into_a_wall (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10; y=10; xVelocity=5");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_pipe, "x=12; y=10; points=0 0, 7.5 0; speed=10");
  world = run (board, 0.8);
  test_assert_near (test_get_ball (world, ball).velocity, 10, 0, 1e-9);
  test_run (world, 2, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, !=, GB_BALL_BLOCKED);
  g_assert_cmpfloat (test_get_ball (world, ball).position.x, <=, 19.75);
}

static void
test_moving_pipe (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=3; y=10; xVelocity=5");
  GbId pipe =
    test_board_add (board, &gb_kind_pipe, "name=Pipe; x=4; y=10; points=0 0, 4 0; speed=2");
  g_autoptr (GbWorld) world = NULL;

  schedule (board, 0.5, GB_STEP_GLIDE, "target=Pipe; property=y; to=16");
  world = run (board, 1);
  g_assert_cmpfloat_with_epsilon (test_get_ball (world, ball).position.y,
                                  gb_world_get_live (world, pipe, 1).frame.origin.y, 1e-9);
}

static void
test_fast_ball_takes_the_ramp (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "x=2; y=10; xVelocity=200");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_ramp, "x=4; y=10; points=0 0, 10 0");
  test_board_add (board, &gb_kind_square_bumper, "x=4.4; y=9.5");
  world = run (board, 0.04);
  g_assert_cmpfloat (test_get_ball (world, ball).position.x, >, 8);
}

/* Two balls reach the goal of the first level in one tick, and the second level was built disabled.
 */
static void
test_goal_ends_one_level (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId game = test_board_add (board, &gb_kind_game, "name=Game");
  GbId goal = test_board_add (board, &gb_kind_absorber, "x=4; y=8; width=5; group=Level1");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5");
  GbId later = test_board_add (board, &gb_kind_square_bumper, "x=15; y=5; group=Level2");
  g_autoptr (GbWorld) world = NULL;

  for (int level = 1; level <= 3; level++)
    test_board_add (board, &gb_kind_group, "name=Level%d; level=%d; enabled=%s", level, level,
                    level == 2 ? "false" : "true");
  test_board_add (board, &gb_kind_ball, "x=7; y=5");
  wire (board, (GbSource){ .gizmo = goal }, game, "nextLevel");
  world = run (board, 1.2);
  g_assert_cmpint (gb_world_get_scoreboard (world)->level, ==, 2);
  g_assert_true (gb_world_get_live (world, later, 1).enabled);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, >, 10);
}

static void
test_button_that_removes_itself (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId group = test_board_add (board, &gb_kind_group, "name=Menu");
  GbId button = test_board_add (board, &gb_kind_button, "x=5; y=5; group=Menu");
  g_autoptr (GbWorld) world = NULL;

  wire (board, (GbSource){ .gizmo = button }, group, "disable");
  test_board_set (board, wire (board, (GbSource){ .gizmo = button }, group, "enable"), "delay=0.5");
  world = gb_world_new (board);
  gb_world_set_pointer (world, gb_vec (5.5, 5.5));
  for (int click = 0; click < 2; click++) {
    gb_world_send_key (world, GB_KEY_MOUSE_LEFT, GB_KEY_DOWN);
    g_assert_cmpuint (test_run (world, 0.1, button), >, 0);
    gb_world_send_key (world, GB_KEY_MOUSE_LEFT, GB_KEY_UP);
    test_run (world, 1, GB_ID_NONE);
  }
}

static void
test_setting_a_held_ball (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId ball = test_board_add (board, &gb_kind_ball, "name=Ball; x=5.5; y=5.5");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_absorber, "x=5; y=5");
  schedule (board, 0.1, GB_STEP_SET, "target=Ball; property=x; to=-5");
  schedule (board, 0.2, GB_STEP_SET, "target=Ball; property=x; to=12");
  world = run (board, 0.3);
  test_assert_near (test_get_ball (world, ball).position, 12, 5.75, 0);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_AWAKE);
}

static void
test_every_switch_can_be_set (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    GB_SCHEMA_FOR_EACH (property, &(*kind)->schema) {
      g_autoptr (GbBoard) board = test_board_new ("");
      g_autofree char *settings = NULL;
      g_autoptr (GbWorld) world = NULL;
      g_autoptr (GbGizmo) live = NULL;
      GbId id;

      if (property->type != GB_VALUE_SWITCH || !gb_property_can_be_set (property))
        continue;
      id = test_board_add (board, *kind, "name=Part; x=5; y=5");
      settings = g_strdup_printf ("target=Part; property=%s; to=%s", property->key,
                                  property->initial != 0 ? "false" : "true");
      schedule (board, 0, GB_STEP_SET, settings);
      world = run (board, 0.1);
      live = gb_world_copy_live_gizmo (world, id);
      if (gb_value_is_default (&live->record, property))
        g_test_fail_printf ("Setting %s of %s did nothing", property->key, (*kind)->schema.tag);
    }
  }
}

static void
test_paused_timer (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId timer = test_board_add (board, &gb_kind_timer, "name=Timer; seconds=2; running=true");
  g_autoptr (GbWorld) world = NULL;

  schedule (board, 1, GB_STEP_SET, "target=Timer; property=running; to=false");
  schedule (board, 2, GB_STEP_SET, "target=Timer; property=running; to=true");
  world = gb_world_new (board);
  test_run_until_hit (world, 4, timer);
  g_assert_cmpfloat_with_epsilon (test_get_seconds (world), 3, 0.01);
}

static void
test_new_game (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_game, "name=Game");
  schedule (board, 0.1, GB_STEP_DO, "target=Game; value=5");
  schedule (board, 0.2, GB_STEP_DO, "target=Game; action=lose");
  schedule (board, 0.3, GB_STEP_ADD, "target=Game");
  world = run (board, 0.4);
  g_assert_cmpint (gb_world_get_scoreboard (world)->outcome, ==, GB_OUTCOME_PLAYING);
  g_assert_cmpint (gb_world_get_score (world), ==, 0);
}

static void
test_enabled_again (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId group = test_board_add (board, &gb_kind_group, "name=Set");
  GbId list = test_board_add (board, &gb_kind_action_list, "group=Set; autostart=true");
  g_autoptr (GbWorld) world = NULL, snapshot = NULL;

  schedule (board, 0.2, GB_STEP_DO, "target=Set; action=disable");
  schedule (board, 0.4, GB_STEP_DO, "target=Set; action=enable");
  world = gb_world_new (board);
  snapshot = gb_world_copy (world);
  g_assert_cmpuint (test_run (world, 1, list), ==, 2);
  g_assert_cmpuint (test_run (snapshot, 1, group), ==, 2);
}

static void
test_overlapping_portals (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5.5; y=3");
  g_autoptr (GbWorld) world = NULL;

  for (int i = 0; i < 3; i++)
    test_board_add (board, &gb_kind_portal, "name=P%d; x=%g; y=9; exit=P%d", i, 5 + 0.1 * i,
                    (i + 1) % 3);
  world = gb_world_new (board);
  g_assert_cmpuint (test_run (world, 1.1, ball), <, 20);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, >, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/mishaps/a-squeeze-is-one-touch", test_squeeze_is_one_touch);
  g_test_add_func ("/sim/mishaps/a-pipe-into-a-wall-loses-no-ball", test_pipe_into_a_wall);
  g_test_add_func ("/sim/mishaps/a-moving-pipe-keeps-its-ball", test_moving_pipe);
  g_test_add_func ("/sim/mishaps/a-fast-ball-takes-the-ramp", test_fast_ball_takes_the_ramp);
  g_test_add_func ("/sim/mishaps/a-goal-ends-one-level-and-lets-go", test_goal_ends_one_level);
  g_test_add_func ("/sim/mishaps/a-button-that-disables-itself-works-again",
                   test_button_that_removes_itself);
  g_test_add_func ("/sim/mishaps/a-held-or-stray-ball-can-be-set", test_setting_a_held_ball);
  g_test_add_func ("/sim/mishaps/every-switch-can-be-set", test_every_switch_can_be_set);
  g_test_add_func ("/sim/mishaps/pausing-a-timer-does-not-rewind-it", test_paused_timer);
  g_test_add_func ("/sim/mishaps/adding-the-game-starts-a-new-one", test_new_game);
  g_test_add_func ("/sim/mishaps/what-is-enabled-again-comes-into-play", test_enabled_again);
  g_test_add_func ("/sim/mishaps/overlapping-portals-trap-nothing", test_overlapping_portals);
  return g_test_run ();
}
