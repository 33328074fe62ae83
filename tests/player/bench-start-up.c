/* Usage: bench-start-up EMPTY PLAYER BOARD. Times both programs, turn about, from being started to
 * their first frame. */
#include <glib.h>

#define RUNS 15

static double
time_run (char *program, char *argument)
{
  char *arguments[] = { program, argument, NULL };
  gint64 start = g_get_monotonic_time ();
  int status = 0;

  if (!g_spawn_sync (NULL, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, NULL)
      || status != 0)
    g_error ("%s failed", program);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  double empty[RUNS], player[RUNS];

  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  for (int run = 0; run < RUNS; run++) {
    empty[run] = time_run (argv[1], NULL);
    player[run] = time_run (argv[2], argv[3]);
  }
  qsort (empty, RUNS, sizeof *empty, compare);
  qsort (player, RUNS, sizeof *player, compare);
  g_print ("First frame, ms   Median  Least\n");
  g_print ("Empty window      %6.0f %6.0f\n", empty[RUNS / 2], empty[0]);
  g_print ("Player and board  %6.0f %6.0f\n", player[RUNS / 2], player[0]);
  g_print ("Ratio             %6.2f %6.2f\n", player[RUNS / 2] / empty[RUNS / 2],
           player[0] / empty[0]);
  return EXIT_SUCCESS;
}
