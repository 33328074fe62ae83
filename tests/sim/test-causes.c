#include "support/machines.h"
#include "support/runs.h"

static GArray *
log_events (GbWorld *world, double seconds)
{
  GArray *log = g_array_new (FALSE, FALSE, sizeof (GbEvent));

  for (guint64 n = gb_seconds_to_ticks (seconds); n > 0; n--) {
    guint n_events = 0;
    const GbEvent *events;

    gb_world_tick (world);
    events = gb_world_get_events (world, &n_events);
    g_array_append_vals (log, events, n_events);
  }
  return log;
}

/* The sources, from the last event that reached the target back to the first cause. */
static char *
trace_back (const GbBoard *board, const GArray *log, GbId target)
{
  GString *chain = g_string_new (NULL);
  guint32 serial = log->len;

  while (g_array_index (log, GbEvent, serial - 1).target != target)
    serial--;
  for (; serial != 0; serial = g_array_index (log, GbEvent, serial - 1).cause) {
    GbSource source = g_array_index (log, GbEvent, serial - 1).source;

    g_string_append_printf (
      chain, "<%s",
      gb_source_is_key (source) ? "key" : gb_board_get_gizmo (board, source.gizmo)->name);
  }
  return g_string_free (chain, FALSE);
}

static void
test_chain (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId absorber = test_board_add (board, &gb_kind_absorber, "x=5; y=18; speed=20");
  GbId sink = test_board_add (board, &gb_kind_sink, "name=Sink; x=5; y=5");
  GbId message = test_board_add (board, &gb_kind_message, "name=Message; x=0; y=0");
  GbId list = test_board_add (board, &gb_kind_action_list, "name=List; x=1; y=0");
  GbId lamp = test_board_add (board, &gb_kind_lamp, "name=Lamp; x=2; y=0");
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GArray) log = NULL;
  g_autofree char *chain = NULL;

  test_board_add (board, &gb_kind_ball, "x=5.5; y=18.5");
  test_board_add (board, &gb_kind_ball, "x=15; y=10; xVelocity=30");
  test_board_bind (board, ' ', GB_KEY_DOWN, absorber);
  test_board_connect (board, sink, message);
  test_board_set (board, test_board_connect (board, message, list), "delay=0.5");
  test_board_add_step (board, list, 0, GB_STEP_WAIT, "seconds=0.5");
  test_board_add_step (board, list, 0, GB_STEP_DO, "target=Lamp");
  world = gb_world_new (board);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  log = log_events (world, 3);
  chain = trace_back (board, log, lamp);
  g_assert_cmpstr (chain, ==, "<List<Message<Message<Sink<key");
}

static void
test_strokes (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId flipper = test_board_add (board, &gb_kind_left_flipper, "name=Flipper; x=2; y=8");
  GbId sink = test_board_add (board, &gb_kind_sink, "name=Sink; x=15; y=0; height=20");
  GbId lamp = test_board_add (board, &gb_kind_lamp, "x=0; y=0");
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GArray) log = NULL;
  g_autofree char *chain = NULL;

  test_board_add (board, &gb_kind_ball, "x=2.8; y=9.5");
  test_board_bind (board, ' ', GB_KEY_DOWN, flipper);
  test_board_connect (board, sink, lamp);
  world = gb_world_new (board);
  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  log = log_events (world, 1);
  chain = trace_back (board, log, lamp);
  g_assert_cmpstr (chain, ==, "<Sink<Flipper<key");
}

static void
test_causes_come_first (void)
{
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    g_autoptr (GbWorld) world = gb_world_new (board);
    g_autoptr (GArray) log = log_events (world, 1);

    for (guint i = 0; i < log->len; i++) {
      g_assert_cmpuint (g_array_index (log, GbEvent, i).serial, ==, i + 1);
      g_assert_cmpuint (g_array_index (log, GbEvent, i).cause, <=, i);
    }
  }
}

static void
test_hit_report (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId square = test_board_add (board, &gb_kind_square_bumper, "x=10; y=5");
  g_autoptr (GbWorld) world = NULL;
  const GbHitReport *hits;
  guint n_hits = 0;

  test_board_add (board, &gb_kind_ball, "x=4; y=5.5; xVelocity=170");
  world = gb_world_new (board);
  test_run_until_hit (world, 1, square);
  hits = gb_world_get_hits (world, &n_hits);
  g_assert_cmpuint (n_hits, ==, 1);
  g_assert_cmpuint (hits[0].gizmo, ==, square);
  test_assert_near (hits[0].position, 9.75, 5.5, 1e-3);
  g_assert_cmpfloat_with_epsilon (hits[0].speed, 170, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/causes/lead-back-through-lists-delays-and-hits", test_chain);
  g_test_add_func ("/sim/causes/pass-from-a-key-through-a-flipper-to-its-ball", test_strokes);
  g_test_add_func ("/sim/causes/come-before-their-effects", test_causes_come_first);
  g_test_add_func ("/sim/hits/tell-where-and-how-hard", test_hit_report);
  return g_test_run ();
}
