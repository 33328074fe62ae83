/* Boards that hold every kind, set up and wired at random, and the worst that wiring can do. */
#include "support/machines.h"
#include "support/scripts.h"

#define N_BOARDS 60
#define N_TICKS 480

/* Far above any budget, and far below what a loop that doubles would reach. */
#define TOO_MANY_EVENTS 1000000

/* Returns how many events there were. */
static guint
tick_within_bounds (GbWorld *world)
{
  guint n_events = 0;

  gb_world_tick (world);
  gb_world_get_events (world, &n_events);
  g_assert_cmpuint (n_events, <, TOO_MANY_EVENTS);
  g_assert_cmpuint (gb_world_count_balls (world), <=, GB_MAX_BALLS);
  return n_events;
}

static guint
tick_with_input (GbWorld *world)
{
  test_send_machine_input (world);
  return tick_within_bounds (world);
}

/* One run is straight. The other is handed on to a snapshot at every tick, whose original then runs
 * on and is freed, so anything left out or shared would part the two. */
static void
test_runs_and_snapshots_agree (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    g_autoptr (GbWorld) straight = gb_world_new (board);
    g_autoptr (GbWorld) relay = gb_world_new (board);

    g_test_message ("Board %u", seed);
    for (int tick = 0; tick < N_TICKS; tick++) {
      g_autoptr (GbWorld) original = relay;
      guint n_events = tick_with_input (straight);

      relay = gb_world_copy (original);
      tick_with_input (original);
      g_assert_cmpuint (tick_with_input (relay), ==, n_events);
      g_assert_cmphex (gb_world_get_hash (relay), ==, gb_world_get_hash (straight));
    }
    g_assert_cmpint (gb_world_get_score (relay), ==, gb_world_get_score (straight));
  }
}

static void
assert_look_is_in_box (const GbWorld *world, const GbGizmo *gizmo)
{
  GbBox box = gb_box_grow (gb_gizmo_get_kind (gizmo)->box (gizmo), 0.021);
  GbLook look = test_get_look (world, gizmo->record.id);

  for (guint i = 0; i < look.n_figures; i++)
    if (!gb_box_covers (box, gb_shape_get_bounds (&look.figures[i].shape, GB_FRAME_IDENTITY)))
      g_error ("Figure %u of a %s is outside its box", i, gizmo->record.schema->tag);
}

/* Drawing repairs only a gizmo's box, so anything beyond it would leave a trail. */
static void
test_looks_stay_in_boxes (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    g_autoptr (GbWorld) world = gb_world_new (board);

    for (int tick = 0; tick < N_TICKS; tick++) {
      tick_with_input (world);
      for (GbId id = GB_ID_FIRST_FREE; tick % 20 == 0 && gb_board_get_gizmo (board, id) != NULL;
           id++)
        assert_look_is_in_box (world, gb_board_get_gizmo (board, id));
    }
  }
}

/* Each of three messages sends all three, and the rest of the board must still be heard. */
static void
test_wiring_loop (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId first = gb_board_get_free_id (board);
  g_autoptr (GbWorld) world = NULL;
  GbId button;

  for (int i = 0; i < 3; i++)
    test_board_add (board, &gb_kind_message, "x=%d", i);
  for (GbId pair = 0; pair < 9; pair++)
    test_board_connect (board, first + pair / 3, first + pair % 3);
  button = test_board_add (board, &gb_kind_button, "x=5");
  test_bind_action (board, 'L', first, "send", 1);
  test_bind_action (board, 'B', button, "tap", 1);
  world = gb_world_new (board);
  test_press (world, 'L');
  for (int tick = 0; tick < 60; tick++)
    g_assert_cmpuint (tick_within_bounds (world), >, 0);
  gb_world_send_key (world, 'B', GB_KEY_DOWN);
  test_run_until_hit (world, 1, button);
}

/* Every ball orders more, until the board is packed up to the spawners' mouths. */
static void
test_spawner_flood (void)
{
  g_autoptr (GbBoard) board = test_board_new ("width=5; height=5");
  g_autoptr (GbWorld) world = NULL;

  for (int x = 0; x < 5; x += 2) {
    GbId spawner =
      test_board_add (board, &gb_kind_spawner, "x=%d; speed=20; spread=90; interval=0.001", x);

    test_board_set (board, test_board_connect (board, spawner, spawner), "value=1e9");
  }
  world = gb_world_new (board);
  while (test_get_seconds (world) < 5)
    tick_within_bounds (world);
  g_assert_cmpuint (test_count_present_balls (world), >, 60);
  g_assert_cmpuint (test_count_present_balls (world), <, 130);
  g_assert_cmpfloat (test_get_depth_in_solids (world), <, 0.01);
}

/* One portal leads into itself with balls resting in it, and another pair makes an endless fall. */
static void
test_portal_loops (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_NO_DRAG "; gravity=200");
  GbId faller = test_board_add (board, &gb_kind_ball, "x=15.5; y=5");
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_portal, "name=Self; x=2; y=17; radius=2; exit=Self");
  for (int i = 0; i < 5; i++)
    test_board_add (board, &gb_kind_ball, "x=4; y=%d; elasticity=0.3", 10 + i);
  test_board_add (board, &gb_kind_portal, "name=Top; x=15; y=1; exit=Bottom");
  test_board_add (board, &gb_kind_portal, "name=Bottom; x=15; y=15; exit=Top");
  world = gb_world_new (board);
  while (test_get_seconds (world) < 5)
    g_assert_cmpuint (tick_within_bounds (world), <, 50);
  g_assert_cmpuint (test_count_present_balls (world), ==, 6);
  test_assert_near (test_get_ball (world, faller).velocity, 0, GB_MAX_SPEED, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/any-machine/runs-and-snapshots-agree", test_runs_and_snapshots_agree);
  g_test_add_func ("/sim/any-machine/looks-stay-in-their-boxes", test_looks_stay_in_boxes);
  g_test_add_func ("/sim/any-machine/a-wiring-loop-is-bounded", test_wiring_loop);
  g_test_add_func ("/sim/any-machine/a-spawner-flood-is-bounded", test_spawner_flood);
  g_test_add_func ("/sim/any-machine/portal-loops-are-bounded", test_portal_loops);
  return g_test_run ();
}
