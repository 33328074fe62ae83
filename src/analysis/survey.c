/* Shares the runs out among threads. */
#include "analysis/survey-private.h"

#include "model/limits.h"

#define FINEST_HEAT_TILES_PER_LENGTH 4

static gpointer
work (gpointer data)
{
  GbTally *tally = data;

  while (!g_cancellable_is_cancelled (tally->cancellable)) {
    guint run = (guint) g_atomic_int_add (&tally->next_run, 1);

    if (run >= tally->plan.n_runs)
      break;
    gb_tally_add_run (tally, run);
    if (tally->n_done != NULL)
      g_atomic_int_inc (tally->n_done);
  }
  return NULL;
}

static void
work_on_all_threads (GbTally *tally)
{
  guint n_threads = tally->plan.n_threads > 0 ? tally->plan.n_threads : g_get_num_processors ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  while (others->len + 1 < MIN (n_threads, tally->plan.n_runs))
    g_ptr_array_add (others, g_thread_new ("survey", work, tally));
  work (tally);
  for (guint i = 0; i < others->len; i++)
    g_thread_join (others->pdata[i]);
}

static void
allocate_counts (GbTally *tally, const GbBoard *board)
{
  const GbSettings *settings = gb_board_get_settings (board);
  int tiles_per_length = GB_MAX_BOARD_SIDE / MAX (settings->width, settings->height);

  tally->results = g_new0 (GbRunResult, tally->plan.n_runs);
  tally->heat_tiling = gb_tiling (settings, MIN (tiles_per_length, FINEST_HEAT_TILES_PER_LENGTH));
  tally->cell_tiling = gb_tiling (settings, 1);
  tally->heat = g_new0 (guint, gb_tiling_count (&tally->heat_tiling));
  tally->drains = g_new0 (guint, gb_tiling_count (&tally->cell_tiling));
  tally->reached = g_new0 (int, gb_board_get_free_id (board));
  tally->n_lifetimes = (guint) (gb_seconds_to_ticks (tally->plan.seconds) / GB_LOOK_TICKS + 1);
  tally->lifetimes = g_new0 (guint, tally->n_lifetimes);
}

static void
clear_tally (GbTally *tally)
{
  for (guint run = 0; run < tally->plan.n_runs; run++) {
    g_clear_pointer (&tally->results[run].rests, g_array_unref);
    g_clear_pointer (&tally->results[run].inputs, g_array_unref);
  }
  g_free (tally->results);
  g_free (tally->heat);
  g_free (tally->drains);
  g_free (tally->reached);
  g_free (tally->lifetimes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GbTally, clear_tally)

GbSurvey *
gb_survey_run (const GbBoard *board, GbSurveyPlan plan, int *n_done, GCancellable *cancellable)
{
  g_autoptr (GbWorld) start = gb_world_new (board);
  g_autoptr (GbPlaybook) playbook = gb_playbook_new (board);
  g_auto (GbTally) tally = { plan, start, playbook, cancellable };

  tally.n_done = n_done;
  allocate_counts (&tally, board);
  work_on_all_threads (&tally);
  return g_cancellable_is_cancelled (cancellable) ? NULL : gb_tally_summarize (&tally);
}

void
gb_survey_free (GbSurvey *survey)
{
  g_free (survey->heat);
  g_array_unref (survey->traps);
  g_array_unref (survey->drains);
  g_ptr_array_unref (survey->unreached);
  g_free (survey);
}
