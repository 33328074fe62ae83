#include "bench/measure.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double
bench_get_microseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e6 + (double) now.tv_nsec / 1e3;
}

static int
compare_figures (const void *first, const void *second)
{
  double a = *(const double *) first, b = *(const double *) second;

  return (a > b) - (a < b);
}

double
bench_get_median (double figures[BENCH_RUNS])
{
  qsort (figures, BENCH_RUNS, sizeof (double), compare_figures);
  return figures[BENCH_RUNS / 2];
}

double
bench_get_mebibytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / (1 << 20);
}

double
bench_time_scene (const TestScene *scene, TestEngine *engine)
{
  TestScene run = *scene;
  double start;

  test_scene_run (&run, engine, 0, run.skipped_ticks);
  start = bench_get_microseconds ();
  test_scene_run (&run, engine, run.skipped_ticks, run.timed_ticks);
  return (bench_get_microseconds () - start) / run.timed_ticks;
}

void
bench_print_heading (const char *format, ...)
{
  g_autofree char *titles = NULL;
  va_list arguments;

  va_start (arguments, format);
  titles = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  printf ("\n| %s |\n|---|", titles);
  for (const char *at = titles; (at = strchr (at, '|')) != NULL; at++)
    printf ("---|");
  printf ("\n");
}
