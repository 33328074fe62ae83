/* Times the forecast and the survey on the standard scenes. */
#include "analysis/forecast.h"
#include "analysis/survey.h"
#include "bench/boards.h"
#include "bench/measure.h"

#include <stdio.h>

#define FORECAST_SECONDS 10

static void
time_forecast (const TestScene *scene)
{
  double start = bench_get_microseconds (), first = 0;
  g_autoptr (GbForecast) forecast = gb_forecast_new (scene->board, FORECAST_SECONDS);
  double share = 0;

  for (;;) {
    g_autoptr (GbStretch) stretch = gb_forecast_advance (forecast, NULL);

    if (stretch == NULL)
      break;
    first = first > 0 ? first : bench_get_microseconds () - start;
    share = stretch->share;
  }
  printf ("| %s | %.2f | %.1f | %.1f |\n", scene->name, first / 1000, share * FORECAST_SECONDS,
          (bench_get_microseconds () - start) / 1000);
}

static void
time_survey (const char *name, const GbBoard *board)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GbSurvey) survey = gb_survey_run (board, GB_SURVEY_PLAN_USUAL, NULL, NULL);

  printf ("| %s | %u | %u | %.2f |\n", name, survey->plan.n_runs, g_get_num_processors (),
          (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
}

int
main (void)
{
  g_autoptr (TestScene) classic = test_scene_new (TEST_SCENE_CLASSIC);
  g_autoptr (GbBoard) demo = bench_board_load_shipped ("demo.gb");

  bench_print_heading ("Forecast of | First stretch, ms | Foreseen, s | All of it, ms");
  for (TestSceneId id = 0; id < TEST_N_SCENES; id++) {
    g_autoptr (TestScene) scene = test_scene_new (id);

    time_forecast (scene);
  }
  bench_print_heading ("Survey of | Runs of a minute | Cores | Real time, s");
  time_survey (classic->name, classic->board);
  time_survey ("demo.gb", demo);
  return 0;
}
