/* Streams a table to a file, since a long run's would not fit in memory. */
#pragma once

#include <glib.h>

typedef struct GbCsv GbCsv;

/* The header is written as it is. */
GbCsv *gb_csv_open (const char *path, const char *header, GError **error);
void gb_csv_free (GbCsv *csv);

void gb_csv_add_number (GbCsv *csv, double number);

/* A spreadsheet will take it as text, whatever it holds. */
void gb_csv_add_text (GbCsv *csv, const char *text);

gboolean gb_csv_end_row (GbCsv *csv, GError **error);

/* Call it after the last row, whose failure may show only now. */
gboolean gb_csv_flush (GbCsv *csv, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbCsv, gb_csv_free)
