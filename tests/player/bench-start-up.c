/* Usage: bench-start-up EMPTY PLAYER BOARD. Times both programs, turn about, from being started to
 * their first frame. */
#include "bench/measure.h"
#include "bench/program.h"

#define TRIES_PER_RUN 4

typedef struct {
  const char *name;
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

static void
print_row (Program *program, Program *empty)
{
  double real = bench_get_median (program->real);
  double processor = bench_get_median (program->processor);

  g_print ("| %s | %.0f | %.2f | %.0f | %.2f |\n", program->name, real,
           real / bench_get_median (empty->real), processor,
           processor / bench_get_median (empty->processor));
}

int
main (int argc, char **argv)
{
  Program empty, player;

  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  empty = (Program){ "An empty libadwaita window", { argv[1] } };
  player = (Program){ "The player, with `table.gb`", { argv[2], argv[3] } };
  for (int run = 0; run < BENCH_RUNS; run++) {
    time_run (&empty, run);
    time_run (&player, run);
  }
  bench_print_heading ("First frame of | Real time, ms | Ratio | Processor, ms | Ratio");
  print_row (&empty, &empty);
  print_row (&player, &empty);
  return EXIT_SUCCESS;
}
