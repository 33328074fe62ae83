#include "formats/load.h"

#include "formats/files.h"
#include "formats/lines.h"
#include "formats/readers.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

#define READ_BLOCK_BYTES 65536
#define MAX_BYTES_TO_TELL_FORMAT (1 << 20)

/* Before its first sign, a file has at most a byte order mark, white space and the zeros of UTF-16.
 * Gives an offset. */
static gsize
find_first_sign (const char *data, gsize length)
{
  static const char preamble[] = "\xef\xbb\xbf\xfe\xff \t\r\n\0";
  gsize offset = 0;

  while (offset < length && memchr (preamble, data[offset], sizeof preamble) != NULL)
    offset++;
  return offset;
}

/* The first line that either format knows decides between Pingball and text. */
static gboolean
is_pingball (const char *data, gsize length)
{
  GbReport unheard;
  g_auto (GbLines) lines;
  const char *line;

  gb_report_init (&unheard, "");
  gb_lines_init (&lines, &unheard, data, MIN (length, MAX_BYTES_TO_TELL_FORMAT));
  do
    line = gb_lines_next (&lines);
  while (line != NULL && !gb_is_pingball_line (line) && !gb_is_text_line (line));
  gb_report_clear (&unheard);
  return line != NULL && gb_is_pingball_line (line);
}

static void
read_by_content (GbImporter *importer, const char *data, gsize length)
{
  gsize start = find_first_sign (data, length);
  char sign = start < length ? data[start] : '\0';
  gboolean is_conflict_marker = start + 1 < length && data[start + 1] == '<';

  if (sign == '[' || sign == '{')
    gb_report_foreign (&importer->report, _ ("It looks like JSON"));
  else if (sign == '<' && !is_conflict_marker && !gb_is_web_page (data, length))
    gb_read_xml (importer, data, length);
  else if (is_pingball (data, length))
    gb_read_pingball (importer, data, length);
  else
    gb_read_text (importer, data, length);
}

static GbLoaded *
load (GBytes *bytes, const char *name, GbLoadWatch watch, GError **error)
{
  g_autoptr (GbImporter) importer = gb_importer_new (name);
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  if (g_cancellable_set_error_if_cancelled (watch.cancellable, error))
    return NULL;
  importer->report.watch = watch;
  importer->report.file_size = length;
  if (length > GB_MAX_FILE_BYTES)
    gb_report_fail (&importer->report, GB_ERROR_LIMIT, _ ("A board’s file is at most %d MiB"),
                    GB_MAX_FILE_MIB);
  else if (length == 0)
    gb_report_fail (&importer->report, GB_ERROR_FILE, _ ("The file is empty"));
  else
    read_by_content (importer, data, length);
  return gb_importer_finish (importer, error);
}

GbLoaded *
gb_load_bytes (GBytes *bytes, const char *name, GError **error)
{
  return load (bytes, name, (GbLoadWatch){ 0 }, error);
}

/* Stops just past the limit, since a pipe or a device may have no end. Returns an errno value. */
static int
read_file (const char *path, GString *contents)
{
  FILE *file = fopen (path, "rb");
  struct stat status;
  gsize block_size = READ_BLOCK_BYTES;
  int cause;

  if (file == NULL)
    return errno;
  if (fstat (fileno (file), &status) == 0)
    block_size += MIN ((gsize) status.st_size, GB_MAX_FILE_BYTES);
  while (!feof (file) && !ferror (file) && contents->len <= GB_MAX_FILE_BYTES) {
    gsize length = contents->len;

    g_string_set_size (contents, length + block_size);
    g_string_truncate (contents, length + fread (contents->str + length, 1, block_size, file));
  }
  cause = ferror (file) ? errno : 0;
  fclose (file);
  return cause;
}

GBytes *
gb_read_file (const char *path, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  int cause = read_file (path, contents);

  if (cause != 0) {
    gb_set_file_error (error, path, cause);
    return NULL;
  }
  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

GbLoaded *
gb_load_file_watched (const char *path, GbLoadWatch watch, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = gb_read_file (path, error);

  return bytes != NULL ? load (bytes, name, watch, error) : NULL;
}

GbLoaded *
gb_load_file (const char *path, GError **error)
{
  return gb_load_file_watched (path, (GbLoadWatch){ 0 }, error);
}

void
gb_loaded_free (GbLoaded *loaded)
{
  g_clear_pointer (&loaded->board, gb_board_free);
  g_clear_pointer (&loaded->warnings, g_array_unref);
  g_free (loaded);
}
