#include "cli/command.h"
#include "cli/run-log.h"
#include "model/limits.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  guint64 ticks; /* that have run when it happens */
  GbKey key;
  GbKeyDirection direction;
} Keystroke;

static char *seconds_option, *trace_option, *every_option, *events_option;
static char **key_options;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option, N_ ("How long to run; required"),
    N_ ("SECONDS") },
  { "key", 0, 0, G_OPTION_ARG_STRING_ARRAY, &key_options,
    N_ ("Press or release a key; may be repeated"), N_ ("TIME:KEY:down|up") },
  { "trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_option, N_ ("Write where each ball goes"), "CSV" },
  { "every", 0, 0, G_OPTION_ARG_STRING, &every_option,
    N_ ("The time between rows of the trace, by default one tick"), N_ ("SECONDS") },
  { "events", 0, 0, G_OPTION_ARG_FILENAME, &events_option,
    N_ ("Write each event and what it set off"), "CSV" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_keystroke (const char *text, Keystroke *keystroke, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  g_autoptr (GError) cause = NULL;
  double seconds = 0;

  if (g_strv_length (parts) != 3)
    return gb_command_refuse (error, _ ("--key takes the form 1.5:space:down, not “%s”"), text);
  if (!gb_command_parse_seconds ("--key", parts[0], &seconds, error))
    return FALSE;
  if (!gb_key_parse (parts[1], &keystroke->key, &cause)
      || !gb_key_direction_parse (parts[2], &keystroke->direction, &cause))
    return gb_command_refuse (error, "--key: %s", cause->message);
  keystroke->ticks = gb_seconds_to_ticks (seconds);
  return TRUE;
}

static int
compare_times (const Keystroke *a, const Keystroke *b)
{
  return (a->ticks > b->ticks) - (a->ticks < b->ticks);
}

static gboolean
parse_keystrokes (GArray *keystrokes, GError **error)
{
  for (char **text = key_options; text != NULL && *text != NULL; text++) {
    Keystroke keystroke;

    if (!parse_keystroke (*text, &keystroke, error))
      return FALSE;
    g_array_append_val (keystrokes, keystroke);
  }
  g_array_sort (keystrokes, (GCompareFunc) compare_times);
  return TRUE;
}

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
play (GbWorld *world, guint64 n_ticks, const GArray *keystrokes, GbRunLog *log, GError **error)
{
  guint n_sent = 0;

  while (gb_run_log_note (log, error)) {
    if (gb_world_get_ticks (world) == n_ticks)
      return gb_run_log_flush (log, error);
    for (; n_sent < keystrokes->len; n_sent++) {
      const Keystroke *keystroke = &g_array_index (keystrokes, Keystroke, n_sent);

      if (keystroke->ticks > gb_world_get_ticks (world))
        break;
      gb_world_send_key (world, keystroke->key, keystroke->direction);
    }
    gb_world_tick (world);
  }
  return FALSE;
}

static gboolean
run (char **operands, GError **error)
{
  g_autoptr (GArray) keystrokes = g_array_new (FALSE, FALSE, sizeof (Keystroke));
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GbRunLog) log = NULL;
  double seconds = 0, period_seconds = 0;

  if (!check_call (operands[0], error) || !parse_keystrokes (keystrokes, error)
      || !gb_command_parse_seconds ("--seconds", seconds_option, &seconds, error)
      || !gb_command_parse_seconds ("--every", every_option, &period_seconds, error))
    return FALSE;
  loaded = gb_command_load (operands[0], error);
  if (loaded == NULL)
    return FALSE;

  world = gb_world_new (loaded->board);
  log = gb_run_log_open (world, trace_option, period_seconds, events_option, error);
  if (log == NULL || !play (world, gb_seconds_to_ticks (seconds), keystrokes, log, error))
    return FALSE;
  printf ("ticks: %" G_GUINT64_FORMAT "\n", gb_world_get_ticks (world));
  printf ("score: %" G_GINT64_FORMAT "\n", gb_world_get_score (world));
  printf ("hash: %016" G_GINT64_MODIFIER "x\n", gb_world_get_hash (world));
  return TRUE;
}

const GbCommand gb_command_run = {
  "run", "FILE", 1, N_ ("Play a board with no display"), options, run,
};
