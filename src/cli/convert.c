#include "cli/command.h"
#include "formats/save.h"

#include <glib/gi18n.h>

static char *format_option;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_option, N_ ("The format to write, by default gb"),
    "gb|6170|text" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
convert (char **operands, GError **error)
{
  const char *input = operands[0], *output = operands[1];
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GBytes) bytes = NULL;
  int format = GB_FORMAT_GB;

  if (!gb_command_parse_choice ("--to", format_option, gb_save_formats, &format, error)
      || !gb_command_check_distinct (output, input, error))
    return FALSE;
  loaded = gb_command_load (input, error);
  if (loaded == NULL)
    return FALSE;
  bytes = gb_save_to_bytes (loaded->board, (GbFormat) format, losses, error);
  if (bytes == NULL) {
    g_prefix_error (error, "%s: ", output);
    return FALSE;
  }
  for (guint i = 0; i < losses->len; i++)
    gb_command_warn (output, &(GbWarning){ .message = losses->pdata[i] });
  return gb_command_write (bytes, output, error);
}

const GbCommand gb_command_convert = {
  "convert", N_ ("IN OUT"), 2, N_ ("Write a board in another format"), options, convert,
};
