#pragma once

#include "support/scenes.h"

/* Every figure is the median of this many runs. */
#define BENCH_RUNS 5

/* Of this thread's processor time. */
double bench_get_microseconds (void);

/* Sorts the figures. */
double bench_get_median (double figures[BENCH_RUNS]);

/* In use on the heap. */
double bench_get_mebibytes (void);

/* Runs the scene from its start and returns the microseconds that a timed tick takes. */
double bench_time_scene (const TestScene *scene, TestEngine *engine);

/* Starts a Markdown table, given its column titles with " | " between them. */
void bench_print_heading (const char *format, ...) G_GNUC_PRINTF (1, 2);
