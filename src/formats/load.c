#include "formats/load.h"

#include "formats/files.h"
#include "formats/heap.h"
#include "formats/lines.h"
#include "formats/readers.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

#define HEAD_BYTES 65536
#define HEAP_BYTES_PER_FILE_BYTE 8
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
read_lines (GbImporter *importer, GbStream *stream)
{
  g_autoptr (GString) text = gb_stream_read_all (stream);

  if (importer->report.error != NULL)
    return;
  if (is_pingball (text->str, text->len))
    gb_read_pingball (importer, text->str, text->len);
  else
    gb_read_text (importer, text->str, text->len);
}

static void
read_by_content (GbImporter *importer, GbStream *stream)
{
  const char *head = stream->head;
  gsize length = stream->head_length, start = find_first_sign (head, length);
  int sign = start < length ? head[start] : 0;
  gboolean is_conflict_marker = start + 1 < length && head[start + 1] == '<';

  if (length == 0)
    gb_report_fail (&importer->report, GB_ERROR_FILE, _ ("The file is empty"));
  else if (sign == '[' || sign == '{')
    gb_report_foreign (&importer->report, _ ("It looks like JSON"));
  else if (sign == '<' && !is_conflict_marker && !gb_is_web_page (head, length))
    gb_read_xml (importer, stream);
  else
    read_lines (importer, stream);
}

static GbLoaded *
load (GbStream stream, gsize size, const char *name, GbLoadWatch watch, GError **error)
{
  g_autoptr (GbImporter) importer = gb_importer_new (name);

  if (g_cancellable_set_error_if_cancelled (watch.cancellable, error))
    return NULL;
  importer->report.watch = watch;
  importer->report.file_size = size;
  stream.report = &importer->report;
  gb_heap_expect (size * HEAP_BYTES_PER_FILE_BYTE);
  read_by_content (importer, &stream);
  return gb_importer_finish (importer, error);
}

GbLoaded *
gb_load_bytes (GBytes *bytes, const char *name, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return load ((GbStream){ .head = data, .head_length = size }, size, name, (GbLoadWatch){ 0 },
               error);
}

GbLoaded *
gb_load_file_watched (const char *path, GbLoadWatch watch, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (FILE) file = fopen (path, "rb");
  char head[HEAD_BYTES];
  GbStream stream = { .head = head, .rest = file };
  struct stat status;

  if (file != NULL)
    stream.head_length = fread (head, 1, sizeof head, file);
  if (file == NULL || ferror (file) || fstat (fileno (file), &status) != 0) {
    gb_set_file_error (error, path, errno);
    return NULL;
  }
  return load (stream, (gsize) status.st_size, name, watch, error);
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
