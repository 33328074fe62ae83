#include "support/runs.h"

static void
bind_action (GbBoard *board, GbKey key, GbId target, GbSwitch action)
{
  g_autoptr (GbWire) wire = gb_wire_new ((GbSource){ .key = key }, target, action);

  gb_board_add (board, &wire->record);
}

static void
press (GbWorld *world, GbKey key)
{
  gb_world_send_key (world, key, GB_KEY_DOWN);
  gb_world_tick (world);
}

static void
test_nested_motion (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId list = test_board_add (board, &gb_kind_action_list, "autostart=true");
  GbId square = test_board_add (board, &gb_kind_square_bumper, "x=12; y=10; group=Inner");
  g_autoptr (GbWorld) world = NULL;
  GbFrame frame;

  test_board_add (board, &gb_kind_group, "name=Outer; x=9.5; y=9.5");
  test_board_add (board, &gb_kind_group, "name=Inner; x=1; y=1; group=Outer");
  test_board_add_step (board, list, 0, GB_STEP_GLIDE, "target=Inner; property=x; to=2");
  test_board_add_step (board, list, 0, GB_STEP_GLIDE, "target=Outer; property=orientation; to=90");
  world = gb_world_new (board);
  test_run (world, 2.1, GB_ID_NONE);
  frame = gb_world_get_live (world, square, 1).frame;
  test_assert_near (frame.origin, 10, 13, 1e-9);
  test_assert_near (frame.axis, 0, 1, 1e-9);
}

static void
test_tipping_tray (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId list = test_board_add (board, &gb_kind_action_list, "owner=Tray; autostart=true");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=10.5; y=9.75; elasticity=0.2");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_group, "name=Tray; x=9.5; y=9.5");
  for (int x = 6; x < 14; x++)
    test_board_add (board, &gb_kind_square_bumper, "x=%d; y=10; group=Tray", x);
  test_board_add_step (board, list, 0, GB_STEP_WAIT, "seconds=2");
  test_board_add_step (board, list, 0, GB_STEP_GLIDE, "property=orientation; to=-25");
  world = gb_world_new (board);
  test_run (world, 1.9, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_ASLEEP);
  while (test_get_ball (world, ball).position.x > 6) {
    gb_world_tick (world);
    g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.001);
    g_assert_cmpfloat (test_get_seconds (world), <, 4);
  }
}

static void
test_switches (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId group = test_board_add (board, &gb_kind_group, "name=Outer");
  GbId shelf = test_board_add (board, &gb_kind_square_bumper, "x=5; y=10; group=Inner");
  GbId flipper = test_board_add (board, &gb_kind_left_flipper, "x=10; y=10; group=Inner");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5.5; y=9.75");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_group, "name=Inner; group=Outer; opacity=0.5");
  bind_action (board, 'H', group, GB_SWITCH_HIDE);
  bind_action (board, 'D', group, GB_SWITCH_DISABLE);
  bind_action (board, 'A', group, GB_SWITCH_ADD);
  test_board_bind (board, 'F', GB_KEY_DOWN, flipper);
  world = gb_world_new (board);

  press (world, 'H');
  test_run (world, 2, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_live (world, shelf, 1).opacity, ==, 0);
  test_assert_near (test_get_ball (world, ball).position, 5.5, 9.75, 1e-9);

  press (world, 'D');
  press (world, 'F');
  test_run (world, 0.5, GB_ID_NONE);
  g_assert_cmpfloat (test_get_ball (world, ball).position.y, >, 12);
  g_assert_cmpfloat (gb_world_get_pose (world, flipper, 1).degrees, ==, 0);

  press (world, 'A');
  g_assert_cmpfloat (gb_world_get_live (world, shelf, 1).opacity, ==, 0.5);
  gb_world_place_ball (world, gb_world_find_ball (world, ball), gb_vec (5.5, 8), gb_vec (0, 0));
  test_run_until_hit (world, 1, shelf);
}

static void
test_adding_starts_afresh (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId group = test_board_add (board, &gb_kind_group, "name=Set");
  GbId ball = test_board_add (board, &gb_kind_ball, "x=5; y=5; xVelocity=2; group=Set");
  GbId flipper = test_board_add (board, &gb_kind_left_flipper, "x=15; y=5; group=Set");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_absorber, "x=0; y=19; width=20");
  bind_action (board, 'A', group, GB_SWITCH_ADD);
  test_board_bind (board, 'F', GB_KEY_DOWN, flipper);
  world = gb_world_new (board);
  press (world, 'F');
  test_run (world, 3, GB_ID_NONE);
  g_assert_cmpint (test_get_ball (world, ball).status, ==, GB_BALL_HELD);

  press (world, 'A');
  test_assert_near (test_get_ball (world, ball).position, 5, 5, 0);
  test_assert_near (test_get_ball (world, ball).velocity, 2, 0, 1e-12);
  g_assert_cmpfloat (gb_world_get_pose (world, flipper, 0).degrees, ==, 0);
}

static void
test_other_levels_are_out_of_play (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId first = test_board_add (board, &gb_kind_square_bumper, "x=9; y=5; group=One");
  GbId second = test_board_add (board, &gb_kind_square_bumper, "x=5; y=5; group=Two");
  GbId later_ball = test_board_add (board, &gb_kind_ball, "x=3; y=5.5; group=Two");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_group, "name=One; level=1");
  test_board_add (board, &gb_kind_group, "name=Two; level=2");
  test_board_add (board, &gb_kind_ball, "x=3; y=5.5; xVelocity=10; group=One");
  world = gb_world_new (board);
  test_run_until_hit (world, 0.6, first);
  g_assert_cmpfloat (gb_world_get_live (world, second, 1).opacity, ==, 0);
  g_assert_cmpint (test_get_ball (world, later_ball).status, ==, GB_BALL_GONE);
}

static void
test_idle_group_is_scenery (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId idle = test_board_add (board, &gb_kind_square_bumper, "x=9; y=5; group=Idle");
  GbId wired = test_board_add (board, &gb_kind_square_bumper, "x=5; y=5; group=Wired");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_group, "name=Idle");
  bind_action (board, 'H', test_board_add (board, &gb_kind_group, "name=Wired"), GB_SWITCH_HIDE);
  world = gb_world_new (board);
  g_assert_true (gb_world_is_scenery (world, idle));
  g_assert_false (gb_world_is_scenery (world, wired));
}

static void
test_cycle_is_cut (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId square = test_board_add (board, &gb_kind_square_bumper, "x=9; y=5; group=A");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_group, "name=A; group=B");
  test_board_add (board, &gb_kind_group, "name=B; group=A");
  world = gb_world_new (board);
  g_assert_true (gb_world_get_live (world, square, 1).enabled);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/groups/move-and-turn-all-that-they-hold", test_nested_motion);
  g_test_add_func ("/sim/groups/a-tipping-tray-wakes-and-rolls-a-ball", test_tipping_tray);
  g_test_add_func ("/sim/groups/hide-disable-and-add", test_switches);
  g_test_add_func ("/sim/groups/adding-starts-afresh", test_adding_starts_afresh);
  g_test_add_func ("/sim/groups/other-levels-are-out-of-play", test_other_levels_are_out_of_play);
  g_test_add_func ("/sim/groups/an-idle-one-is-scenery", test_idle_group_is_scenery);
  g_test_add_func ("/sim/groups/a-cycle-is-cut", test_cycle_is_cut);
  return g_test_run ();
}
