#define _DEFAULT_SOURCE /* NOLINT: for wait4() */

#include "bench/program.h"

#include "bench/measure.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define LONG_MILLISECONDS 333

BenchCost
bench_run_program (const char *const *arguments)
{
  gint64 start = g_get_monotonic_time ();
  struct rusage usage = { 0 };
  GPid child = 0;
  int status = 0;

  g_assert_true (g_spawn_async (NULL, (char **) arguments, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                  | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &child, NULL));
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_true (WIFEXITED (status)
                 && WEXITSTATUS (status) <= (g_strcmp0 (arguments[1], "check") == 0));
  return (BenchCost){ (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
                        + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                      (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND,
                      (double) usage.ru_maxrss / 1024 };
}

BenchCost
bench_time_program (const char *const *arguments)
{
  BenchCost cost = bench_run_program (arguments);
  double times[BENCH_RUNS] = { cost.milliseconds };

  if (cost.milliseconds > LONG_MILLISECONDS)
    return cost;
  for (int run = 1; run < BENCH_RUNS; run++)
    times[run] = bench_run_program (arguments).milliseconds;
  cost.milliseconds = bench_get_median (times);
  return cost;
}
