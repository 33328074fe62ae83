#include "analysis/verdict.h"
#include "model/error.h"
#include "play/expectations.h"
#include "support/machines.h"

static GbTimeline *
new_run (const GbBoard *board, const char *text, double seconds)
{
  GbTimeline *timeline = gb_timeline_new (gb_world_new (board));
  g_autoptr (GbInputs) inputs = gb_inputs_parse (text, NULL);

  gb_timeline_keep_history (timeline, 0);
  gb_timeline_reset (timeline, inputs, gb_seconds_to_ticks (seconds));
  while (gb_timeline_get_goal (timeline) < gb_timeline_get_end (timeline))
    gb_timeline_tick (timeline);
  return timeline;
}

static GbVerdict
judge (const GbBoard *board, GbCheck *check)
{
  g_autoptr (GbBoard) examiner = test_board_new ("");
  g_autoptr (GArray) verdicts = NULL;

  gb_board_add (examiner, &check->record);
  verdicts = gb_checks_run (examiner, board, NULL);
  return (GbVerdict){ .passed = g_array_index (verdicts, GbVerdict, 0).passed,
                      .ticks = g_array_index (verdicts, GbVerdict, 0).ticks };
}

static void
test_checks_of_events (void)
{
  guint n_judged = 0;

  for (guint32 seed = 1; seed <= 6; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    g_autoptr (GbTimeline) timeline = new_run (board, "0.2:a:down 0.7:b:down 1.5:c:down", 2);
    const GbEventLog *log = gb_timeline_get_log (timeline);

    for (int i = 0; i < 6; i++) {
      const GbLoggedEvent *logged = gb_event_log_get (
        log, (guint) g_rand_int_range (random, 0, (int) gb_event_log_get_length (log)));
      g_autoptr (GbCheck) always = NULL;
      g_autoptr (GbCheck) never = NULL;

      if (!gb_event_can_be_checked (&logged->event) || logged->event.is_echo)
        continue;
      always = gb_check_new_for_event (timeline, logged, GB_EXPECT_EVENT, NULL);
      never = gb_check_new_for_event (timeline, logged, GB_EXPECT_NO_EVENT, NULL);
      g_assert_true (judge (board, always).passed);
      g_assert_false (judge (board, never).passed);
      g_assert_cmpuint (judge (board, always).ticks, ==, logged->ticks);
      n_judged++;
    }
  }
  g_assert_cmpuint (n_judged, >, 10);
}

static void
assert_last_is_checked (const GbTimeline *timeline)
{
  const GbEventLog *log = gb_timeline_get_log (timeline);
  const GbLoggedEvent *last = gb_event_log_get (log, gb_event_log_get_length (log) - 1);
  g_autoptr (GbCheck) check = gb_check_new_for_event (timeline, last, GB_EXPECT_EVENT, NULL);

  g_assert_null (gb_event_log_find (log, 1));
  g_assert_cmpint (check->times, ==, (int) last->ticks);
}

static void
test_count_outlasts_log (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbTimeline) timeline = NULL;

  /* Each runs out in every tick. */
  for (int i = 0; i < 500; i++)
    test_board_add (board, &gb_kind_timer, "x=1; y=1; seconds=0; repeat=true; running=true");
  timeline = gb_timeline_new (gb_world_new (board));
  gb_timeline_keep_history (timeline, 1 << 24);
  for (int tick = 0; tick < 800; tick++)
    gb_timeline_tick (timeline);
  assert_last_is_checked (timeline);

  /* By way of a snapshot, to before all that the log holds. */
  gb_timeline_begin_seek (timeline, 130);
  while (gb_timeline_advance_seek (timeline))
    continue;
  gb_timeline_tick (timeline);
  assert_last_is_checked (timeline);
}

static void
test_check_of_score (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  g_autoptr (GbTimeline) scored = NULL;
  g_autoptr (GbTimeline) scoreless = NULL;
  g_autoptr (GbTimeline) too_long = NULL;
  g_autoptr (GbCheck) check = NULL;
  g_autoptr (GError) error = NULL;

  test_board_bind (board, 'A', GB_KEY_DOWN, test_board_add (board, &gb_kind_game, "x=1; y=1"));
  scored = new_run (board, "1:a:down 2:a:down", 3);
  check = gb_check_new_for_score (scored, NULL);
  g_assert_cmpfloat (check->score, ==, 2);
  g_assert_cmpfloat (check->seconds, ==, 4);
  g_assert_true (judge (board, check).passed);

  scoreless = new_run (board, "", 1);
  g_assert_null (gb_check_new_for_score (scoreless, &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
  too_long = new_run (board, "1:a:down", GB_MAX_SECONDS + 1);
  g_assert_null (gb_check_new_for_score (too_long, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/checks/of-an-event-are-decided-at-that-event", test_checks_of_events);
  g_test_add_func ("/play/checks/count-what-the-log-has-lost", test_count_outlasts_log);
  g_test_add_func ("/play/checks/of-the-score-pass", test_check_of_score);
  return g_test_run ();
}
