#include "support/runs.h"

typedef struct {
  GbBoard *board;
  GbId block, list;
  GbWorld *world;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->board = test_board_new (TEST_WEIGHTLESS);
  f->block = test_board_add (f->board, &gb_kind_square_bumper, "name=Block; x=5; y=5");
  f->list =
    test_board_add (f->board, &gb_kind_action_list, "name=List; owner=Block; autostart=true");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gb_world_free (f->world);
  gb_board_free (f->board);
}

static void
add (Fixture *f, int depth, GbStepType type, const char *settings)
{
  test_board_add_step (f->board, f->list, depth, type, settings);
}

/* The list begins in the first tick, from which times are then counted. */
static void
start (Fixture *f)
{
  f->world = gb_world_new (f->board);
  gb_world_tick (f->world);
}

static const GbGizmo *
get_block (const Fixture *f)
{
  return gb_world_get_live (f->world, f->block, 1).gizmo;
}

static void
test_order (Fixture *f, gconstpointer data)
{
  add (f, 0, GB_STEP_SET, "property=x; to=7");
  add (f, 0, GB_STEP_SET, "property=x; to=1; relative=true");
  add (f, 0, GB_STEP_WAIT, "seconds=1");
  add (f, 0, GB_STEP_SET, "property=colour; to=#102030");
  start (f);
  test_assert_near (gb_world_get_live (f->world, f->block, 0).frame.origin, 8, 5, 0);
  g_assert_cmpuint (test_run (f->world, 1 - GB_TICK_SECONDS, f->list), ==, 0);
  g_assert_cmphex (get_block (f)->colour, ==, GB_COLOUR_OF_THEME);
  g_assert_cmpuint (test_run (f->world, GB_TICK_SECONDS, f->list), ==, 1);
  g_assert_cmphex (get_block (f)->colour, ==, 0xff102030);
  g_assert_cmpfloat (gb_board_get_gizmo (f->board, f->block)->position.x, ==, 5);
}

static void
test_glides (Fixture *f, gconstpointer data)
{
  test_board_set (f->board, f->block, "colour=#000000");
  add (f, 0, GB_STEP_TOGETHER, "");
  add (f, 1, GB_STEP_GLIDE, "property=x; to=9; easing=linear");
  add (f, 1, GB_STEP_GLIDE, "property=y; to=9; easing=in");
  add (f, 1, GB_STEP_GLIDE, "property=colour; to=#804020");
  add (f, 1, GB_STEP_GLIDE, "property=opacity; to=0; seconds=2; easing=out");
  start (f);
  test_run (f->world, 0.5, GB_ID_NONE);
  test_assert_near (get_block (f)->position, 7, 6, 1e-12);
  g_assert_cmphex (get_block (f)->colour, ==, 0xff402010);
  g_assert_cmpuint (test_run (f->world, 0.5, f->list), ==, 0);
  g_assert_cmpfloat (gb_world_get_live (f->world, f->block, 1).opacity, ==, 0.25);
  g_assert_cmpuint (test_run (f->world, 1, f->list), ==, 1);
}

static void
test_gliding_solid_hits (Fixture *f, gconstpointer data)
{
  GbId ball = test_board_add (f->board, &gb_kind_ball, "x=8; y=5.5");

  add (f, 0, GB_STEP_GLIDE, "property=x; to=10; seconds=0.1; easing=linear");
  start (f);
  test_run_until_hit (f->world, 1, f->block);
  test_assert_near (test_get_ball (f->world, ball).velocity, 100, 0, 1e-6);
}

static void
test_door_waits (Fixture *f, gconstpointer data)
{
  test_board_add (f->board, &gb_kind_ball, "name=Ball; x=19; y=5.5; elasticity=0");
  add (f, 0, GB_STEP_GLIDE, "property=x; to=19");
  add (f, 0, GB_STEP_WAIT, "seconds=1");
  add (f, 0, GB_STEP_REMOVE, "target=Ball");
  start (f);
  while (test_get_seconds (f->world) < 1.9) {
    gb_world_tick (f->world);
    g_assert_cmpfloat (test_get_depth_in_solids (f->world), <, 0.001);
  }
  test_assert_near (gb_world_get_live (f->world, f->block, 1).frame.origin, 18.5, 5, 0.01);
  test_run (f->world, 1, GB_ID_NONE);
  test_assert_near (gb_world_get_live (f->world, f->block, 1).frame.origin, 19, 5, 1e-9);
}

static void
test_jump_eases_out (Fixture *f, gconstpointer data)
{
  GbId passed = test_board_add (f->board, &gb_kind_ball, "x=8; y=5.5");
  GbId buried = test_board_add (f->board, &gb_kind_ball, "x=12.4; y=5.5");

  add (f, 0, GB_STEP_SET, "property=x; to=12");
  start (f);
  test_run (f->world, 1, GB_ID_NONE);
  test_assert_near (test_get_ball (f->world, passed).position, 8, 5.5, 0);
  test_assert_near (test_get_ball (f->world, buried).velocity, 0, 0, 0);
  g_assert_cmpint (test_get_ball (f->world, buried).status, !=, GB_BALL_BLOCKED);
  g_assert_cmpfloat (test_get_depth_in_solids (f->world), <, 0.001);
}

static void
test_repeats (Fixture *f, gconstpointer data)
{
  add (f, 0, GB_STEP_REPEAT, "times=3");
  add (f, 1, GB_STEP_GLIDE, "property=orientation; to=180; relative=true; seconds=0.5");
  add (f, 1, GB_STEP_REPEAT, "times=2");
  add (f, 2, GB_STEP_SET, "property=y; to=1; relative=true");
  add (f, 0, GB_STEP_REPEAT, "times=0");
  add (f, 1, GB_STEP_SET, "property=x; to=0.001; relative=true");
  start (f);
  test_run (f->world, 1.5 + 3 * GB_TICK_SECONDS, GB_ID_NONE);
  g_assert_cmpfloat (get_block (f)->orientation, ==, 540);
  test_assert_near (get_block (f)->position, 5.001, 11, 1e-9);

  /* A round that takes no time runs once a tick. */
  test_run (f->world, 1, GB_ID_NONE);
  test_assert_near (get_block (f)->position, 5.241, 11, 1e-9);
}

static void
test_wait_for (Fixture *f, gconstpointer data)
{
  GbId flipper = test_board_add (f->board, &gb_kind_right_flipper, "name=Flipper; x=10; y=10");

  test_board_add (f->board, &gb_kind_ball, "x=2.75; y=5.5; xVelocity=1");
  add (f, 0, GB_STEP_WAIT_FOR, "");
  add (f, 0, GB_STEP_DO, "target=Flipper; action=raise");
  add (f, 0, GB_STEP_WAIT, "seconds=1");
  add (f, 0, GB_STEP_SET, "target=Flipper; property=raised; to=false");
  start (f);
  test_run (f->world, 1.9, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_pose (f->world, flipper, 1).degrees, ==, 0);
  test_run (f->world, 0.5, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_pose (f->world, flipper, 1).degrees, ==, 90);
  test_run (f->world, 1, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_pose (f->world, flipper, 1).degrees, ==, 0);
}

static void
test_steer (Fixture *f, gconstpointer data)
{
  add (f, 0, GB_STEP_STEER, "speed=4; min=2; max=10");
  start (f);
  g_assert_true (gb_world_uses_key (f->world, GB_KEY_ARROW_LEFT));
  gb_world_send_key (f->world, GB_KEY_ARROW_RIGHT, GB_KEY_DOWN);
  test_run (f->world, 1, GB_ID_NONE);
  gb_world_send_key (f->world, GB_KEY_ARROW_RIGHT, GB_KEY_UP);
  test_run (f->world, 1, GB_ID_NONE);
  test_assert_near (gb_world_get_live (f->world, f->block, 1).frame.origin, 9, 5, 1e-9);
  gb_world_send_key (f->world, GB_KEY_ARROW_LEFT, GB_KEY_DOWN);
  test_run (f->world, 3, GB_ID_NONE);
  test_assert_near (gb_world_get_live (f->world, f->block, 1).frame.origin, 2, 5, 1e-9);
}

static void
test_remove_and_add (Fixture *f, gconstpointer data)
{
  GbId ball = test_board_add (f->board, &gb_kind_ball, "x=3; y=5.5; xVelocity=10");

  add (f, 0, GB_STEP_REMOVE, "");
  add (f, 0, GB_STEP_WAIT, "seconds=1");
  add (f, 0, GB_STEP_ADD, "");
  start (f);
  g_assert_cmpuint (test_run (f->world, 0.9, f->block), ==, 0);
  g_assert_cmpfloat (gb_world_get_live (f->world, f->block, 1).opacity, ==, 0);
  test_run_until_hit (f->world, 3, f->block);
  test_assert_near (test_get_ball (f->world, ball).position, 6.25, 5.5, 0.05);
}

static void
test_banner_and_sound (Fixture *f, gconstpointer data)
{
  g_autofree char *text = NULL;
  guint n_cues = 0;

  add (f, 0, GB_STEP_SOUND, "sound=Bell; volume=0.5");
  add (f, 0, GB_STEP_BANNER, "text={Level {level}: {score} {nothing}");
  start (f);
  g_assert_cmpstr (gb_world_get_cues (f->world, &n_cues)->sound, ==, "Bell");
  g_assert_cmpuint (n_cues, ==, 1);
  text = gb_world_expand_text (f->world, gb_world_get_banner (f->world));
  g_assert_cmpstr (text, ==, "{Level 1: 0 {nothing}");
  test_run (f->world, 1, GB_ID_NONE);
  g_assert_null (gb_world_get_banner (f->world));
  gb_world_get_cues (f->world, &n_cues);
  g_assert_cmpuint (n_cues, ==, 0);
}

static void
test_actions_are_reported (Fixture *f, gconstpointer data)
{
  const GbEvent *events;
  guint n_events = 0;

  add (f, 0, GB_STEP_DO, "action=flash");
  start (f);
  events = gb_world_get_events (f->world, &n_events);
  g_assert_cmpuint (n_events, ==, 2);
  g_assert_cmpstr (gb_world_name_event (f->world, events[0].source), ==, "step");
  g_assert_cmpuint (events[0].target, ==, f->block);
  g_assert_cmpstr (gb_world_name_event (f->world, events[1].source), ==, "finished");
}

static void
test_nonsense_is_skipped (Fixture *f, gconstpointer data)
{
  add (f, 0, GB_STEP_DO, "target=Nobody");
  add (f, 0, GB_STEP_SET, "property=width; to=3");
  add (f, 0, GB_STEP_GLIDE, "property=x; to=far");
  add (f, 0, GB_STEP_WAIT_FOR, "event=explode");
  add (f, 0, GB_STEP_SET, "property=y; to=1");
  start (f);
  test_assert_near (get_block (f)->position, 5, 1, 0);
}

static void
test_restarts_itself (Fixture *f, gconstpointer data)
{
  add (f, 0, GB_STEP_SET, "property=x; to=0.01; relative=true");
  add (f, 0, GB_STEP_DO, "target=List; action=start");
  add (f, 0, GB_STEP_SET, "property=y; to=0");
  test_board_connect (f->board, f->list, f->list);
  start (f);
  test_run (f->world, 1, GB_ID_NONE);
  test_assert_near (get_block (f)->position, 7.41, 5, 1e-9);
}

static void
test_snapshot_in_mid_glide (Fixture *f, gconstpointer data)
{
  g_autoptr (GbWorld) snapshot = NULL;

  add (f, 0, GB_STEP_GLIDE, "property=x; to=9; easing=linear");
  start (f);
  test_run (f->world, 0.25, GB_ID_NONE);
  snapshot = gb_world_copy (f->world);
  test_run (f->world, 0.5, GB_ID_NONE);
  g_assert_cmpfloat (gb_world_get_live (snapshot, f->block, 1).gizmo->position.x, ==, 6);
  test_run (snapshot, 0.5, GB_ID_NONE);
  g_assert_cmphex (gb_world_get_hash (snapshot), ==, gb_world_get_hash (f->world));
}

#define ADD(name, test) g_test_add ("/sim/lists/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("steps-run-in-order", test_order);
  ADD ("glides-run-together-with-easing", test_glides);
  ADD ("a-gliding-solid-hits-balls", test_gliding_solid_hits);
  ADD ("a-door-waits-for-a-ball-and-then-closes", test_door_waits);
  ADD ("a-jump-sweeps-nothing-and-eases-out-what-it-lands-on", test_jump_eases_out);
  ADD ("repeats-nest-and-never-hang", test_repeats);
  ADD ("wait-for-an-event-then-act", test_wait_for);
  ADD ("steering-follows-keys-within-limits", test_steer);
  ADD ("remove-and-add", test_remove_and_add);
  ADD ("actions-are-among-the-events", test_actions_are_reported);
  ADD ("banner-and-sound", test_banner_and_sound);
  ADD ("steps-that-make-no-sense-are-skipped", test_nonsense_is_skipped);
  ADD ("a-list-that-restarts-itself-runs-once-a-tick", test_restarts_itself);
  ADD ("a-snapshot-keeps-its-own-values", test_snapshot_in_mid_glide);
  return g_test_run ();
}
