/* What is wrong with a file that is being read, line by line. */
#pragma once

#include "formats/load.h"
#include "model/error.h"

typedef struct {
  const char *file_name;
  guint line; /* the one being read; the reader keeps it up to date */
  GArray *warnings;
  guint n_unlisted; /* warnings past the most that are worth keeping */
  GError *error;    /* once it is set, the reader should stop */
  GbLoadWatch watch;
  gsize file_size, n_bytes_told;
} GbReport;

/* Borrows the name. */
void gb_report_init (GbReport *report, const char *file_name);
void gb_report_clear (GbReport *report);

void gb_report_warn (GbReport *report, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Only the first failure is kept. */
void gb_report_fail (GbReport *report, GbError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Fails it because the file is in no format that we read, for the reason in the sentence. */
void gb_report_foreign (GbReport *report, const char *reason);

/* Fails it because no line told anything about a board, with the first warning as the reason. */
void gb_report_no_board (GbReport *report);

/* Tells the watcher now and then, and fails the report if the load has been cancelled. */
void gb_report_progress (GbReport *report, gsize n_bytes_read);

/* In the order of their lines. */
GArray *gb_report_steal_warnings (GbReport *report);
