#include "cli/command.h"
#include "model/value.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_settings (const GbRecord *settings)
{
  GB_SCHEMA_FOR_EACH (property, settings->schema) {
    g_autofree char *value = gb_value_to_string (settings, property);

    if (value[0] != '\0')
      printf ("%s: %s\n", property->key, g_strdelimit (value, "\n", ' '));
  }
}

static gboolean
info (char **operands, GError **error)
{
  /* It lasts until the process ends, because freeing a large board would add a sixth to the time.
   */
  static GbLoaded *volatile loaded;
  GbCounts counts;

  loaded = gb_command_load (operands[0], error);
  if (loaded == NULL)
    return FALSE;
  counts = gb_board_get_counts (loaded->board);
  printf ("format: %s\n", gb_formats[loaded->format].key);
  printf ("gizmos: %u\nballs: %u\n", counts.gizmos, counts.balls);
  printf ("connections: %u\nkeys: %u\n", counts.connections, counts.keys);
  printf ("resources: %u\nchecks: %u\n", counts.resources, counts.checks);
  print_settings (gb_board_get (loaded->board, GB_ID_SETTINGS));
  return TRUE;
}

const GbCommand gb_command_info = {
  "info", N_ ("FILE"), 1, N_ ("Print the format, counts and settings of a board"), NULL, info,
};
