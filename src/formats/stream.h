/* The bytes of a board: a head that is in memory, and perhaps a file that holds the rest. XML is
 * parsed as it is read, which saves holding all of it. */
#pragma once

#include "formats/report.h"

#include <stdio.h>

typedef struct {
  GbReport *report; /* fails if the file does, or if there are too many bytes */
  const char *head;
  gsize head_length;
  FILE *rest; /* may be NULL */
  gsize n_bytes_read;
} GbStream;

/* Returns how many bytes it gave, which is 0 at the end and after a failure. */
gsize gb_stream_read (GbStream *stream, char *buffer, gsize capacity);

/* All that is left. */
GString *gb_stream_read_all (GbStream *stream);
