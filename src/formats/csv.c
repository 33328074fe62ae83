#include "formats/csv.h"

#include "formats/files.h"
#include "model/number.h"

#include <errno.h>
#include <stdio.h>

#define FORMULA_STARTS "=+-@\t\r"

struct GbCsv {
  char *path;
  FILE *file;
  GString *row; /* with a comma after each cell */
};

GbCsv *
gb_csv_open (const char *path, const char *header, GError **error)
{
  FILE *file = g_str_equal (path, GB_STANDARD_OUTPUT) ? stdout : fopen (path, "w");
  GbCsv *csv;

  if (file == NULL) {
    gb_set_file_error (error, path, errno);
    return NULL;
  }
  fprintf (file, "%s\n", header);
  csv = g_new (GbCsv, 1);
  *csv = (GbCsv){ g_strdup (path), file, g_string_new (NULL) };
  return csv;
}

void
gb_csv_free (GbCsv *csv)
{
  if (csv->file != stdout)
    fclose (csv->file);
  g_string_free (csv->row, TRUE);
  g_free (csv->path);
  g_free (csv);
}

void
gb_csv_add_number (GbCsv *csv, double number)
{
  gb_number_append (csv->row, number);
  g_string_append_c (csv->row, ',');
}

void
gb_csv_add_text (GbCsv *csv, const char *text)
{
  const char *quote = strpbrk (text, ",;\"\t\r\n") != NULL ? "\"" : "";

  g_string_append (csv->row, quote);
  if (strspn (text, FORMULA_STARTS) > 0)
    g_string_append_c (csv->row, '\'');
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '"')
      g_string_append_c (csv->row, '"');
    g_string_append_c (csv->row, *at);
  }
  g_string_append_c (g_string_append (csv->row, quote), ',');
}

static gboolean
check_written (const GbCsv *csv, GError **error)
{
  if (!ferror (csv->file))
    return TRUE;
  gb_set_file_error (error, csv->path, errno);
  return FALSE;
}

gboolean
gb_csv_end_row (GbCsv *csv, GError **error)
{
  csv->row->str[csv->row->len - 1] = '\n';
  fputs (csv->row->str, csv->file);
  g_string_truncate (csv->row, 0);
  return check_written (csv, error);
}

gboolean
gb_csv_flush (GbCsv *csv, GError **error)
{
  fflush (csv->file);
  return check_written (csv, error);
}
