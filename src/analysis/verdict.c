#include "analysis/verdict.h"

#include "model/limits.h"
#include "model/number.h"
#include "model/referents.h"

#include <glib/gi18n.h>

static char *
spell_seconds (double seconds)
{
  return gb_number_to_string (round (seconds * 100) / 100);
}

char *
gb_check_get_title (const GbCheck *check)
{
  g_autofree char *seconds = spell_seconds (check->seconds);
  g_autofree char *event =
    g_strjoin (".", gb_reference_is_empty (check->gizmo) ? "?" : check->gizmo,
               gb_reference_is_empty (check->event) ? NULL : check->event, NULL);

  if (*check->name != '\0')
    return g_strdup (check->name);
  switch (check->expectation) {
  case GB_EXPECT_SCORE:
    return g_strdup_printf (_ ("The score reaches %.0f within %s s"), check->score, seconds);
  case GB_EXPECT_NO_EVENT:
    /* Translators: an event such as "Drain.hit", and a time. */
    return g_strdup_printf (_ ("%s never happens within %s s"), event, seconds);
  case GB_EXPECT_EVENT:
    break;
  }
  if (check->times == 1)
    return g_strdup_printf (_ ("%s happens within %s s"), event, seconds);
  return g_strdup_printf (ngettext ("%s happens %d time within %s s",
                                    "%s happens %d times within %s s", (gulong) check->times),
                          event, check->times, seconds);
}

static guint
count_events (const GbWorld *world, GbSource source)
{
  guint n_events = 0, count = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (guint i = 0; i < n_events; i++)
    count += !events[i].is_echo && events[i].source.gizmo == source.gizmo
             && events[i].source.event == source.event;
  return count;
}

static char *
explain (const GbCheck *check, gboolean reached, double tally, guint64 ticks)
{
  g_autofree char *seconds = spell_seconds ((double) ticks * GB_TICK_SECONDS);

  if (check->expectation == GB_EXPECT_SCORE)
    return reached ? g_strdup_printf (_ ("Reached at %s s"), seconds)
                   : g_strdup_printf (_ ("The score got no higher than %.0f"), tally);
  if (reached)
    return g_strdup_printf (_ ("Happened at %s s"), seconds);
  if (tally == 0)
    return g_strdup_printf (_ ("Did not happen in %s s"), seconds);
  return g_strdup_printf (
    ngettext ("Happened only %.0f time", "Happened only %.0f times", (gulong) tally), tally);
}

static void
judge (GbVerdict *verdict, const GbWorld *start, GbSource source, GCancellable *cancellable)
{
  const GbCheck *check = verdict->check;
  g_autoptr (GbWorld) world = gb_world_copy (start);
  guint64 end = gb_seconds_to_ticks (check->seconds);
  double tally = 0, goal = check->expectation == GB_EXPECT_SCORE   ? check->score
                           : check->expectation == GB_EXPECT_EVENT ? check->times
                                                                   : 1;

  while (tally < goal && verdict->ticks < end && !g_cancellable_is_cancelled (cancellable)) {
    gb_world_send_inputs (world, check->inputs);
    gb_world_tick (world);
    verdict->ticks++;
    if (check->expectation == GB_EXPECT_SCORE)
      tally = MAX (tally, (double) gb_world_get_score (world));
    else
      tally += count_events (world, source);
  }
  verdict->passed = (tally >= goal) != (check->expectation == GB_EXPECT_NO_EVENT);
  verdict->reason = explain (check, tally >= goal, tally, verdict->ticks);
}

static void
clear_verdict (GbVerdict *verdict)
{
  gb_check_unref (verdict->check);
  g_free (verdict->reason);
}

GArray *
gb_checks_run (const GbBoard *examiner, const GbBoard *board, GCancellable *cancellable)
{
  g_autoptr (GArray) verdicts = g_array_new (FALSE, FALSE, sizeof (GbVerdict));
  g_autoptr (GbNames) names = gb_names_new ();
  g_autoptr (GbWorld) start = NULL;

  g_array_set_clear_func (verdicts, (GDestroyNotify) clear_verdict);
  if (gb_board_get_counts (examiner).checks == 0)
    return g_steal_pointer (&verdicts);
  start = gb_world_new (board);
  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_gizmo (record) != NULL)
      gb_names_add (names, gb_record_as_gizmo (record));

  GB_BOARD_FOR_EACH (record, examiner) {
    GbVerdict verdict = { gb_record_as_check (record) };
    g_autoptr (GError) fault = NULL;
    GbSource source = { 0 };

    if (verdict.check == NULL)
      continue;
    gb_record_ref (record);
    if (gb_check_find_source (verdict.check, names, &source, &fault))
      judge (&verdict, start, source, cancellable);
    else
      verdict.reason = g_strdup (fault->message);
    g_array_append_val (verdicts, verdict);
  }
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&verdicts);
}

guint
gb_verdicts_count_failures (const GArray *verdicts)
{
  guint n_failures = 0;

  for (guint i = 0; i < verdicts->len; i++)
    n_failures += !g_array_index (verdicts, GbVerdict, i).passed;
  return n_failures;
}

gboolean
gb_change_touches_only_checks (const GbChange *change)
{
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (gb_record_as_check (edit->after != NULL ? edit->after : edit->before) == NULL)
      return FALSE;
  }
  return TRUE;
}
