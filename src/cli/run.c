#include "cli/command.h"
#include "cli/run-log.h"
#include "cli/script.h"
#include "model/limits.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *seconds_option, *trace_option, *every_option, *events_option;
static char **key_options, **pointer_options;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option, N_ ("How long to run; required"),
    N_ ("SECONDS") },
  { "key", 0, 0, G_OPTION_ARG_STRING_ARRAY, &key_options,
    N_ ("Press or release a key; may be repeated"), N_ ("TIME:KEY:down|up") },
  { "pointer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &pointer_options,
    N_ ("Move the pointer to a place on the board; may be repeated"), N_ ("TIME:X:Y") },
  { "trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_option, N_ ("Write where each ball goes"), "CSV" },
  { "every", 0, 0, G_OPTION_ARG_STRING, &every_option,
    N_ ("The time between rows of the trace, by default one tick"), N_ ("SECONDS") },
  { "events", 0, 0, G_OPTION_ARG_FILENAME, &events_option,
    N_ ("Write each event and what it set off"), "CSV" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_call (const char *input, GError **error)
{
  if (seconds_option == NULL)
    return gb_command_refuse (error, _ ("Say how long to run with --seconds"));
  if (every_option != NULL && trace_option == NULL)
    return gb_command_refuse (error, _ ("--every needs --trace"));
  return gb_command_check_distinct (trace_option, input, error)
         && gb_command_check_distinct (events_option, input, error)
         && gb_command_check_distinct (events_option, trace_option, error);
}

static gboolean
play (GbWorld *world, guint64 n_ticks, GbScript *script, GbRunLog *log, GError **error)
{
  while (gb_run_log_note (log, error)) {
    if (gb_world_get_ticks (world) == n_ticks)
      return gb_run_log_flush (log, error);
    gb_script_send_due (script, world);
    gb_world_tick (world);
  }
  return FALSE;
}

static void
print_results (const GbWorld *world)
{
  static const char *const outcomes[] = {
    [GB_OUTCOME_PLAYING] = "playing",
    [GB_OUTCOME_WON] = "won",
    [GB_OUTCOME_LOST] = "lost",
  };
  const GbScoreboard *scoreboard = gb_world_get_scoreboard (world);

  printf ("ticks: %" G_GUINT64_FORMAT "\n", gb_world_get_ticks (world));
  printf ("score: %" G_GINT64_FORMAT "\n", scoreboard->score);
  printf ("balls: %d\nlevel: %d\n", scoreboard->balls_left, scoreboard->level);
  printf ("outcome: %s\n", outcomes[scoreboard->outcome]);
  printf ("hash: %016" G_GINT64_MODIFIER "x\n", gb_world_get_hash (world));
}

static gboolean
run (char **operands, GError **error)
{
  g_autoptr (GbScript) script = NULL;
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GbRunLog) log = NULL;
  double seconds = 0, period_seconds = 0;

  if (!check_call (operands[0], error)
      || !gb_command_parse_seconds ("--seconds", seconds_option, &seconds, error)
      || !gb_command_parse_seconds ("--every", every_option, &period_seconds, error))
    return FALSE;
  script = gb_script_parse (key_options, pointer_options, error);
  if (script == NULL)
    return FALSE;
  loaded = gb_command_load (operands[0], error);
  if (loaded == NULL)
    return FALSE;

  world = gb_world_new (loaded->board);
  log = gb_run_log_open (world, trace_option, period_seconds, events_option, error);
  if (log == NULL || !play (world, gb_seconds_to_ticks (seconds), script, log, error))
    return FALSE;
  print_results (world);
  return TRUE;
}

const GbCommand gb_command_run = {
  "run", "FILE", 1, N_ ("Play a board with no display"), options, run,
};
