/* Splits a file of the text or the Pingball format into the lines that may say something. */
#pragma once

#include "formats/report.h"

#define GB_BLANKS " \t"

typedef struct {
  GbReport *report;
  const char *start, *at, *end;
  GString *line;
} GbLines;

/* Whether it is a board that a browser saved, inside <pre>. */
gboolean gb_is_web_page (const char *data, gsize length);

void gb_lines_init (GbLines *lines, GbReport *report, const char *data, gsize length);
void gb_lines_clear (GbLines *lines);

/* The next line that is UTF-8 and neither blank nor a comment, without its indentation, and makes
 * it the report's. The caller may change it. NULL at the end, and once the report has failed. */
char *gb_lines_next (GbLines *lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GbLines, gb_lines_clear)

static inline gboolean
gb_starts_comment (const char *text)
{
  return text[0] == '#' || (text[0] == '/' && text[1] == '/');
}
