/* Times other programs. */
#pragma once

#include <glib.h>

typedef struct {
  double milliseconds; /* of the processor, on all threads */
  double real_milliseconds;
  double mebibytes; /* at the peak, and at least what this program has */
} BenchCost;

/* Its output is dropped. It must succeed, unless it is a “check” that finds fault. */
BenchCost bench_run_program (const char *const *arguments);

/* The median of several runs, or one run if that takes over a third of a second. */
BenchCost bench_time_program (const char *const *arguments);
