#include "analysis/survey.h"
#include "cli/command.h"
#include "formats/files.h"
#include "model/number.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_THREADS 1024

static char *runs_option, *seconds_option, *seed_option, *threads_option, *record_option;

static const GOptionEntry options[] = {
  { "runs", 0, 0, G_OPTION_ARG_STRING, &runs_option, N_ ("How many runs to play; 1000 by default"),
    "N" },
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option,
    N_ ("How long each lasts; 60 by default"), N_ ("SECONDS") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_ ("Chooses other runs; 1 by default"), "N" },
  { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_option, N_ ("By default one for each core"),
    "N" },
  { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_option,
    N_ ("Save a run that ends in the commonest trap as a replay"), N_ ("REPLAY") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_plan (GbSurveyPlan *plan, GError **error)
{
  guint64 n_runs = plan->n_runs, n_threads = 0;

  if (!gb_command_parse_count ("--runs", runs_option, 1, GB_MAX_SURVEY_RUNS, &n_runs, error)
      || !gb_command_parse_count ("--seed", seed_option, 0, G_MAXUINT64, &plan->seed, error)
      || !gb_command_parse_count ("--threads", threads_option, 1, MAX_THREADS, &n_threads, error)
      || !gb_command_parse_seconds ("--seconds", seconds_option, &plan->seconds, error))
    return FALSE;
  plan->n_runs = (guint) n_runs;
  plan->n_threads = (guint) n_threads;
  return (plan->seconds >= 1 && plan->seconds <= GB_MAX_SECONDS)
         || gb_command_refuse (error, _ ("A run of a survey lasts from 1 to %d seconds"),
                               GB_MAX_SECONDS);
}

/* Five decimals show one run in the largest survey. */
static void
print_numbers (const char *key, const double *numbers, gsize n_numbers, double steps_per_unit)
{
  g_autoptr (GString) line = g_string_new (key);

  g_string_append_c (line, ':');
  for (gsize i = 0; i < n_numbers; i++) {
    g_string_append_c (line, ' ');
    gb_number_append (line, round (numbers[i] * steps_per_unit) / steps_per_unit);
  }
  puts (line->str);
}

static void
print_place (const char *key, GbVec position, double share)
{
  const double numbers[] = { round (position.x * 100) / 100, round (position.y * 100) / 100,
                             share };

  print_numbers (key, numbers, G_N_ELEMENTS (numbers), GB_MAX_SURVEY_RUNS);
}

static void
print_spread (const char *key, const GbSpread *spread)
{
  const double numbers[] = { spread->least, spread->lower_quartile, spread->median,
                             spread->upper_quartile, spread->most };

  if (spread->count > 0)
    print_numbers (key, numbers, G_N_ELEMENTS (numbers), 100);
}

static void
print_survey (const GbSurvey *survey)
{
  printf ("runs: %u\ndrained: %" G_GUINT64_FORMAT "\n", survey->plan.n_runs,
          survey->ball_seconds.count);
  print_spread ("ball-time", &survey->ball_seconds);
  print_spread ("score", &survey->score);
  for (guint i = 0; i < survey->drains->len; i++) {
    const GbDrain *drain = &g_array_index (survey->drains, GbDrain, i);

    print_place ("drain", drain->position, drain->share);
  }
  for (guint i = 0; i < survey->traps->len; i++) {
    const GbTrap *trap = &g_array_index (survey->traps, GbTrap, i);

    print_place ("trap", trap->position, trap->share);
  }
  for (guint i = 0; i < survey->unreached->len; i++) {
    g_autofree char *name = g_strdup (((const GbGizmo *) survey->unreached->pdata[i])->name);

    printf ("unreached: %s\n", g_strdelimit (name, "\n", ' '));
  }
}

static gboolean
survey_board (char **operands, GError **error)
{
  GbSurveyPlan plan = GB_SURVEY_PLAN_USUAL;
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbSurvey) survey = NULL;
  const GbTrap *commonest;

  if (!parse_plan (&plan, error) || !gb_command_check_distinct (record_option, operands[0], error))
    return FALSE;
  loaded = gb_command_load (operands[0], error);
  if (loaded == NULL)
    return FALSE;
  survey = gb_survey_run (loaded->board, plan, NULL, NULL);
  if (g_strcmp0 (record_option, GB_STANDARD_OUTPUT) != 0)
    print_survey (survey);
  if (record_option == NULL || survey->traps->len == 0)
    return TRUE;
  commonest = &g_array_index (survey->traps, GbTrap, 0);
  return gb_command_record (loaded->board, commonest->inputs, gb_trap_get_end_ticks (commonest),
                            record_option, error);
}

const GbCommand gb_command_survey = {
  "survey", N_ ("FILE"),
  1,        N_ ("Play a board many times, and find its traps and unreached gizmos"),
  options,  survey_board,
};
