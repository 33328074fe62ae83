#include "play/timeline.h"
#include "support/machines.h"

#define PLENTY_OF_BYTES ((gsize) 1 << 30)
#define RUN_TICKS 1500

static GbTimeline *
new_timeline (const GbBoard *board, gsize max_bytes)
{
  GbTimeline *timeline = gb_timeline_new (gb_world_new (board));

  gb_timeline_keep_history (timeline, max_bytes);
  return timeline;
}

/* Returns how many ticks that took. */
static guint
seek (GbTimeline *timeline, guint64 ticks)
{
  guint n_run = 0;

  gb_timeline_begin_seek (timeline, ticks);
  while (gb_timeline_advance_seek (timeline))
    n_run++;
  return n_run;
}

static void
play_at_random (GbTimeline *timeline, GRand *random, guint64 until)
{
  static const GbKey keys[] = { 'A', 'B', 'C', ' ', GB_KEY_ARROW_LEFT, GB_KEY_MOUSE_LEFT };

  while (gb_timeline_get_end (timeline) < until) {
    if (g_rand_int_range (random, 0, 4) == 0)
      gb_timeline_add_input (timeline, (GbInput){ .pointer = test_random_point (random, 20) });
    if (g_rand_int_range (random, 0, 8) == 0)
      gb_timeline_add_input (
        timeline, (GbInput){ .key = keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))],
                             .direction = g_rand_boolean (random) ? GB_KEY_DOWN : GB_KEY_UP });
    gb_timeline_tick (timeline);
  }
}

static void
assert_logged (const GbEventLog *log, const GbWorld *world)
{
  guint n_events = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (guint i = 0; i < n_events; i++) {
    const GbLoggedEvent *logged = gb_event_log_find (log, events[i].serial);

    /* Only the oldest may have made way. */
    if (logged == NULL) {
      g_assert_cmpuint (events[i].serial, <, gb_event_log_get (log, 0)->event.serial);
      continue;
    }
    g_assert_cmpuint (logged->ticks, ==, gb_world_get_ticks (world));
    g_assert_cmpuint (logged->event.source.gizmo, ==, events[i].source.gizmo);
    g_assert_cmpuint (logged->event.target, ==, events[i].target);
    g_assert_cmpuint (logged->event.cause, ==, events[i].cause);
  }
}

static void
assert_seeks_equal_straight_run (GbTimeline *timeline, const GbBoard *board, GRand *random)
{
  g_autoptr (GbWorld) world = gb_world_new (board);
  guint64 hashes[RUN_TICKS + 1] = { gb_world_get_hash (world) };

  for (int ticks = 1; ticks <= RUN_TICKS; ticks++) {
    gb_world_send_inputs (world, gb_timeline_get_inputs (timeline));
    gb_world_tick (world);
    hashes[ticks] = gb_world_get_hash (world);
    assert_logged (gb_timeline_get_log (timeline), world);
  }
  for (int i = 0; i < 12; i++) {
    int ticks = g_rand_int_range (random, 0, RUN_TICKS);

    seek (timeline, (guint64) ticks);
    g_assert_cmphex (gb_world_get_hash (gb_timeline_get_world (timeline)), ==, hashes[ticks]);
    gb_timeline_tick (timeline);
    g_assert_cmphex (gb_world_get_hash (gb_timeline_get_world (timeline)), ==, hashes[ticks + 1]);
  }
  seek (timeline, G_MAXUINT64);
  g_assert_cmphex (gb_world_get_hash (gb_timeline_get_world (timeline)), ==, hashes[RUN_TICKS]);
}

static void
test_seek_equals_straight_run (void)
{
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GbBoard) board =
      seed % 2 ? test_board_new_machine (seed) : test_board_new_random (seed);
    g_autoptr (GbWorld) sample = gb_world_new (board);
    g_autoptr (GbTimeline) timeline = new_timeline (board, seed * 2 * gb_world_get_size (sample));
    g_autoptr (GbTimeline) replay = new_timeline (board, PLENTY_OF_BYTES);

    play_at_random (timeline, random, RUN_TICKS);
    assert_seeks_equal_straight_run (timeline, board, random);

    seek (timeline, (guint64) g_rand_int_range (random, 0, RUN_TICKS));
    gb_timeline_cut (timeline);
    play_at_random (timeline, random, RUN_TICKS);
    assert_seeks_equal_straight_run (timeline, board, random);

    gb_timeline_reset (replay, gb_timeline_get_inputs (timeline), RUN_TICKS);
    seek (replay, RUN_TICKS);
    assert_seeks_equal_straight_run (replay, board, random);
  }
}

static GbBoard *
new_bouncing_board (void)
{
  GbBoard *board = test_board_new (TEST_WEIGHTLESS);

  test_board_add (board, &gb_kind_ball, "x=5; y=5; xVelocity=7; yVelocity=3");
  return board;
}

static void
test_an_hour_fits_the_budget (void)
{
  const guint64 hour = gb_seconds_to_ticks (3600);
  const guint room = 64;
  g_autoptr (GbBoard) board = new_bouncing_board ();
  g_autoptr (GbWorld) sample = gb_world_new (board);
  gsize budget = room * gb_world_get_size (sample);
  g_autoptr (GbTimeline) timeline = new_timeline (board, budget);

  while (gb_timeline_get_end (timeline) < hour) {
    gb_timeline_tick (timeline);
    g_assert_cmpuint (gb_timeline_get_size (timeline), <=, budget);
  }
  for (guint64 ticks = 0; ticks < hour; ticks += 1000)
    g_assert_cmpuint (ticks - gb_world_get_ticks (gb_timeline_find_world (timeline, ticks)), <,
                      8 * hour / room);

  /* Stepping back is cheap at the end, and anywhere else once the user is there. */
  g_assert_cmpuint (seek (timeline, hour - 1), <, GB_TICKS_PER_SECOND);
  seek (timeline, hour / 3 + 1);
  g_assert_cmpuint (seek (timeline, hour / 3 - 1), <, GB_TICKS_PER_SECOND);
}

static void
test_log_keeps_the_latest (void)
{
  g_autoptr (GbBoard) board = new_bouncing_board ();
  g_autoptr (GbCountedWorld) counted = gb_counted_world_new (gb_world_new (board));
  g_autoptr (GbEventLog) log = gb_event_log_new (5);
  GbWorld *world = counted->world;
  const GbLoggedEvent *oldest;

  while (gb_world_get_ticks (world) < gb_seconds_to_ticks (30)) {
    gb_world_tick (world);
    gb_event_log_note_tick (log, counted);
    assert_logged (log, world);
  }
  oldest = gb_event_log_get (log, 0);
  g_assert_cmpuint (gb_event_log_get_length (log), ==, 5);
  g_assert_cmpuint (oldest->event.serial, >, 1);
  g_assert_null (gb_event_log_find (log, oldest->event.serial - 1));
  g_assert_cmpuint (gb_event_log_count_until (log, oldest->ticks - 1), ==, 0);

  /* Playing within the stretch keeps it, and playing before it starts another. */
  gb_event_log_move_to (log, oldest->ticks);
  g_assert_cmpuint (gb_event_log_get_length (log), ==, 5);
  gb_event_log_move_to (log, 0);
  g_assert_cmpuint (gb_event_log_get_length (log), ==, 0);
}

static void
test_causes (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId bumper = test_board_add (board, &gb_kind_square_bumper, "x=10; y=5");
  GbId counter = test_board_add (board, &gb_kind_counter, "x=1; y=1; goal=1");
  GbId lamp = test_board_add (board, &gb_kind_lamp, "x=3; y=1");
  g_autoptr (GbTimeline) timeline = NULL;
  const GbEventLog *log;
  GbLoggedEvent chain[4];
  guint index = 0;

  test_board_add (board, &gb_kind_ball, "x=5; y=5.5; xVelocity=10");
  test_board_connect (board, bumper, counter);
  test_board_connect (board, counter, lamp);
  timeline = new_timeline (board, PLENTY_OF_BYTES);
  gb_timeline_reset (timeline, NULL, GB_TICKS_PER_SECOND);
  seek (timeline, GB_TICKS_PER_SECOND);

  log = gb_timeline_get_log (timeline);
  while (gb_event_log_get (log, index)->event.target != lamp)
    index++;
  g_assert_cmpuint (
    gb_event_log_trace_causes (log, gb_event_log_get (log, index)->event.serial, chain, 4), ==, 2);
  g_assert_cmpuint (chain[0].event.source.gizmo, ==, counter);
  g_assert_cmpuint (chain[1].event.source.gizmo, ==, bumper);
  g_assert_cmpuint (chain[0].ball, ==, GB_BALL_NONE);
  g_assert_cmpuint (chain[1].ball, ==, 0);
  test_assert_near (chain[1].place, 9.75, 5.5, 0.01);
  g_assert_cmpuint (gb_event_log_trace_causes (log, chain[0].event.serial, chain, 1), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/timeline/a-seek-equals-playing-straight-through",
                   test_seek_equals_straight_run);
  g_test_add_func ("/play/timeline/an-hour-fits-the-budget", test_an_hour_fits_the_budget);
  g_test_add_func ("/play/log/keeps-the-latest-events", test_log_keeps_the_latest);
  g_test_add_func ("/play/log/traces-causes", test_causes);
  return g_test_run ();
}
