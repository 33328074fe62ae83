#include "cli/command.h"
#include "cli/run-log.h"
#include "formats/files.h"
#include "model/limits.h"
#include "play/replay.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *seconds_option, *trace_option, *every_option, *events_option, *replay_option,
  *record_option;
static char **key_options, **pointer_options;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option,
    N_ ("How long to run; required without --replay"), N_ ("SECONDS") },
  { "key", 0, 0, G_OPTION_ARG_STRING_ARRAY, &key_options,
    N_ ("Press or release a key; may be repeated"), N_ ("TIME:KEY:down|up") },
  { "pointer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &pointer_options,
    N_ ("Move the pointer to a place on the board; may be repeated"), N_ ("TIME:X:Y") },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_option, N_ ("Play a saved run of the board"),
    N_ ("REPLAY") },
  { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_option, N_ ("Save the run as a replay"),
    N_ ("REPLAY") },
  { "trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_option, N_ ("Write where each ball goes"), "CSV" },
  { "every", 0, 0, G_OPTION_ARG_STRING, &every_option,
    N_ ("The time between rows of the trace, by default one tick"), N_ ("SECONDS") },
  { "events", 0, 0, G_OPTION_ARG_FILENAME, &events_option,
    N_ ("Write each event and what it set off"), "CSV" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_call (const char *board_path, GError **error)
{
  const char *paths[] = { board_path, replay_option, trace_option, events_option, record_option };
  const gsize first_output = 2;

  if (seconds_option == NULL && replay_option == NULL)
    return gb_command_refuse (error, _ ("Say how long to run with --seconds"));
  if (every_option != NULL && trace_option == NULL)
    return gb_command_refuse (error, _ ("--every needs --trace"));
  for (gsize output = first_output; output < G_N_ELEMENTS (paths); output++)
    for (gsize other = 0; other < output; other++)
      if (!gb_command_check_distinct (paths[output], paths[other], error))
        return FALSE;
  return TRUE;
}

static gboolean
add_inputs (GbInputs *inputs, const char *option, char **texts, GError **error)
{
  for (char **text = texts; text != NULL && *text != NULL; text++) {
    g_autoptr (GError) cause = NULL;
    GbInput input;

    if (!gb_input_parse (*text, &input, &cause))
      return gb_command_refuse (error, "%s: %s", option, cause->message);
    if ((input.key != GB_KEY_NONE) != (texts == key_options))
      return gb_command_refuse (error, _ ("%s takes the form %s, not “%s”"), option,
                                texts == key_options ? "1.5:space:down" : "1.5:10:4.25", *text);
    gb_inputs_add (inputs, input);
  }
  return TRUE;
}

/* Its length stands in for --seconds. */
static gboolean
add_replay (GbInputs *inputs, const GbBoard *board, guint64 *n_ticks, GError **error)
{
  g_autoptr (GbReplay) replay = gb_replay_load_file (replay_option, error);
  g_autofree char *name = g_filename_display_name (replay_option);

  if (replay == NULL)
    return FALSE;
  if (!gb_replay_check (replay, board, error)) {
    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }
  for (guint i = 0; i < replay->inputs->len; i++)
    gb_inputs_add (inputs, *gb_inputs_get (replay->inputs, i));
  if (seconds_option == NULL)
    *n_ticks = replay->ticks;
  return TRUE;
}

static gboolean
play (GbWorld *world, guint64 n_ticks, const GbInputs *inputs, GbRunLog *log, GError **error)
{
  while (gb_run_log_note (log, error)) {
    if (gb_world_get_ticks (world) == n_ticks)
      return gb_run_log_flush (log, error);
    gb_world_send_inputs (world, inputs);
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

/* Whatever reads such a file from a pipe would take the results for part of it. */
static gboolean
is_printed (const char *path)
{
  return g_strcmp0 (path, GB_STANDARD_OUTPUT) == 0;
}

static gboolean
run (char **operands, GError **error)
{
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GbRunLog) log = NULL;
  double seconds = 0, period_seconds = 0;
  guint64 n_ticks;

  if (!check_call (operands[0], error)
      || !gb_command_parse_seconds ("--seconds", seconds_option, &seconds, error)
      || !gb_command_parse_seconds ("--every", every_option, &period_seconds, error))
    return FALSE;
  n_ticks = gb_seconds_to_ticks (seconds);

  /* The pointer first, so that it moves before a click of the same time. */
  if (!add_inputs (inputs, "--pointer", pointer_options, error)
      || !add_inputs (inputs, "--key", key_options, error))
    return FALSE;
  loaded = gb_command_load (operands[0], error);
  if (loaded == NULL
      || (replay_option != NULL && !add_replay (inputs, loaded->board, &n_ticks, error)))
    return FALSE;

  world = gb_world_new (loaded->board);
  log = gb_run_log_open (world, trace_option, period_seconds, events_option, error);
  if (log == NULL || !play (world, n_ticks, inputs, log, error)
      || (record_option != NULL
          && !gb_command_record (loaded->board, inputs, n_ticks, record_option, error)))
    return FALSE;
  if (!is_printed (trace_option) && !is_printed (events_option) && !is_printed (record_option))
    print_results (world);
  return TRUE;
}

const GbCommand gb_command_run = {
  "run", N_ ("FILE"), 1, N_ ("Play a board with no display"), options, run,
};
