#include "blocks.h"

#include "bench/measure.h"
#include "driver.h"

#include <time.h>

/* A step is over when the process has used next to nothing for a glance. A game or a survey never
 * rests, and what it does after the wait counts toward later steps. */
#define GLANCE_SECONDS 0.04
#define RESTING_MILLISECONDS 1.5
#define MAX_GLANCES 6

typedef struct {
  const char *task;
  double milliseconds[BENCH_N_BOARDS];
} Row;

static GArray *rows;
static BenchBoard board;
static gboolean prints_steps;
static double woke_at, longest;

static int
poll_and_measure (GPollFD *fds, guint n_fds, int timeout)
{
  int n_ready;

  longest = MAX (longest, bench_get_microseconds () - woke_at);
  n_ready = g_poll (fds, n_fds, timeout);
  woke_at = bench_get_microseconds ();
  return n_ready;
}

static double
get_process_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
blocks_wait (double seconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once ((guint) (seconds * 1000), set_true, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static double
measure_use (double seconds)
{
  double before = get_process_milliseconds ();

  blocks_wait (seconds);
  return get_process_milliseconds () - before;
}

static double
finish_step (void)
{
  double milliseconds;

  for (int i = 0; i < MAX_GLANCES && measure_use (GLANCE_SECONDS) > RESTING_MILLISECONDS; i++)
    continue;
  milliseconds = MAX (longest, bench_get_microseconds () - woke_at) / 1000;
  longest = 0;
  woke_at = bench_get_microseconds ();
  return milliseconds;
}

static void
count (const char *task, const char *step, double milliseconds)
{
  guint index = 0;
  Row *row;

  while (index < rows->len && !g_str_equal (g_array_index (rows, Row, index).task, task))
    index++;
  if (index == rows->len)
    g_array_append_vals (rows, &(Row){ task }, 1);
  row = &g_array_index (rows, Row, index);
  row->milliseconds[board] = MAX (row->milliseconds[board], milliseconds);
  if (prints_steps)
    g_print ("%7.1f  %s: %s\n", milliseconds, task, step);
}

void
blocks_note (const char *task, const char *step)
{
  count (task, step, finish_step ());
}

void
blocks_skip (void)
{
  finish_step ();
}

void
blocks_note_idling (const char *task)
{
  for (int i = 0; i < 60 && measure_use (0.5) > RESTING_MILLISECONDS; i++)
    continue;
  count (task, "a second", measure_use (1));
}

static void
print_rows (const char *heading)
{
  g_autofree char *names = g_strjoinv (" | ", (char **) bench_board_names);

  bench_print_heading ("%s | %s", heading, names);
  for (guint i = 0; i < rows->len; i++) {
    g_print ("| %s |", g_array_index (rows, Row, i).task);
    for (BenchBoard each = 0; each < BENCH_N_BOARDS; each++)
      g_print (" %.0f |", g_array_index (rows, Row, i).milliseconds[each]);
    g_print ("\n");
  }
}

void
blocks_print_table (const char *heading, void (*try_board) (const char *path), char **argv)
{
  g_autofree char *folder = gui_make_folder ();

  rows = g_array_new (FALSE, FALSE, sizeof (Row));
  prints_steps = argv[1] != NULL;
  g_main_context_set_poll_func (NULL, poll_and_measure);
  for (board = 0; board < BENCH_N_BOARDS; board++)
    if (argv[1] == NULL || g_str_equal (argv[1], bench_board_names[board])) {
      g_autofree char *path = bench_board_write (board, folder);

      try_board (path);
    }
  if (!prints_steps)
    print_rows (heading);
  g_array_unref (rows);
}
