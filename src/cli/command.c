#include "cli/command.h"

#include "formats/files.h"
#include "formats/save.h"
#include "model/number.h"
#include "model/value.h"
#include "play/replay.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

#define MAX_SECONDS 10000000

gboolean
gb_command_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
gb_command_warn (const char *path, const GbWarning *warning)
{
  g_autofree char *text = gb_warning_to_string (warning, path);

  fprintf (stderr, "%s\n", text);
}

GbLoaded *
gb_command_load (const char *path, GError **error)
{
  GbLoaded *loaded = gb_load_file (path, error);

  for (guint i = 0; loaded != NULL && i < loaded->warnings->len; i++)
    gb_command_warn (path, &g_array_index (loaded->warnings, GbWarning, i));
  return loaded;
}

static gboolean
is_same_file (const char *a, const char *b)
{
  g_autofree char *absolute_a = g_canonicalize_filename (a, NULL);
  g_autofree char *absolute_b = g_canonicalize_filename (b, NULL);
  struct stat status_a, status_b;

  if (stat (a, &status_a) != 0 || stat (b, &status_b) != 0)
    return g_str_equal (absolute_a, absolute_b);
  return S_ISREG (status_a.st_mode) && status_a.st_dev == status_b.st_dev
         && status_a.st_ino == status_b.st_ino;
}

gboolean
gb_command_check_distinct (const char *output, const char *other, GError **error)
{
  if (output != NULL && other != NULL && is_same_file (output, other))
    return gb_command_refuse (error, _ ("Writing “%s” would overwrite “%s”: choose another name"),
                              output, other);
  return TRUE;
}

gboolean
gb_command_write (GBytes *bytes, const char *path, GError **error)
{
  if (!g_str_equal (path, GB_STANDARD_OUTPUT))
    return gb_save_bytes_to_file (bytes, path, error);

  /* main() checks standard output once, for all that was written to it. */
  fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
  return TRUE;
}

gboolean
gb_command_record (const GbBoard *board, const GbInputs *inputs, guint64 n_ticks, const char *path,
                   GError **error)
{
  g_autoptr (GbReplay) replay = gb_replay_new (board, inputs, n_ticks);
  g_autoptr (GBytes) bytes = gb_replay_to_bytes (replay);

  return gb_command_write (bytes, path, error);
}

gboolean
gb_command_parse_seconds (const char *option, const char *text, double *seconds, GError **error)
{
  if (text == NULL
      || (gb_number_parse (text, seconds, NULL) && *seconds >= 0 && *seconds <= MAX_SECONDS))
    return TRUE;
  return gb_command_refuse (error, _ ("%s takes a time from 0 to %d seconds, not “%s”"), option,
                            MAX_SECONDS, text);
}

gboolean
gb_command_parse_count (const char *option, const char *text, guint64 least, guint64 most,
                        guint64 *count, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, count, NULL))
    return TRUE;
  return gb_command_refuse (error, _ ("%s takes a whole number from %llu to %llu, not “%s”"),
                            option, (unsigned long long) least, (unsigned long long) most, text);
}

gboolean
gb_command_parse_choice (const char *option, const char *text, const GbTerm *terms, int *index,
                         GError **error)
{
  g_autofree char *keys = gb_terms_join (terms);

  if (text != NULL)
    *index = gb_terms_find (terms, text);
  return *index >= 0
         || gb_command_refuse (error, _ ("%s must be one of %s, not “%s”"), option, keys, text);
}
