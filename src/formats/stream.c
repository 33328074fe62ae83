#include "formats/stream.h"

#include "formats/files.h"

#include <errno.h>
#include <glib/gi18n.h>

#define BLOCK_BYTES 65536

gsize
gb_stream_read (GbStream *stream, char *buffer, gsize capacity)
{
  GbReport *report = stream->report;
  gsize length = 0;

  if (stream->n_bytes_read < stream->head_length) {
    length = MIN (capacity, stream->head_length - stream->n_bytes_read);
    memcpy (buffer, stream->head + stream->n_bytes_read, length);
  } else if (stream->rest != NULL && report->error == NULL) {
    length = fread (buffer, 1, capacity, stream->rest);
    if (ferror (stream->rest))
      gb_set_file_error (&report->error, report->file_name, errno);
  }
  stream->n_bytes_read += length;

  /* A pipe or a device has no size to go by, and may have no end. */
  if (MAX (stream->n_bytes_read, report->file_size) > GB_MAX_FILE_BYTES) {
    report->line = 0;
    gb_report_fail (report, GB_ERROR_LIMIT, _ ("A board’s file is at most %d MiB"),
                    GB_MAX_FILE_MIB);
  }
  return report->error == NULL ? length : 0;
}

GString *
gb_stream_read_all (GbStream *stream)
{
  GString *all = g_string_sized_new (MIN (stream->report->file_size, GB_MAX_FILE_BYTES));
  char block[BLOCK_BYTES];

  for (gsize length; (length = gb_stream_read (stream, block, sizeof block)) > 0;)
    g_string_append_len (all, block, (gssize) length);
  return all;
}
