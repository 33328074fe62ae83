/* Usage: bench-start-up EMPTY PLAYER BOARD. Times both programs, turn about, from being started to
 * their first frame. */
#include "bench/measure.h"
#include "bench/program.h"

#define TRIES_PER_RUN 3

typedef struct {
  const char *arguments[3];
  double real[BENCH_RUNS], processor[BENCH_RUNS];
} Program;

/* Whatever else the machine does can only add to a time. */
static void
time_run (Program *program, int run)
{
  program->real[run] = program->processor[run] = INFINITY;
  for (int i = 0; i < TRIES_PER_RUN; i++) {
    BenchCost cost = bench_run_program (program->arguments);

    program->real[run] = MIN (program->real[run], cost.real_milliseconds);
    program->processor[run] = MIN (program->processor[run], cost.milliseconds);
  }
}

/* NULL stands for the renderer that GTK chooses. */
static void
compare (const char *renderer, char **argv)
{
  Program empty = { { argv[1] } }, player = { { argv[2], argv[3] } };

  if (renderer != NULL)
    g_setenv ("GSK_RENDERER", renderer, TRUE);
  else
    g_unsetenv ("GSK_RENDERER");
  for (int run = 0; run < BENCH_RUNS; run++) {
    time_run (&empty, run);
    time_run (&player, run);
  }
  g_print ("| %s | %.0f | %.0f | %.2f | %.2f |\n", renderer != NULL ? renderer : "default",
           bench_get_median (empty.real), bench_get_median (player.real),
           bench_get_median (player.real) / bench_get_median (empty.real),
           bench_get_median (player.processor) / bench_get_median (empty.processor));
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  bench_print_heading (
    "Renderer | Empty window, ms | Player, ms | Ratio | Ratio of processor time");
  compare (NULL, argv);
  compare ("cairo", argv);
  return EXIT_SUCCESS;
}
