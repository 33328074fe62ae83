/* Times the forecast and the survey on the standard scenes. */
#include "analysis/forecast.h"
#include "analysis/survey.h"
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
  printf ("Forecast of %s: the first stretch in %.2f ms, %.1f s in %.1f ms\n", scene->name,
          first / 1000, share * FORECAST_SECONDS, (bench_get_microseconds () - start) / 1000);
}

static void
time_survey (const TestScene *scene)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GbSurvey) survey = gb_survey_run (scene->board, GB_SURVEY_PLAN_USUAL, NULL, NULL);

  printf ("Survey of %s: %u runs in %.2f s on %u cores\n", scene->name, survey->plan.n_runs,
          (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC, g_get_num_processors ());
}

int
main (void)
{
  for (TestSceneId id = 0; id < TEST_N_SCENES; id++) {
    g_autoptr (TestScene) scene = test_scene_new (id);

    time_forecast (scene);
    if (id == TEST_SCENE_CLASSIC)
      time_survey (scene);
  }
  return 0;
}
